// Ray picking and bounding boxes for the meshes that are drawn. Does not need OpenGL.
#pragma once

#include <tenon/bounds.hpp>
#include <tenon/entity.hpp>

#include <functional>
#include <optional>

namespace tenon {

class LiveWorld;
class ModelCache;

/// Returns true for the entities to skip. It is called for each entity, not just the root of a hierarchy.
using EntityFilter = std::function<bool(Entity)>;

struct PickHit {
    Entity entity;
    Vec3 point{0};
    Vec3 normal{0, 1, 0};  ///< The triangle's normal, on the side that the ray came from.
    float distance = 0;
    std::size_t part = 0;  ///< The index of the part in the entity's model.
};

/// Returns the nearest hit on a drawn triangle. Back faces count only if the material is double-sided.
[[nodiscard]] std::optional<PickHit> pick(const LiveWorld& world, ModelCache& models, const Ray& ray,
                                          const EntityFilter& ignored = {});

/// Tests the ray against this entity's own mesh only.
[[nodiscard]] std::optional<PickHit> pick(Entity entity, ModelCache& models, const Ray& ray);

/// Returns the entities whose own meshes have bounding boxes that touch the region.
[[nodiscard]] std::vector<Entity> meshes_touching(const LiveWorld& world, ModelCache& models,
                                                  const Bounds& region);

/// Returns the bounding box of the meshes of the entity and its active descendants. The box is empty if there
/// are no meshes.
[[nodiscard]] Bounds world_bounds(Entity entity, ModelCache& models);

/// Returns the bounding box of everything that the world draws.
[[nodiscard]] Bounds world_bounds(const LiveWorld& world, ModelCache& models);

}  // namespace tenon
