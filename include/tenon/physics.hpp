// Pushing bodies about from code. A plugin reaches this service as physics().
#pragma once

#include <tenon/entity.hpp>
#include <tenon/math.hpp>

namespace tenon {

/// Each function acts on the nearest RigidBody on the entity or above it, even one added in the same
/// callback. Vectors and points are in the world's axes.
///
/// Every call is safe. Forces and impulses do nothing unless a dynamic body is being simulated, and a value
/// that is not finite is refused with an error that names the entity.
class Physics {
public:
    /// Newtons, acting throughout the next fixed step. For a steady push, call these from on_fixed_update.
    virtual void add_force(Entity entity, const Vec3& force) = 0;
    virtual void add_force_at(Entity entity, const Vec3& force, const Vec3& point) = 0;

    /// Newton metres, acting throughout the next fixed step.
    virtual void add_torque(Entity entity, const Vec3& torque) = 0;

    /// Newton seconds. The velocity changes at once.
    virtual void add_impulse(Entity entity, const Vec3& impulse) = 0;
    virtual void add_impulse_at(Entity entity, const Vec3& impulse, const Vec3& point) = 0;

    /// Newton metre seconds.
    virtual void add_angular_impulse(Entity entity, const Vec3& impulse) = 0;

    /// Of the centre of mass, in metres a second. Zero where there is no RigidBody.
    [[nodiscard]] virtual Vec3 velocity(Entity entity) const = 0;
    virtual void set_velocity(Entity entity, const Vec3& velocity) = 0;

    /// Degrees a second.
    [[nodiscard]] virtual Vec3 angular_velocity(Entity entity) const = 0;
    virtual void set_angular_velocity(Entity entity, const Vec3& velocity) = 0;

protected:
    ~Physics() = default;
};

}  // namespace tenon
