#pragma once

#include "assets/asset_library.hpp"

namespace tenon {

/// Returns the problems in a data asset, in an asset's import settings, or in a folder's import defaults.
[[nodiscard]] std::vector<Diagnostic> check_asset_values(const AssetLibrary& assets,
                                                         const std::filesystem::path& file,
                                                         const CheckSettings& settings);

}  // namespace tenon
