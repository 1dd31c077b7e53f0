// The things of a world that a picture may show, each with the look that it shares with others. Needs no
// OpenGL.
#pragma once

#include "render/view/draw_options.hpp"

#include <tenon/model.hpp>

namespace tenon {

/// All that instances must have in common to be drawn by one call for each part.
struct Look {
    std::shared_ptr<const Model> model;
    std::vector<const Material*> materials;  ///< Of each part.
    std::shared_ptr<const Image> texture;    ///< In place of their base colour maps.
    bool mirrored = false;
    bool posed = false;

    auto operator<=>(const Look&) const = default;
};

/// Laid out as the attributes in shaders/instance.glsl.
struct Instance {
    glm::mat3x4 rows{1};  ///< Of the matrix from the model's space to the world's.
    Color tint;
    Vec2 tiling{1};
    std::int32_t first_matrix = 0;  ///< Of its pose.
};

struct Drawable {
    Instance instance;
    std::uint32_t look = 0;
    Vec3 center{0};  ///< Of its box in the world.
    Vec3 reach{0};   ///< Half of that box's size.
    bool in_view = false;
    bool casts_shadow = false;
    bool outlined = false;
};

struct Drawables {
    std::vector<Look> looks;
    std::vector<Drawable> all;

    /// The poses: for each part in turn, the rows of its joints' matrices, or of its own, and then the
    /// weights of its morph targets, twelve to a matrix.
    std::vector<glm::mat3x4> matrices;

    Bounds casters;
    Bounds in_view;
};

/// How many of a pose's matrices are the part's.
[[nodiscard]] int pose_size_of(const ModelPart& part);

/// Refills `found`, and keeps its memory. What is out of view and casts no shadow is left out.
void find_drawables(const LiveWorld& world, ModelCache& models, const View& view, const DrawOptions& options,
                    Drawables& found);

}  // namespace tenon
