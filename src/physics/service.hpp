// The Physics that plugins call: it finds the body that is meant, and checks the numbers.
#pragma once

#include <tenon/physics.hpp>
#include <tenon/physics_backend.hpp>

namespace tenon {

class PhysicsCoordinator;

class PhysicsService final : public Physics {
public:
    /// With no coordinator, as in edit mode, pushes do nothing and velocities are mere attributes.
    explicit constexpr PhysicsService(PhysicsCoordinator* coordinator) : coordinator_(coordinator) {}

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

private:
    void apply_force(Entity entity, const Push& force);
    void apply_impulse(Entity entity, const Push& impulse);

    /// The entity with the RigidBody to act on. Empty if there is none, or if the numbers are refused.
    [[nodiscard]] Entity target(Entity entity, std::string_view what, const Push& numbers) const;

    PhysicsCoordinator* coordinator_;
};

}  // namespace tenon
