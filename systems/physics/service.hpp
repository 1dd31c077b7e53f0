// Implements the Physics interface that plugins call. It finds each entity's body, and validates the
// arguments.
#pragma once

#include "physics/problem_log.hpp"

#include <tenon/physics.hpp>
#include <tenon/physics_backend.hpp>

namespace tenon {

class PhysicsCoordinator;
struct Body;

class PhysicsService final : public Physics {
public:
    /// Outside play it simulates nothing: forces and impulses have no effect, and velocities are plain
    /// attributes.
    PhysicsService(World& world, PhysicsSettings settings);

    /// Creates a service for worlds that have no physics system.
    PhysicsService();
    PhysicsService(const PhysicsService&) = delete;
    PhysicsService& operator=(const PhysicsService&) = delete;
    ~PhysicsService();

    /// Returns null unless the service is simulating.
    [[nodiscard]] PhysicsCoordinator* coordinator() const { return coordinator_.get(); }

    void add_force(Entity entity, const Vec3& force) override;
    void add_force_at(Entity entity, const Vec3& force, const Vec3& point) override;
    void add_torque(Entity entity, const Vec3& torque) override;
    void add_impulse(Entity entity, const Vec3& impulse) override;
    void add_impulse_at(Entity entity, const Vec3& impulse, const Vec3& point) override;
    void add_angular_impulse(Entity entity, const Vec3& impulse) override;
    [[nodiscard]] Vec3 velocity(Entity entity) const override;
    void set_velocity(Entity entity, const Vec3& velocity) override;
    [[nodiscard]] Vec3 angular_velocity(Entity entity) const override;
    void set_angular_velocity(Entity entity, const Vec3& velocity) override;
    void teleport(Entity entity, const Vec3& position, const std::optional<Quat>& rotation) override;
    [[nodiscard]] bool is_asleep(Entity entity) override;
    void wake(Entity entity) override;

    void ignore_collisions(Entity one, Entity other, bool ignore) override;
    [[nodiscard]] int layer(std::string_view name) override;
    [[nodiscard]] bool layers_collide(int one, int other) const override;
    void set_layers_collide(int one, int other, bool collide) override;
    [[nodiscard]] Vec3 gravity() const override { return settings_.gravity; }
    void set_gravity(const Vec3& gravity) override;
    [[nodiscard]] const PhysicsSettings& settings() const override { return settings_; }
    void set_environment_boxes(std::span<const EnvironmentBox> boxes) override;

    // These are in service_queries.cpp.
    [[nodiscard]] std::optional<Hit> raycast(const Vec3& origin, const Vec3& direction, float max_distance,
                                             const QueryFilter& filter) override;
    [[nodiscard]] std::vector<Hit> raycast_all(const Vec3& origin, const Vec3& direction, float max_distance,
                                               const QueryFilter& filter) override;
    [[nodiscard]] std::optional<Hit> cast_shape(const QueryShape& shape, const Vec3& origin,
                                                const Vec3& direction, float max_distance,
                                                const QueryFilter& filter) override;
    [[nodiscard]] std::vector<Hit> overlap(const QueryShape& shape, const Vec3& position,
                                           const QueryFilter& filter) override;
    [[nodiscard]] std::vector<Hit> touching(Entity entity) override;
    [[nodiscard]] std::vector<Entity> visitors(Entity trigger) override;

    PhysicsSubscription subscribe(Plugin& owner, PhysicsHandlers handlers) override;
    void unsubscribe(PhysicsSubscription subscription) override;
    [[nodiscard]] std::uint64_t dropped_events() const override;

    bool add_soft_body(Entity entity, SoftBodyDefinition definition) override;
    void remove_soft_body(Entity entity) override;
    [[nodiscard]] std::vector<Vec3> soft_body_vertices(Entity entity) override;
    void move_pinned_vertex(Entity entity, std::uint32_t vertex, const Vec3& position) override;

private:
    void apply_force(Entity entity, const Push& force);
    void apply_impulse(Entity entity, const Push& impulse);

    /// Returns the entity whose body to act on, or an empty handle if there is none or the numbers are
    /// invalid.
    [[nodiscard]] Entity target(Entity entity, std::string_view what, const Push& numbers);
    void refuse(Entity entity, std::string_view message);

    /// Returns the solid or soft body that the entity is part of, updated with the latest changes by code, or
    /// null.
    [[nodiscard]] Body* body_of(Entity entity);

    [[nodiscard]] std::vector<Hit> cast_ray(const Vec3& origin, const Vec3& direction, float max_distance,
                                            const QueryFilter& filter, bool all);
    [[nodiscard]] bool validate_ray(const Vec3& origin, const Vec3& direction, float max_distance);

    /// Returns nothing if the shape is invalid, or if there is no backend to query.
    [[nodiscard]] std::optional<BodyShape> shape_to_query(const QueryShape& shape, const Vec3& position);

    World* world_ = nullptr;
    PhysicsSettings settings_;
    ProblemLog problems_;
    std::unique_ptr<PhysicsCoordinator> coordinator_;
};

}  // namespace tenon
