// Draws batches, each with the program, the material and the buffers that it needs.
#pragma once

#include "render/frame/batch_builder.hpp"
#include "render/gl/buffer_texture.hpp"
#include "render/gl/render_textures.hpp"

namespace tenon::gl {

class MeshDrawer {
public:
    MeshDrawer(Programs& programs, GpuAssetCache& assets, RenderTextures& textures);

    /// Call it before drawing the batches that refer to these indices.
    void upload(std::span<const std::uint32_t> indices);

    /// `features` are those that come from the view. The caller sets the state for blending, depth and
    /// culling.
    void draw_surface(const Batch& batch, const Mat4& world_to_clip, unsigned features, BlendMode blend);

    /// Draws only the shapes of the meshes, without lighting.
    void draw_silhouettes(std::span<const Batch> batches, const Mat4& world_to_clip);

private:
    /// Makes the batch's program current, with its material bound.
    const Program& prepare(const Batch& batch, ProgramVariant variant);

    void set_quads(const Program& program, const Batch& batch);
    void draw(const Program& program, const Batch& batch);

    Programs* programs_;
    GpuAssetCache* assets_;
    RenderTextures* textures_;
    Buffer indices_;
    BufferTexture quads_{Unit::quads, GL_RGBA32UI};
    VertexArray layout_;
};

}  // namespace tenon::gl
