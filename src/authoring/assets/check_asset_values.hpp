#pragma once

#include "assets/asset_library.hpp"

namespace tenon {

/// What is wrong with a data asset, with an asset's import settings, or with a folder's defaults.
[[nodiscard]] std::vector<Diagnostic> check_asset_values(const AssetLibrary& assets,
                                                         const std::filesystem::path& file,
                                                         const CheckSettings& settings);

}  // namespace tenon
