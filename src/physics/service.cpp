#include "physics/service.hpp"

#include "base/text.hpp"
#include "physics/coordinator.hpp"
#include "physics/limits.hpp"
#include "physics/ownership.hpp"

namespace tenon {

Physics& Plugin::physics() const {
    static PhysicsService unsimulated{nullptr};  // It has no state, so worlds can share it.
    auto* installed = world().service<Physics>();
    return installed != nullptr ? *installed : unsimulated;
}

void PhysicsService::add_force(Entity entity, const Vec3& force) {
    apply_force(entity, {.linear = force});
}

void PhysicsService::add_force_at(Entity entity, const Vec3& force, const Vec3& point) {
    apply_force(entity, {.linear = force, .point = point});
}

void PhysicsService::add_torque(Entity entity, const Vec3& torque) {
    apply_force(entity, {.angular = torque});
}

void PhysicsService::add_impulse(Entity entity, const Vec3& impulse) {
    apply_impulse(entity, {.linear = impulse});
}

void PhysicsService::add_impulse_at(Entity entity, const Vec3& impulse, const Vec3& point) {
    apply_impulse(entity, {.linear = impulse, .point = point});
}

void PhysicsService::add_angular_impulse(Entity entity, const Vec3& impulse) {
    apply_impulse(entity, {.angular = impulse});
}

Vec3 PhysicsService::velocity(Entity entity) const {
    const auto* body = rigid_body_over(entity).read<RigidBody>();
    return body != nullptr ? body->velocity : Vec3{0};
}

void PhysicsService::set_velocity(Entity entity, const Vec3& velocity) {
    if (auto* body = target(entity, "a velocity", {.linear = velocity}).get<RigidBody>()) {
        body->velocity = velocity;
    }
}

Vec3 PhysicsService::angular_velocity(Entity entity) const {
    const auto* body = rigid_body_over(entity).read<RigidBody>();
    return body != nullptr ? body->angular_velocity : Vec3{0};
}

void PhysicsService::set_angular_velocity(Entity entity, const Vec3& velocity) {
    if (auto* body = target(entity, "a velocity", {.angular = velocity}).get<RigidBody>()) {
        body->angular_velocity = velocity;
    }
}

void PhysicsService::apply_force(Entity entity, const Push& force) {
    if (const Entity body = target(entity, "a force", force); body && coordinator_ != nullptr) {
        coordinator_->add_force(body, force);
    }
}

void PhysicsService::apply_impulse(Entity entity, const Push& impulse) {
    if (const Entity body = target(entity, "an impulse", impulse); body && coordinator_ != nullptr) {
        coordinator_->add_impulse(body, impulse);
    }
}

Entity PhysicsService::target(Entity entity, std::string_view what, const Push& numbers) const {
    const Entity body = rigid_body_over(entity);
    if (!body ||
        (usable(numbers.linear) && usable(numbers.angular) && usable(numbers.point.value_or(Vec3{0})))) {
        return body;
    }
    const std::string message = concat(what, " is refused: it", not_usable);
    if (coordinator_ != nullptr) {
        coordinator_->complaints().error(body, message);
    } else {
        EntityRecord::of(body)->scene->world->report(Severity::error, body, message);
    }
    return {};
}

}  // namespace tenon
