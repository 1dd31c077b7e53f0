// What one picture draws: a world's meshes, culled and grouped into instanced draws. Needs no OpenGL.
#pragma once

#include "assets/model.hpp"
#include "render/lighting.hpp"
#include "render/renderer.hpp"

namespace tenon {

/// Laid out as the attributes in shaders/instance.glsl.
struct Instance {
    glm::mat3x4 rows{1};  ///< Of the matrix from the mesh's space to the world's.
    Vec4 color{1};        ///< Linear.
    Vec2 tiling{1};
    float metallic = 0;
    float roughness = 0;
};

/// A run of instances that one call draws.
struct Batch {
    std::shared_ptr<const Mesh> mesh;
    std::shared_ptr<const Image> texture;  ///< May be null.
    bool mirrored = false;
    bool double_sided = false;
    std::size_t first = 0;
    std::size_t count = 0;
};

struct DrawList {
    Lighting lighting;
    std::optional<ShadowFit> shadow;

    std::vector<Instance> instances;
    std::vector<Batch> shadow_casters;
    std::vector<Batch> opaque;
    std::vector<Batch> see_through;  ///< The farthest first.
    std::vector<Batch> outlined;

    [[nodiscard]] DrawStatistics statistics() const;
};

/// The same world gives the same order on every run.
[[nodiscard]] DrawList build_draw_list(const LiveWorld& world, ModelCache& models, const View& view,
                                       const DrawOptions& options);

}  // namespace tenon
