// A model as a reader returns it. It uses the file's units and axes, refers to nodes by index, and holds the
// locations of its textures instead of their pixels. It does not depend on import settings, so this is what
// the cache and an exported game store. build_model() applies the settings.
//
// A reader guarantees that every index is in range.
#pragma once

#include <tenon/model.hpp>

#include <algorithm>

namespace tenon {

inline constexpr std::size_t max_model_vertices = 50'000'000;
inline constexpr std::size_t max_mesh_joints = 0xfffe;

inline constexpr const char* too_many_vertices =
    "the model is over the limit of 50 million vertices; simplify it, or split it into several";
inline constexpr const char* points_and_lines_warning =
    "its points and lines are not drawn; convert them to triangles before you export";

/// Only one of the two members is set.
struct TextureSource {
    std::string file;   ///< A full path, or one relative to the model's folder.
    std::string bytes;  ///< The content of an image file that is embedded in the model.
};

/// The first five slots are in the order of `material_maps`. The others are converted to those five.
enum class MapSlot : std::uint8_t {
    base_color,
    metallic_roughness,
    normal,
    occlusion,
    emissive,
    roughness,
    metalness,
    opacity,
    specular_glossiness,
};

struct TextureUse {
    MapSlot slot = MapSlot::base_color;
    std::size_t texture = 0;
};

struct ImportedMaterial {
    Material material;  ///< Its maps have no images yet.
    std::vector<TextureUse> uses;

    /// If true, the base colour is a diffuse colour, and `specular_glossiness` replaces the metallic and
    /// roughness values.
    bool is_specular = false;
    Vec4 specular_glossiness{1};
};

struct ImportedMesh {
    Mesh mesh;
    bool has_normals = true;
};

struct ImportedPart {
    int node = 0;
    std::size_t mesh = 0;
    std::size_t material = 0;
    std::vector<SkinJoint> joints;  ///< The joints, with no bounds yet. Empty unless the mesh has a skin.
    std::vector<float> weights;     ///< The weights of the mesh's morph targets in the rest pose.
};

struct ImportedTrack {
    int node = 0;
    Track track;  ///< The node's name and the morphs' rest weights are not set yet.
};

struct ImportedClip {
    std::string name;
    float duration = 0;
    std::vector<ImportedTrack> tracks;
};

struct ImportedModel {
    /// The nodes in depth-first order. Names may be empty or duplicated.
    std::vector<ModelNode> nodes;
    std::vector<ImportedMesh> meshes;
    std::vector<ImportedMaterial> materials;
    std::vector<TextureSource> textures;
    std::vector<ImportedPart> parts;  ///< In the order of their nodes.
    std::vector<ImportedClip> clips;
    std::vector<ModelLight> lights;
    std::vector<ModelCamera> cameras;

    float metres_per_unit = 1;
    NodePose axes;  ///< Converts from the file's axes to Tenon's.

    /// Each warning says what will look different from the file, and what to do about it.
    std::vector<std::string> warnings;
    std::vector<std::string> light_warnings;  ///< Warnings that apply only if the model's lights are used.

    /// Adds the warning, unless it is a duplicate or the list is full.
    void warn(std::string message) {
        if (constexpr std::size_t most = 100;
            warnings.size() < most && !std::ranges::contains(warnings, message)) {
            warnings.push_back(std::move(message));
        }
    }
};

}  // namespace tenon
