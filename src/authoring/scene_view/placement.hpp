// Places new entities: on the surface under the pointer, or in front of the camera.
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
    std::size_t part = 0;  ///< The index of the part in the entity's model.
};

/// Returns the mesh under a pixel, or else the ground plane, or else a point in mid-air at the distance of
/// the camera's pivot.
[[nodiscard]] Surface surface_at(Workspace& workspace, const EditorCamera& camera, PixelSize size,
                                 const Vec2& pixel, const EntityFilter& ignored = {});

/// Like surface_at() for the centre of the view, but never far beyond the pivot.
[[nodiscard]] Surface surface_ahead(Workspace& workspace, const EditorCamera& camera,
                                    const EntityFilter& ignored = {});

/// Returns how far the meshes extend from `origin` along a unit vector, or nothing if there are no meshes.
[[nodiscard]] std::optional<float> reach(std::span<const LooseMesh> meshes, ModelCache& models,
                                         const Vec3& origin, const Vec3& direction);

/// Returns the meshes of a prefab or a model, as if it were placed at the origin with no rotation.
[[nodiscard]] std::vector<LooseMesh> meshes_of_asset(Workspace& workspace, const AssetRef& asset);

/// An entity that does not exist yet, with the meshes that it would draw, including those of its prefab.
class EntityPreview {
public:
    /// `fields` are the same as for Edit::create.
    EntityPreview(Workspace& workspace, Value fields);

    /// Places the entity on the surface. A light or a camera hovers above it instead. The position along the
    /// surface is rounded to `grid_step`, where 0 means no grid.
    void rest_on(const Surface& surface, float grid_step = 0);

    [[nodiscard]] Vec3 position() const { return position_; }

    /// Returns how far the entity extends from its position along a unit vector.
    [[nodiscard]] float extent(const Vec3& direction) const;

    // These describe the entity at its current position, as a root of a scene.
    [[nodiscard]] Value fields() const;
    [[nodiscard]] std::vector<LooseMesh> meshes() const;

private:
    ModelCache* models_;
    Value fields_;
    std::vector<LooseMesh> meshes_;  // Positioned as if the entity were at the origin.
    Vec3 position_{0};
};

}  // namespace tenon
