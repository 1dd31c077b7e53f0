// Everything that one view draws: a scene's objects, culled for each pass and grouped into draw calls, and
// its lights. Does not need OpenGL.
#pragma once

#include "render/frame/batch_builder.hpp"
#include "render/frame/cascades.hpp"
#include "render/frame/frame.hpp"
#include "render/frame/light_clusters.hpp"
#include "render/frame/point_shadows.hpp"

namespace tenon {

struct ViewSettings {
    enum class Purpose : std::uint8_t {
        main,     ///< A view of the picture itself, which gets the editor's grid and outlines.
        texture,  ///< The view of a camera that renders to a texture.
        overlay,
        probe,  ///< A face of a reflection probe, which leaves out what systems draw.
    };

    View view;
    Purpose purpose = Purpose::main;
    RenderLayerMask layers = all_render_layers;
    RenderLayerMask casting_layers = layers;  ///< The layers that cast shadows.
};

struct ShadowPass {
    Mat4 world_to_clip{1};
    std::size_t layer = 0;  ///< In the shadow maps of its type of light.
    std::vector<Batch> casters;
};

class DrawList {
public:
    /// Builds the list, and reuses the memory of the last one. The same world gives the same order on every
    /// run. The caller must draw `point_passes`, because the cache then counts them as drawn.
    void build(const Frame& frame, const ViewSettings& view_settings, PointShadowCache& point_shadows);

    /// Adds the list's counts to `statistics`.
    void count(DrawStatistics& statistics) const;

    [[nodiscard]] std::span<const std::uint32_t> indices() const { return builder_.indices(); }

    ViewSettings settings;
    ViewLights lighting;
    LightClusters clusters;
    std::vector<Cascade> cascades;

    std::vector<ShadowPass> sun_passes;
    std::vector<ShadowPass> spot_passes;
    std::vector<ShadowPass> point_passes;  ///< Only for the lights whose maps are out of date.
    std::vector<Batch> opaque;
    std::vector<Batch> transparent;  ///< Sorted from back to front.
    std::vector<Batch> outlined;

private:
    /// Calls `visit(const CullingEntry&)` for each object on those layers that is not left out.
    template <class Visit>
    void visit(const Frustum& frustum, RenderLayerMask layers, Visit visit) const;

    /// Returns the bounding box of the visible objects.
    [[nodiscard]] Bounds add_surfaces();
    [[nodiscard]] ShadowPass shadow_pass(const Mat4& world_to_clip, std::size_t layer);
    void add_sun_shadows(const Bounds& receivers);
    void add_point_shadows(PointShadowCache& cache);
    void add_outlines();

    const Frame* frame_ = nullptr;
    BatchBuilder builder_;
    std::vector<const CullingEntry*> to_sort_;
};

}  // namespace tenon
