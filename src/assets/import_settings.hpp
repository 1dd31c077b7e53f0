// The import settings of a model or a texture, which its .meta file stores under "import":
//
//     {"tenon": 1, "id": "…", "import": {"scale": 0.01, "up_axis": "z"}}
//
// A file that has no .meta yet uses the defaults of its folder, or of the nearest parent folder that has
// defaults. They are copied into the .meta when it is created. A folder stores its defaults in
// `import-defaults.meta`:
//
//     {"tenon": 1, "model": {"collider": "mesh"}, "texture": {"filter": "nearest"}}
#pragma once

#include "assets/asset_index.hpp"
#include "assets/image.hpp"
#include "document/shape.hpp"

#include <tenon/components/mesh_renderer.hpp>

#include <map>

namespace tenon {

enum class UpAxis : std::uint8_t { automatic, y, z };
enum class GeneratedCollider : std::uint8_t { none, box, convex, mesh };

// The JSON keys are the names of the members, and enumerators are saved by name.

struct ModelSettings {
    float scale = 1;                     ///< Multiplies the units that the file specifies.
    UpAxis up_axis = UpAxis::automatic;  ///< `automatic` uses the file's axes, or Y if it has none.
    bool turn_around = false;            ///< Makes a model that faces +Z, as in glTF, face forward.
    float smoothing_angle = 0;  ///< Degrees. A mesh without normals is smooth across edges flatter than this.

    bool levels_of_detail = true;  ///< Whether distant copies are drawn with fewer triangles.

    // The components to add to the model's prefab.
    GeneratedCollider collider = GeneratedCollider::none;  ///< Added to each node that has a mesh.
    bool lights = false;
    bool cameras = false;

    /// Material files that replace the model's own materials, matched by ModelPart::material_key.
    std::vector<MaterialReplacement> materials;

    bool ignore_warnings = false;  ///< Hides the warnings about what will look different from the file.

    /// Returns whether the model must be placed as a prefab for all of these settings to take effect.
    [[nodiscard]] bool needs_prefab() const {
        return collider != GeneratedCollider::none || lights || cameras;
    }
    bool operator==(const ModelSettings&) const = default;
};

struct TextureSettings {
    TextureFilter filter = TextureFilter::linear;
    TextureWrap wrap = TextureWrap::repeat;
    int max_size = max_image_size;  ///< A larger image is halved until it fits.

    [[nodiscard]] Sampling sampling() const { return {.across = wrap, .down = wrap, .filter = filter}; }
    bool operator==(const TextureSettings&) const = default;
};

inline constexpr std::string_view import_defaults_name = "import-defaults.meta";

/// The location of an asset's import settings: a key in a file. The file may not exist.
struct SettingsPlace {
    std::filesystem::path file;
    std::string key;

    /// Returns the settings, or an absent value if there are none or the file cannot be read.
    [[nodiscard]] Value values() const;
};

/// Returns the asset's .meta file, or the defaults that apply to the asset if it has no .meta yet.
[[nodiscard]] SettingsPlace import_settings_place(const std::filesystem::path& asset);

/// Returns the location of the defaults that apply to assets of this category in this folder. If none apply,
/// returns the location for the folder's own defaults.
[[nodiscard]] SettingsPlace import_defaults_place(const std::filesystem::path& folder,
                                                  AssetCategory category);

/// Returns the files that determine an asset's import settings, or would do so if they existed.
[[nodiscard]] SourceStamps import_settings_sources(const std::filesystem::path& asset);

/// Returns the initial content of an asset's .meta file, before it gets an id.
[[nodiscard]] Value first_meta_of(const std::filesystem::path& asset);

/// Returns the location of the settings that can refer to assets, in a .meta file or a folder's defaults.
[[nodiscard]] SettingsPlace settings_place_in(const std::filesystem::path& meta);

/// Returns the materials that a model's .meta or a folder's defaults refer to, each with its field path in
/// that file.
[[nodiscard]] std::vector<std::pair<FieldPath, AssetRef>>
references_in_import_settings(const std::filesystem::path& file);

/// Returns the problems in a folder's defaults.
[[nodiscard]] std::vector<Diagnostic> check_import_defaults(const std::filesystem::path& file);

/// An invalid setting keeps its default value, and is reported in `problems`.
[[nodiscard]] ModelSettings read_model_settings(const std::filesystem::path& model,
                                                std::vector<Diagnostic>& problems);
[[nodiscard]] TextureSettings read_texture_settings(const std::filesystem::path& texture,
                                                    std::vector<Diagnostic>& problems);

/// Maps a model's names for its files to their full paths, for files that are not where the model says.
/// Moving one of these files, or the model, records the new location under "files" in the model's .meta.
using Relocations = std::map<std::string, std::filesystem::path>;

[[nodiscard]] Relocations read_relocations(const std::filesystem::path& model, const AssetIndex& index);

}  // namespace tenon
