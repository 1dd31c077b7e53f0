// Which of a project's files hold what, for the tools that check, mend, move and search them.
#pragma once

#include "assets/asset_library.hpp"

namespace tenon {

/// The scenes and prefabs at or below `scope`: prefabs first, each by path.
[[nodiscard]] std::vector<std::filesystem::path> documents_in(const AssetLibrary& assets,
                                                              const std::filesystem::path& scope);

[[nodiscard]] std::vector<std::filesystem::path> data_assets_in(const AssetLibrary& assets,
                                                                const std::filesystem::path& scope);

/// The .meta files and folders' defaults at or below `scope` whose import settings refer to assets.
[[nodiscard]] std::vector<std::filesystem::path> import_settings_files_in(const AssetLibrary& assets,
                                                                          const std::filesystem::path& scope);

/// The documents, then the data assets, and then those import settings.
[[nodiscard]] std::vector<std::filesystem::path> referring_files_in(const AssetLibrary& assets,
                                                                    const std::filesystem::path& scope);

/// The asset's own file, or its .meta.
[[nodiscard]] std::filesystem::path id_holder_of(const std::filesystem::path& asset);

}  // namespace tenon
