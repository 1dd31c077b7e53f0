// Turns a draw list into pixels, in this order: the sun's shadow map, opaque surfaces, sky, grid, see-through
// surfaces, outlines. Each shader ends in tone mapping, so that samples average as the eye would have them.
#pragma once

#include "render/draw_list.hpp"
#include "render/gl/asset_store.hpp"
#include "render/gl/programs.hpp"
#include "render/gl/targets.hpp"

namespace tenon::gl {

class Passes {
public:
    Passes(const Programs& programs, AssetStore& assets);

    /// Leaves the picture, resolved, in target(). Assumes nothing of the state that a toolkit's 2D painter
    /// changes, and puts that back to OpenGL's defaults.
    [[nodiscard]] Result<> draw(const DrawList& list, const View& view, const DrawOptions& options);

    [[nodiscard]] const SceneTarget& target() const { return scene_; }

private:
    void upload(const DrawList& list, const View& view);
    void draw_shadow_map(const DrawList& list);
    void draw_surfaces(std::span<const Batch> batches);
    void draw_sky();
    void draw_grid(const View& view);
    void draw_outlines(std::span<const Batch> batches, const View& view, float width);
    void draw_silhouettes(std::span<const Batch> batches, const Mat4& world_to_clip);
    void draw_batch(const Batch& batch);

    const Programs* programs_;
    AssetStore* assets_;
    SceneTarget scene_;
    ShadowTarget shadow_;
    Buffer frame_;
    Buffer instances_;
    VertexArray mesh_layout_;
    VertexArray no_layout_;  // For shaders that make their own vertices.
};

}  // namespace tenon::gl
