// Where something new goes: resting on the surface that is pointed at, or in front of the view.
#pragma once

#include "authoring/scene_view/editor_camera.hpp"
#include "render/view/loose_mesh.hpp"
#include "render/view/picking.hpp"

namespace tenon {

class Workspace;

/// A place to put something.
struct Surface {
    Vec3 point{0};
    Vec3 normal{0, 1, 0};  ///< Zero in mid-air.
    Entity entity;         ///< Empty for the ground plane and for mid-air.
    std::size_t part = 0;  ///< Of the entity's model.
};

/// The mesh under a pixel, or else the ground plane, or else the air as far off as the camera's pivot.
[[nodiscard]] Surface surface_at(Workspace& workspace, const EditorCamera& camera, PixelSize size,
                                 const Vec2& pixel, const EntityFilter& ignored = {});

/// As surface_at for the middle of the picture, but never much beyond the pivot.
[[nodiscard]] Surface surface_ahead(Workspace& workspace, const EditorCamera& camera,
                                    const EntityFilter& ignored = {});

/// How far the meshes extend from `origin` along a unit vector. Empty if there are none.
[[nodiscard]] std::optional<float> reach(std::span<const LooseMesh> meshes, ModelCache& models,
                                         const Vec3& origin, const Vec3& direction);

/// An entity that does not exist yet, with the meshes that it would draw, those of its prefab included.
class Newcomer {
public:
    /// `fields` are as for Edit::create.
    Newcomer(Workspace& workspace, Value fields);

    /// A light or a camera hovers above the surface instead. `grid_step` rounds along it; 0 for no grid.
    void rest_on(const Surface& surface, float grid_step = 0);

    [[nodiscard]] Vec3 position() const { return position_; }

    /// How far it reaches from its position along a unit vector.
    [[nodiscard]] float extent(const Vec3& direction) const;

    // Each is for the present position, at the top of a scene.
    [[nodiscard]] Value fields() const;
    [[nodiscard]] std::vector<LooseMesh> meshes() const;

private:
    ModelCache* models_;
    Value fields_;
    std::vector<LooseMesh> meshes_;  // with the entity at the origin
    Vec3 position_{0};
};

}  // namespace tenon
