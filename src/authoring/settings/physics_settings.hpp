// A project's physics settings as a struct, for the editor's forms.
#pragma once

#include "base/log.hpp"
#include "project/project.hpp"

#include <tenon/physics_settings.hpp>

namespace tenon {

/// As the values of the physics system's attributes.
[[nodiscard]] Value encode_physics_settings(const PhysicsSettings& settings);

/// A bad value is reported with its line, and keeps its default.
[[nodiscard]] PhysicsSettings read_physics_settings(const Project& project, Log& log);

/// Writes only what differs from those that the edit started from, which by default are the project's present
/// ones. A bad value is refused, and nothing is written.
[[nodiscard]] Result<> save_physics_settings(Project& project, const PhysicsSettings& settings,
                                             const std::optional<PhysicsSettings>& start = {});

/// Why save_physics_settings() would refuse them, if it would.
[[nodiscard]] Result<> check_physics_settings(const PhysicsSettings& settings);

}  // namespace tenon
