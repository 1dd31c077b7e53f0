// Validates data assets and import settings, by the same rules as the components of a scene.
#pragma once

#include "assets/import_settings.hpp"
#include "document/schema/check.hpp"
#include "document/schema/findings.hpp"

namespace tenon {

/// Checks `values`, which are stored at `place` and should be a struct of the given type.
[[nodiscard]] std::vector<Diagnostic> check_stored_values(const SettingsPlace& place, const Value& values,
                                                          const ValueSchema& type,
                                                          const CheckSettings& settings,
                                                          bool is_variant = false);

/// Checks a value of any type, at any depth of a file.
[[nodiscard]] std::vector<Diagnostic> check_stored_value(const std::filesystem::path& file,
                                                         const Place& place, const Value& value,
                                                         const ValueSchema& type,
                                                         const CheckSettings& settings);

/// Checks the asset's keys, type, base and own values. If the type is unknown, references are still checked.
[[nodiscard]] std::vector<Diagnostic> check_data_asset(const AssetIndex& index, const AssetEntry& asset,
                                                       const CheckSettings& settings);

}  // namespace tenon
