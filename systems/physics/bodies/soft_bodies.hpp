// The soft bodies that code has added to entities.
#pragma once

#include "physics/bodies/bodies.hpp"

#include <unordered_map>

namespace tenon {

class SoftBodies {
public:
    SoftBodies(const World& world, Bodies& bodies, ProblemLog& problems)
        : world_(&world), bodies_(&bodies), problems_(&problems) {}

    bool add(Entity entity, SoftBodyDefinition definition);
    void remove(Entity entity);

    /// Returns the vertex positions, interpolated to the fraction `share` of the last step.
    [[nodiscard]] std::vector<Vec3> vertices(Entity entity, float share) const;

    // These two are for saved games. A shape is the position of each vertex.
    [[nodiscard]] std::vector<std::pair<Entity, std::vector<Vec3>>> shapes() const;

    /// Puts the vertices there, at rest, now or when the entity gets its body. Does nothing unless there is a
    /// usable position for each vertex.
    void set_shape(Entity entity, std::span<const Vec3> positions);
    void move_pinned_vertex(Entity entity, std::uint32_t vertex, const Vec3& position);

    /// Removes the soft bodies of destroyed entities, and pauses or resumes the others.
    void follow_world();
    void after_step();

    /// Pauses every soft body until the next follow_world().
    void pause_all();

private:
    struct Soft {
        Entity entity;
        SoftBodyDefinition definition;
        Body* body = nullptr;
        std::vector<Vec3> previous;
        std::vector<Vec3> current;
        bool was_asleep = false;
    };

    void resume(Soft& soft);
    void pause(Soft& soft);

    const World* world_;
    Bodies* bodies_;
    ProblemLog* problems_;
    entt::dense_map<Entity, Soft> softs_;
    std::unordered_map<Entity, std::vector<Vec3>> waiting_shapes_;
    std::optional<std::uint64_t> followed_revision_;
};

}  // namespace tenon
