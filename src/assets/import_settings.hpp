// What a model's or a texture's .meta file says about how to read it, under "import":
//
//     {"tenon": 1, "id": "…", "import": {"scale": 0.01, "up_axis": "z"}}
#pragma once

#include "assets/asset_index.hpp"
#include "assets/image.hpp"

#include <map>

namespace tenon {

enum class UpAxis : std::uint8_t { automatic, y, z };

// The keys are the members' names, and enumerators are saved by name.

struct ModelSettings {
    float scale = 1;                     ///< On top of the units that the file states.
    UpAxis up_axis = UpAxis::automatic;  ///< `automatic` goes by the file, and takes Y where that is silent.
    bool turn_around = false;            ///< For a model that faces +Z, as glTF's do, to face forward.
    float smoothing_angle = 0;  ///< Degrees. A mesh without normals is smooth across edges flatter than this.

    bool operator==(const ModelSettings&) const = default;
};

struct TextureSettings {
    TextureFilter filter = TextureFilter::linear;
    TextureWrap wrap = TextureWrap::repeat;
    int max_size = max_image_size;  ///< A larger image is halved until it fits.

    bool operator==(const TextureSettings&) const = default;
};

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
