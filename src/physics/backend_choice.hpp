// Picks a backend from those that a project's packages registered.
#pragma once

#include "world/registry.hpp"

#include <tenon/physics_backend.hpp>

namespace tenon {

/// Everything that is wrong with a backend's manifest.
[[nodiscard]] std::vector<std::string> violations_of(const PhysicsBackendPlugin& plugin);

/// Makes the one registered last. That there is none is only a warning.
[[nodiscard]] Result<std::unique_ptr<PhysicsBackend>> make_backend(const Registry& registry,
                                                                   const PhysicsSettings& settings);

}  // namespace tenon
