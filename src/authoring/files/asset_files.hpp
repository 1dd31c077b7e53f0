// Lists a project's files by what they contain, for the tools that check, fix, move and search them.
#pragma once

#include "assets/asset_library.hpp"

namespace tenon {

/// Returns the scenes and prefabs at or below `scope`. Prefabs come first, and each group is sorted by path.
[[nodiscard]] std::vector<std::filesystem::path> documents_in(const AssetLibrary& assets,
                                                              const std::filesystem::path& scope);

[[nodiscard]] std::vector<std::filesystem::path> data_assets_in(const AssetLibrary& assets,
                                                                const std::filesystem::path& scope);

/// Returns the .meta files and folder defaults at or below `scope` whose import settings refer to assets.
[[nodiscard]] std::vector<std::filesystem::path> import_settings_files_in(const AssetLibrary& assets,
                                                                          const std::filesystem::path& scope);

/// Returns the results of documents_in(), data_assets_in() and import_settings_files_in(), in that order.
[[nodiscard]] std::vector<std::filesystem::path> referring_files_in(const AssetLibrary& assets,
                                                                    const std::filesystem::path& scope);

/// Returns the file that stores the asset's id: the asset itself or its .meta file.
[[nodiscard]] std::filesystem::path id_holder_of(const std::filesystem::path& asset);

}  // namespace tenon
