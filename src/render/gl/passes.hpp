// Turns a draw list into pixels, in this order: shadow maps; then in linear light opaque surfaces, sky, grid
// and see-through surfaces; then the finish; and outlines and the overlay, which that should not touch.
#pragma once

#include "render/gl/finisher.hpp"
#include "render/gl/mesh_drawer.hpp"
#include "render/gl/overlay_drawer.hpp"

namespace tenon::gl {

class Passes {
public:
    Passes(Programs& programs, AssetStore& assets)
        : programs_(&programs), assets_(&assets), meshes_(programs, assets), finisher_(programs) {}

    /// Leaves the picture in target(). Assumes nothing of the state that a toolkit's 2D painter changes, and
    /// puts that back to OpenGL's defaults.
    [[nodiscard]] Result<> draw(const DrawList& list, const View& view, const DrawOptions& options);

    [[nodiscard]] const Target& target() const { return finisher_.target(); }

private:
    void draw_shadow_maps(ShadowTarget& maps, int size, std::span<const ShadowPass> passes);
    void draw_scene(const DrawList& list, const SkyTextures& sky, const View& view,
                    const DrawOptions& options);
    void draw_sky(const Atmosphere& atmosphere, const SkyTextures& sky);
    void draw_grid(const View& view);
    void draw_outlines(std::span<const Batch> batches, const View& view, float width);

    Programs* programs_;
    AssetStore* assets_;
    MeshDrawer meshes_;
    Finisher finisher_;
    OverlayDrawer overlay_;
    SceneTarget scene_;
    ShadowTarget sun_shadows_;
    ShadowTarget spot_shadows_;
    Buffer frame_;
    VertexArray no_layout_;  // For shaders that make their own vertices.
};

}  // namespace tenon::gl
