// The soft bodies that code has given to entities.
#pragma once

#include "physics/bodies/bodies.hpp"

namespace tenon {

class SoftBodies {
public:
    SoftBodies(const World& world, Bodies& bodies, Complaints& complaints)
        : world_(&world), bodies_(&bodies), complaints_(&complaints) {}

    bool add(Entity entity, SoftBodyDefinition definition);
    void remove(Entity entity);

    /// That share of the way through the last step.
    [[nodiscard]] std::vector<Vec3> vertices(Entity entity, float share) const;
    void move_pinned_vertex(Entity entity, std::uint32_t vertex, const Vec3& position);

    /// Ends those whose entities are gone, and pauses or resumes the rest.
    void follow_world();
    void after_step();

    /// Until the next follow_world().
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
    Complaints* complaints_;
    entt::dense_map<Entity, Soft> softs_;
    std::optional<std::uint64_t> followed_revision_;
};

}  // namespace tenon
