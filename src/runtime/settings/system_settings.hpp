// The settings of systems, which are their attributes. tenon.json keeps those of the system Poison under
// "settings", "systems" and "Poison", and those of the built-in system tenon.x under "settings" and "x".
#pragma once

#include "base/log.hpp"
#include "project/project.hpp"
#include "world/types/registry.hpp"

namespace tenon {

inline constexpr std::string_view systems_key = "systems";

/// An object with the values of each system, by its name. A bad value is reported with its line, and left
/// out. Those of unknown systems and settings are reported too, but kept, since a reload may bring their
/// code.
[[nodiscard]] Value read_system_settings(const Project& project, const Registry& registry, Log& log);

/// Likewise for one system.
[[nodiscard]] Value read_system_settings(const Project& project, const RegisteredSystem& system, Log& log);

/// Why that system would refuse the value for its setting `key`, if it would.
[[nodiscard]] Result<> check_system_setting(const RegisteredSystem& system, std::string_view key,
                                            const Value& value);

/// Writes each setting whose value in `edited` differs from that in `start`, and leaves the rest of the file
/// as it is. A null removes the setting. If a value is refused, nothing is written.
[[nodiscard]] Result<> save_system_settings(Project& project, const RegisteredSystem& system,
                                            const Value& edited, const Value& start);

}  // namespace tenon
