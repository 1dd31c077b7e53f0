// Draws the batches of a draw list, each with the program, the material and the buffers that it needs.
#pragma once

#include "render/frame/draw_list.hpp"
#include "render/gl/gpu_asset_cache.hpp"
#include "render/gl/programs.hpp"

namespace tenon::gl {

class MeshDrawer {
public:
    MeshDrawer(Programs& programs, GpuAssetCache& assets);

    /// Uploads the instances and poses. Call it once per frame.
    void upload(const DrawList& list);

    /// `features` are the shader features that apply to the whole frame.
    void draw_surfaces(std::span<const Batch> batches, unsigned features, bool transparent);

    /// Draws only the shapes of the meshes, without lighting or back-face culling.
    void draw_silhouettes(std::span<const Batch> batches, const Mat4& world_to_clip);

private:
    void set_material(const Program& program, const Batch& batch, unsigned features);
    void draw(const Program& program, const Batch& batch);

    Programs* programs_;
    GpuAssetCache* assets_;
    Buffer instances_;
    Buffer matrices_;
    Texture poses_;
    VertexArray layout_;
};

}  // namespace tenon::gl
