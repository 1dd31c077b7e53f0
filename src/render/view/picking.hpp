// Where the things that are drawn are: what a ray hits, and how much room an entity takes. Needs no OpenGL.
#pragma once

#include <tenon/bounds.hpp>
#include <tenon/entity.hpp>

#include <functional>
#include <optional>

namespace tenon {

class LiveWorld;
class ModelCache;

/// True for the entities to leave out. It is asked about each entity, not just the top of a hierarchy.
using EntityFilter = std::function<bool(Entity)>;

struct PickHit {
    Entity entity;
    Vec3 point{0};
    Vec3 normal{0, 1, 0};  ///< Of the triangle, on the side that the ray came from.
    float distance = 0;
    std::size_t part = 0;  ///< Of its model.
};

/// The nearest triangle that is drawn. Back faces count only where they are drawn too.
[[nodiscard]] std::optional<PickHit> pick(const LiveWorld& world, ModelCache& models, const Ray& ray,
                                          const EntityFilter& ignored = {});

/// The same, for that entity's own mesh alone.
[[nodiscard]] std::optional<PickHit> pick(Entity entity, ModelCache& models, const Ray& ray);

/// Round the meshes of the entity and of all that is active below it. Empty if there are none.
[[nodiscard]] Bounds world_bounds(Entity entity, ModelCache& models);

/// Round all that the world draws.
[[nodiscard]] Bounds world_bounds(const LiveWorld& world, ModelCache& models);

}  // namespace tenon
