// A system's settings are its attributes. In tenon.json, the settings of a system Poison are under
// "settings", "systems" and "Poison". The settings of a built-in system tenon.x are under "settings" and "x".
#pragma once

#include "base/log.hpp"
#include "project/project.hpp"
#include "world/types/registry.hpp"

namespace tenon {

inline constexpr std::string_view systems_key = "systems";

/// Returns the path of the system's section, relative to "settings".
[[nodiscard]] FieldPath settings_section_of(const RegisteredSystem& system);

/// Returns an object that maps each system's name to its values. An invalid value is reported with its line
/// number, and left out. Values for unknown systems and settings are reported but kept, because a hot reload
/// may add their code.
[[nodiscard]] Value read_system_settings(const Project& project, const Registry& registry, Log& log);

/// Reads the settings of one system in the same way.
[[nodiscard]] Value read_system_settings(const Project& project, const RegisteredSystem& system, Log& log);

/// Returns an error if the system would reject the value for its setting `key`.
[[nodiscard]] Result<> check_system_setting(const RegisteredSystem& system, std::string_view key,
                                            const Value& value);

/// Writes each setting whose value differs between `edited` and `start`, and leaves the rest of the file
/// unchanged. A null removes the setting. If a value is rejected, nothing is written.
[[nodiscard]] Result<> save_system_settings(Project& project, const RegisteredSystem& system,
                                            const Value& edited, const Value& start);

}  // namespace tenon
