// A mesh that belongs to no entity, such as the preview of something that is being dragged into a view.
#pragma once

#include <tenon/asset.hpp>
#include <tenon/math.hpp>

#include <memory>

namespace tenon {

struct Material;
struct Model;

/// The first four members mean the same as in MeshRenderer.
struct LooseMesh {
    MeshRef mesh;
    Color color;
    AssetRef texture;
    Vec2 tiling{1};
    Mat4 matrix{1};  ///< Transforms from model space to world space.

    std::shared_ptr<const Model> model;        ///< If set, this is drawn instead of `mesh`.
    std::shared_ptr<const Material> material;  ///< If set, replaces the model's materials.
    bool casts_shadow = true;
};

}  // namespace tenon
