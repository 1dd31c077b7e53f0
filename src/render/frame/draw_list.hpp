// The list of everything that one frame draws: a world's meshes, culled for each pass and grouped into
// instanced draw calls. Does not need OpenGL.
#pragma once

#include "render/frame/atmosphere.hpp"
#include "render/frame/cascades.hpp"
#include "render/frame/drawables.hpp"
#include "render/frame/lighting.hpp"

namespace tenon {

/// A range of instances that are drawn with one draw call.
struct Batch {
    const BatchKey* key = nullptr;
    std::size_t part = 0;
    std::size_t first = 0;
    std::size_t count = 0;
    int matrix_offset = 0;  ///< The offset of the part's matrices within a pose.

    [[nodiscard]] const ModelPart& model_part() const { return key->model->parts[part]; }
    [[nodiscard]] const Material& material() const { return *key->materials[part]; }
};

struct ShadowPass {
    Mat4 world_to_clip{1};
    std::vector<Batch> casters;
};

class DrawList {
public:
    /// Builds the list. The same world gives the same order on every run. A rebuild reuses the memory.
    void build(const LiveWorld& world, ModelCache& models, const View& view, const DrawOptions& options);

    /// Returns the counts. The timings are not filled in.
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
    std::vector<Batch> transparent;  ///< Sorted from back to front.
    std::vector<Batch> outlined;

private:
    /// Batches the drawables that `wanted` accepts. Skips alpha-blended parts unless `all_parts` is true.
    template <class Wanted>
    [[nodiscard]] std::vector<Batch> batch(Wanted wanted, bool all_parts = false);
    void add_shadows(const View& view);
    void add_transparent(const Vec3& camera);

    Drawables drawables_;
    std::vector<const Drawable*> chosen_;
};

}  // namespace tenon
