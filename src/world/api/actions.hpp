// The named functions of components and kinds.
#pragma once

#include <tenon/diagnostic.hpp>
#include <tenon/entity.hpp>

namespace tenon {

/// Runs "Type.Action" on a live entity. An error if it has no such action. False if that threw or crashed,
/// which the world has reported.
[[nodiscard]] Result<bool> run_action(const Entity& entity, std::string_view action);

}  // namespace tenon
