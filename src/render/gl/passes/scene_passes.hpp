// Renders a draw list in linear colour. The passes run in this order: shadow maps, opaque surfaces, the sky,
// the grid and transparent surfaces.
#pragma once

#include "render/frame/draw_list.hpp"
#include "render/frame/probe_cache.hpp"
#include "render/gl/gpu_timer.hpp"
#include "render/gl/passes/mesh_drawer.hpp"

namespace tenon::gl {

class ScenePasses {
public:
    ScenePasses(Programs& programs, GpuAssetCache& assets, RenderTextures& textures, GpuTimer& timer)
        : programs_(&programs), assets_(&assets), timer_(&timer), meshes_(programs, assets, textures) {}

    /// Uploads the list's uniforms and objects. draw() does so too.
    void use(const Frame& frame, const DrawList& list, std::span<const ProbeData> probes);

    /// An overlay view keeps the target's colour, and clears only its depth.
    void draw(const Frame& frame, const DrawList& list, std::span<const ProbeData> probes,
              std::size_t point_shadow_slots, const SceneTarget& target);

    /// Draws into the bound framebuffer, which needs a stencil buffer. The batches' list must be in use.
    void draw_outlines(std::span<const Batch> batches, const View& view, float width);

    /// Writes the depth of an overlay's opaque meshes over `depth`, in the range of the view below it. The
    /// overlay's list must be in use.
    void draw_overlay_depth(const DrawList& overlay, const View& below, const SceneCopy& depth);

private:
    void draw_shadows(const Frame& frame, const DrawList& list, std::size_t point_shadow_slots);
    void draw_shadow_maps(ShadowTarget& maps, int size, std::size_t layers,
                          std::span<const ShadowPass> passes);

    /// Returns the features that the list's lights need.
    [[nodiscard]] unsigned bind_lighting(const DrawList& list, const SkyTextures& sky);

    void draw_surfaces(std::span<const Batch> batches, const View& view, unsigned features, Shading shading,
                       const SceneTarget& target);
    void draw_sky(const Atmosphere& atmosphere, const SkyTextures& sky);
    void draw_grid(const View& view);

    Programs* programs_;
    GpuAssetCache* assets_;
    GpuTimer* timer_;
    MeshDrawer meshes_;

    Buffer uniforms_;
    BufferTexture objects_{Unit::objects, GL_RGBA32F};
    BufferTexture lights_{Unit::lights, GL_RGBA32F};
    BufferTexture clusters_{Unit::clusters, GL_R32I};

    ShadowTarget sun_shadows_;
    ShadowTarget spot_shadows_;
    ShadowTarget point_shadows_;
    SceneCopy copy_;
    VertexArray no_layout_;  // For shaders that generate their own vertices.
};

}  // namespace tenon::gl
