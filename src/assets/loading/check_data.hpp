// Finds what is wrong in a data asset or in import settings, by the same rules as in a scene's components.
#pragma once

#include "assets/import_settings.hpp"
#include "document/schema/check.hpp"
#include "document/schema/findings.hpp"

namespace tenon {

/// `values` are those at `place`, and should be a struct of that type.
[[nodiscard]] std::vector<Diagnostic> check_stored_values(const SettingsPlace& place, const Value& values,
                                                          const ValueSchema& type,
                                                          const CheckSettings& settings,
                                                          bool is_variant = false);

/// Likewise for a value of any type, at any depth of a file.
[[nodiscard]] std::vector<Diagnostic> check_stored_value(const std::filesystem::path& file,
                                                         const Place& place, const Value& value,
                                                         const ValueSchema& type,
                                                         const CheckSettings& settings);

/// Its keys, its type, its base and its own values. If the type is unknown, its references are still checked.
[[nodiscard]] std::vector<Diagnostic> check_data_asset(const AssetIndex& index, const AssetEntry& asset,
                                                       const CheckSettings& settings);

}  // namespace tenon
