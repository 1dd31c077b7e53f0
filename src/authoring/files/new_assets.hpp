// Makes files in a project: empty ones, and copies. Each has an id of its own, and none replaces anything.
#pragma once

#include "assets/asset_library.hpp"

namespace tenon {

/// With a camera and a sun, and no file.
[[nodiscard]] Document starter_scene();

/// `wanted` if nothing has that name, and otherwise the first that is free of "Name 2", "Name 3" and so on.
[[nodiscard]] std::filesystem::path unused_path(const std::filesystem::path& wanted, bool is_folder);

/// By its extension: a starter scene, a prefab with only a root, or else a folder.
[[nodiscard]] Result<> create_asset(const std::filesystem::path& path);

/// It has no values of its own. With a `base` it is a variant.
[[nodiscard]] Result<> create_data_asset(const std::filesystem::path& path, const AssetCategory& category,
                                         const AssetRef& base = {});

/// Copies a file with its .meta, or a folder with all in it, from inside the project or outside. Copies that
/// would share an id get a new one, and those that referred to each other still do.
[[nodiscard]] Result<> copy_asset(AssetLibrary& assets, const std::filesystem::path& from,
                                  const std::filesystem::path& to);

}  // namespace tenon
