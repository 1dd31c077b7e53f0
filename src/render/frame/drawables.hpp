// Collects the objects of a world that a frame may draw, each with the key by which it is batched. Does not
// need OpenGL.
#pragma once

#include "render/view/draw_options.hpp"

#include <tenon/model.hpp>

namespace tenon {

/// The state that instances must share to be drawn together, with one draw call per part.
struct BatchKey {
    std::shared_ptr<const Model> model;
    std::vector<const Material*> materials;  ///< The material of each part.
    std::shared_ptr<const Image> texture;    ///< If set, replaces the materials' base colour maps.
    bool mirrored = false;
    bool posed = false;

    auto operator<=>(const BatchKey&) const = default;
};

/// The layout matches the attributes in shaders/instance.glsl.
struct Instance {
    glm::mat3x4 rows{1};  ///< The rows of the model-to-world matrix.
    Color tint;
    Vec2 tiling{1};
    std::int32_t first_matrix = 0;  ///< The index of the first matrix of this instance's pose.
};

struct Drawable {
    Instance instance;
    std::uint32_t key = 0;
    Vec3 center{0};  ///< The centre of the bounding box, in world space.
    Vec3 reach{0};   ///< Half the size of the bounding box.
    bool in_view = false;
    bool casts_shadow = false;
    bool outlined = false;
};

struct Drawables {
    std::vector<BatchKey> keys;
    std::vector<Drawable> all;

    /// The poses. For each part in turn, a pose holds the rows of the joint matrices (or of the part's own
    /// matrix if it has no joints), and then the morph weights, packed twelve to a matrix.
    std::vector<glm::mat3x4> matrices;

    Bounds casters;
    Bounds in_view;
};

/// Returns how many matrices the part uses in a pose.
[[nodiscard]] int pose_size_of(const ModelPart& part);

/// Refills `found` and reuses its memory. Skips objects that are out of view and cast no shadow.
void find_drawables(const LiveWorld& world, ModelCache& models, const View& view, const DrawOptions& options,
                    Drawables& found);

}  // namespace tenon
