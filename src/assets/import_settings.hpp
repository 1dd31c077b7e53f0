// What a model's or a texture's .meta file says about how to read it, under "import":
//
//     {"tenon": 1, "id": "…", "import": {"scale": 0.01, "up_axis": "z"}}
//
// A file that has no .meta yet takes the defaults of its folder, or of the nearest one above it that has
// some. They are copied into its .meta when that is made. A folder keeps them in its `import-defaults.meta`:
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

// The keys are the members' names, and enumerators are saved by name.

struct ModelSettings {
    float scale = 1;                     ///< On top of the units that the file states.
    UpAxis up_axis = UpAxis::automatic;  ///< `automatic` goes by the file, and takes Y where that is silent.
    bool turn_around = false;            ///< For a model that faces +Z, as glTF's do, to face forward.
    float smoothing_angle = 0;  ///< Degrees. A mesh without normals is smooth across edges flatter than this.

    // What the model's prefab gets.
    GeneratedCollider collider = GeneratedCollider::none;  ///< On each node that has a mesh.
    bool lights = false;
    bool cameras = false;

    /// Material files that take the place of the model's own, by ModelPart::material_key.
    std::vector<MaterialReplacement> materials;

    bool ignore_warnings = false;  ///< Those about what will look different from the file.

    /// Whether the model must be placed as a prefab to get all that these settings ask for.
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

/// Where an asset's import settings stand: under that key of that file, which may be missing.
struct SettingsPlace {
    std::filesystem::path file;
    std::string key;

    /// Absent if there are none, or the file cannot be read.
    [[nodiscard]] Value values() const;
};

/// Its .meta, or while it has none the defaults that apply to it.
[[nodiscard]] SettingsPlace import_settings_place(const std::filesystem::path& asset);

/// The defaults that apply in that folder to assets of that category. If none do, it is the folder's own
/// place.
[[nodiscard]] SettingsPlace import_defaults_place(const std::filesystem::path& folder,
                                                  AssetCategory category);

/// The files that decide an asset's import settings, or would if they existed.
[[nodiscard]] SourceStamps import_settings_sources(const std::filesystem::path& asset);

/// The content that an asset's .meta begins with, before it gets an id.
[[nodiscard]] Value first_meta_of(const std::filesystem::path& asset);

/// The settings in a .meta file or in a folder's defaults that can refer to assets.
[[nodiscard]] SettingsPlace settings_place_in(const std::filesystem::path& meta);

/// The materials that a model's .meta or a folder's defaults refer to, each with its place in that file.
[[nodiscard]] std::vector<std::pair<FieldPath, AssetRef>>
references_in_import_settings(const std::filesystem::path& file);

/// What is wrong with a folder's defaults.
[[nodiscard]] std::vector<Diagnostic> check_import_defaults(const std::filesystem::path& file);

/// A setting that is wrong keeps its default, and adds to `problems`.
[[nodiscard]] ModelSettings read_model_settings(const std::filesystem::path& model,
                                                std::vector<Diagnostic>& problems);
[[nodiscard]] TextureSettings read_texture_settings(const std::filesystem::path& texture,
                                                    std::vector<Diagnostic>& problems);

/// Where the files that a model names are, if not where it says: full paths, by the model's names for them.
/// Moving one of them, or the model, records that under "files" in the model's .meta.
using Relocations = std::map<std::string, std::filesystem::path>;

[[nodiscard]] Relocations read_relocations(const std::filesystem::path& model, const AssetIndex& index);

}  // namespace tenon
