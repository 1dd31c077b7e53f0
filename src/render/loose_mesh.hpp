// A mesh that belongs to no entity, such as the preview of something that is being dragged into a view.
#pragma once

#include <tenon/asset.hpp>
#include <tenon/math.hpp>

namespace tenon {

/// The first four are as in MeshRenderer.
struct LooseMesh {
    MeshRef mesh;
    Color color;
    AssetRef texture;
    Vec2 tiling{1};
    Mat4 matrix{1};  ///< To the world's space.
};

}  // namespace tenon
