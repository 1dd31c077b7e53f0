// The settings of a project's own systems, as values that are edited and that can refer to assets.
#pragma once

#include "assets/asset_library.hpp"
#include "document/schema/findings.hpp"
#include "document/transaction.hpp"
#include "project/project.hpp"
#include "world/types/registry.hpp"

namespace tenon {

/// The systems that are not built in and have settings, in the order of their names.
[[nodiscard]] std::vector<const RegisteredSystem*> systems_with_settings(const Registry& registry);

/// What tenon.json holds for all of them: an object of values by system name, or an absent value.
[[nodiscard]] const Value& stored_system_values(const Value& project_content);

/// The content of tenon.json with other such values.
[[nodiscard]] Value with_system_values(const Value& project_content, const Value& values);

/// Where those values are in the file.
[[nodiscard]] const Place& system_values_place();

/// The change that sets the value at `field`, a path within a system's settings. An absent value resets it.
[[nodiscard]] Result<Transaction> system_setting_change(const Project& project,
                                                        const RegisteredSystem& system,
                                                        std::span<const std::string> field,
                                                        const Value& value);

/// The references to assets that are broken or of the wrong type. read_system_settings() finds all else.
[[nodiscard]] std::vector<Diagnostic>
check_system_references(const Project& project, const Registry& registry, const CheckSettings& settings);

}  // namespace tenon
