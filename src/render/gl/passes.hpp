// Renders a draw list. The passes run in this order: shadow maps; then, in linear colour, opaque surfaces,
// the sky, the grid and transparent surfaces; then post-processing; and last the outlines and the overlay,
// which must not be post-processed.
#pragma once

#include "render/gl/mesh_drawer.hpp"
#include "render/gl/overlay_drawer.hpp"
#include "render/gl/post_processor.hpp"

namespace tenon::gl {

class Passes {
public:
    Passes(Programs& programs, GpuAssetCache& assets)
        : programs_(&programs), assets_(&assets), meshes_(programs, assets), post_processor_(programs) {}

    /// Draws the frame into target(). Makes no assumptions about the OpenGL state that a UI toolkit's 2D
    /// painter changes, and resets that state to OpenGL's defaults.
    [[nodiscard]] Result<> draw(const DrawList& list, const View& view, const DrawOptions& options);

    [[nodiscard]] const Target& target() const { return post_processor_.target(); }

private:
    void draw_shadow_maps(ShadowTarget& maps, int size, std::span<const ShadowPass> passes);
    void draw_scene(const DrawList& list, const SkyTextures& sky, const View& view,
                    const DrawOptions& options);
    void draw_sky(const Atmosphere& atmosphere, const SkyTextures& sky);
    void draw_grid(const View& view);
    void draw_outlines(std::span<const Batch> batches, const View& view, float width);

    Programs* programs_;
    GpuAssetCache* assets_;
    MeshDrawer meshes_;
    PostProcessor post_processor_;
    OverlayDrawer overlay_;
    SceneTarget scene_;
    ShadowTarget sun_shadows_;
    ShadowTarget spot_shadows_;
    Buffer frame_;
    VertexArray no_layout_;  // For shaders that generate their own vertices.
};

}  // namespace tenon::gl
