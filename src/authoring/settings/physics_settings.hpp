// A project's physics settings as a struct, for the editor's forms.
#pragma once

#include "base/log.hpp"
#include "project/project.hpp"

#include <tenon/physics_settings.hpp>

namespace tenon {

/// Encodes the settings as the values of the physics system's attributes.
[[nodiscard]] Value encode_physics_settings(const PhysicsSettings& settings);

/// An invalid value is reported with its line, and replaced by its default.
[[nodiscard]] PhysicsSettings read_physics_settings(const Project& project, Log& log);

/// Writes only the settings that differ from `start`, which defaults to the project's current settings. If a
/// value is invalid, this fails and writes nothing.
[[nodiscard]] Result<> save_physics_settings(Project& project, const PhysicsSettings& settings,
                                             const std::optional<PhysicsSettings>& start = {});

/// Returns the error that save_physics_settings() would give for these settings, if any.
[[nodiscard]] Result<> check_physics_settings(const PhysicsSettings& settings);

}  // namespace tenon
