// A mesh that belongs to no entity, such as the preview of something that is being dragged into a view.
#pragma once

#include <tenon/asset.hpp>
#include <tenon/math.hpp>

#include <memory>

namespace tenon {

struct Model;

/// The first four are as in MeshRenderer.
struct LooseMesh {
    MeshRef mesh;
    Color color;
    AssetRef texture;
    Vec2 tiling{1};
    Mat4 matrix{1};  ///< To the world's space.

    std::shared_ptr<const Model> model;  ///< If set, it takes the place of `mesh`.
};

}  // namespace tenon
