// Finds what is wrong in a data asset or in import settings, by the same rules as in a scene's components.
#pragma once

#include "assets/import_settings.hpp"
#include "document/schema/check.hpp"

namespace tenon {

/// `values` are those at `place`, and should be a struct of that type.
[[nodiscard]] std::vector<Diagnostic> check_stored_values(const SettingsPlace& place, const Value& values,
                                                          const ValueSchema& type,
                                                          const CheckSettings& settings,
                                                          bool is_variant = false);

/// Its keys, its type, its base and its own values. If the type is unknown, its references are still checked.
[[nodiscard]] std::vector<Diagnostic> check_data_asset(const AssetIndex& index, const AssetEntry& asset,
                                                       const CheckSettings& settings);

}  // namespace tenon
