// Draws the batches of a draw list, each with the program, the material and the buffers that it needs.
#pragma once

#include "render/frame/draw_list.hpp"
#include "render/gl/asset_store.hpp"
#include "render/gl/programs.hpp"

namespace tenon::gl {

class MeshDrawer {
public:
    MeshDrawer(Programs& programs, AssetStore& assets);

    /// Once for each picture.
    void upload(const DrawList& list);

    /// `features` are those of the whole picture.
    void draw_surfaces(std::span<const Batch> batches, unsigned features, bool see_through);

    /// Their bare shapes, from both sides.
    void draw_silhouettes(std::span<const Batch> batches, const Mat4& world_to_clip);

private:
    void set_material(const Program& program, const Batch& batch, unsigned features);
    void draw(const Program& program, const Batch& batch);

    Programs* programs_;
    AssetStore* assets_;
    Buffer instances_;
    Buffer matrices_;
    Texture poses_;
    VertexArray layout_;
};

}  // namespace tenon::gl
