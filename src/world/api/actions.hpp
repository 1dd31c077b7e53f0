// Runs the actions of components and kinds by name.
#pragma once

#include <tenon/diagnostic.hpp>
#include <tenon/entity.hpp>

namespace tenon {

/// Runs "Type.Action" on a live entity. Returns an error if the entity has no such action. Returns false if
/// the action threw or crashed, which the world has already reported.
[[nodiscard]] Result<bool> run_action(const Entity& entity, std::string_view action);

}  // namespace tenon
