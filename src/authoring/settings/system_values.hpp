// The settings of systems, as editable values that can refer to assets.
#pragma once

#include "assets/asset_library.hpp"
#include "document/schema/findings.hpp"
#include "document/transaction.hpp"
#include "project/project.hpp"
#include "world/types/registry.hpp"

namespace tenon {

/// Returns the systems that have settings, sorted by name. Physics is left out, because Project Settings has
/// a form for it.
[[nodiscard]] std::vector<const RegisteredSystem*> systems_with_settings(const Registry& registry);

/// Returns the settings of the systems that are not built in, as tenon.json stores them: an object keyed by
/// system name, or an absent value.
[[nodiscard]] const Value& stored_system_values(const Value& project_content);

/// Returns the stored settings of one system, which may be built in, with former names replaced.
[[nodiscard]] Value stored_values_of_system(const Value& project_content, const RegisteredSystem& system);

/// Returns the content of tenon.json with its system settings replaced by `values`.
[[nodiscard]] Value with_system_values(const Value& project_content, const Value& values);

/// Returns the location of the system settings in the file.
[[nodiscard]] const Place& system_values_place();

/// Returns the change that sets the value at `field`, which is a path within a system's settings. An absent
/// value resets it.
[[nodiscard]] Result<Transaction> system_setting_change(const Project& project,
                                                        const RegisteredSystem& system,
                                                        std::span<const std::string> field,
                                                        const Value& value);

/// Reports asset references that are broken or have the wrong type. read_system_settings() reports all other
/// problems.
[[nodiscard]] std::vector<Diagnostic>
check_system_references(const Project& project, const Registry& registry, const CheckSettings& settings);

}  // namespace tenon
