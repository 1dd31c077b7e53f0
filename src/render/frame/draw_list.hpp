// What one picture draws: a world's meshes, culled for each pass and grouped into instanced draws. Needs no
// OpenGL.
#pragma once

#include "render/frame/atmosphere.hpp"
#include "render/frame/cascades.hpp"
#include "render/frame/drawables.hpp"
#include "render/frame/lighting.hpp"

namespace tenon {

/// A run of instances that one call draws.
struct Batch {
    const Look* look = nullptr;
    std::size_t part = 0;
    std::size_t first = 0;
    std::size_t count = 0;
    int matrix_offset = 0;  ///< Of the part, within a pose.

    [[nodiscard]] const ModelPart& model_part() const { return look->model->parts[part]; }
    [[nodiscard]] const Material& material() const { return *look->materials[part]; }
};

struct ShadowPass {
    Mat4 world_to_clip{1};
    std::vector<Batch> casters;
};

class DrawList {
public:
    /// The same world gives the same order on every run. Building again reuses the memory.
    void build(const LiveWorld& world, ModelCache& models, const View& view, const DrawOptions& options);

    /// Without the times.
    [[nodiscard]] DrawStatistics statistics() const;
    [[nodiscard]] std::span<const glm::mat3x4> matrices() const { return drawables_.matrices; }

    QualityLimits limits;
    Atmosphere atmosphere;
    Lighting lighting;
    std::vector<Cascade> cascades;

    std::vector<Instance> instances;
    std::vector<ShadowPass> sun_passes;
    std::vector<ShadowPass> spot_passes;
    std::vector<Batch> opaque;
    std::vector<Batch> see_through;  ///< The farthest first.
    std::vector<Batch> outlined;

private:
    /// Batches the parts that do not blend, or all parts, of the drawables that `wanted` accepts.
    template <class Wanted>
    [[nodiscard]] std::vector<Batch> batch(Wanted wanted, bool all_parts = false);
    void add_shadows(const View& view);
    void add_see_through(const Vec3& camera);

    Drawables drawables_;
    std::vector<const Drawable*> chosen_;
};

}  // namespace tenon
