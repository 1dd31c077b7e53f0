// Creates new and copied files in a project. Each gets its own id, and no existing file is overwritten.
#pragma once

#include "assets/asset_library.hpp"

namespace tenon {

/// Returns a scene with a camera and a sun. It has no file yet.
[[nodiscard]] Document starter_scene();

/// Makes a file name, without an extension, from text that may contain any character. Each character that
/// some file system forbids becomes an underscore. Returns `fallback` if the result would be empty or too
/// long.
[[nodiscard]] std::string file_stem_for(std::string name, std::string_view fallback);

/// Returns `wanted` if that name is unused, otherwise the first unused name out of "Name 2", "Name 3" and so
/// on.
[[nodiscard]] std::filesystem::path unused_path(const std::filesystem::path& wanted, bool is_folder);

/// Creates a starter scene, a prefab with only a root, a small grey PNG image, or a folder, depending on the
/// extension.
[[nodiscard]] Result<> create_asset(const std::filesystem::path& path);

/// If the file is a prefab whose root has the name `former`, this names the root after the file.
[[nodiscard]] Result<> name_root_after_file(const std::filesystem::path& file, std::string_view former);

/// The names of the templates that create_shader() accepts.
inline constexpr std::array<std::string_view, 6> shader_templates{"surface",  "post_effect", "water",
                                                                  "dissolve", "toon",        "foliage"};

[[nodiscard]] Result<> create_shader(const std::filesystem::path& path, std::string_view template_name);

/// Creates a material that only names a shader.
[[nodiscard]] Result<> create_material(const std::filesystem::path& path, const AssetRef& shader);

/// Creates a data asset that sets no values. If `base` is given, the asset is a variant of it.
[[nodiscard]] Result<> create_data_asset(const std::filesystem::path& path, const AssetCategory& category,
                                         const AssetRef& base = {});

/// Copies a file with its .meta file, or a folder with its contents, from inside or outside the project. A
/// copy gets a new id if its id is already in use. References between the copied files then point to the
/// copies.
[[nodiscard]] Result<> copy_asset(AssetLibrary& assets, const std::filesystem::path& from,
                                  const std::filesystem::path& to);

}  // namespace tenon
