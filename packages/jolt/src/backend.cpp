#include "backend.hpp"

#include "queries.hpp"
#include "rigid_bodies.hpp"

#include <thread>

namespace tenon::jolt {
namespace {

/// Returns enough scratch memory for a step with the maximum number of contacts. Memory pages that no step
/// touches cost nothing.
JPH::uint scratch_bytes(const PhysicsSettings& settings) {
    return static_cast<JPH::uint>(std::min((16ULL << 20U) + (1024ULL * settings.max_contacts), 1ULL << 30U));
}

int worker_count(const PhysicsSettings& settings) {
    const unsigned spare_cores = std::clamp(std::thread::hardware_concurrency(), 1U, 8U) - 1;
    return static_cast<int>(settings.worker_threads.value_or(spare_cores));
}

BodyVelocity velocity_of(const JPH::Body& body) {
    return {.linear = from_jolt(body.GetLinearVelocity()), .angular = from_jolt(body.GetAngularVelocity())};
}

/// Returns the angular part of a force or impulse, about the body's centre of mass.
JPH::Vec3 angular_part(const JPH::Body& body, const Push& push) {
    const JPH::Vec3 arm =
        push.point ? to_jolt(*push.point) - body.GetCenterOfMassPosition() : JPH::Vec3::sZero();
    return to_jolt(push.angular) + arm.Cross(to_jolt(push.linear));
}

bool is_nothing(const Push& push) {
    return push.linear == Vec3{0} && push.angular == Vec3{0};
}

}  // namespace

Backend::Backend(const PhysicsSettings& settings)
    : scratch_(scratch_bytes(settings)), bodies_(settings), jobs_(bodies_.system(), worker_count(settings)),
      contacts_(bodies_, settings, jobs_.GetMaxConcurrency() > 1), max_contacts_(settings.max_contacts) {}

BackendResult<> Backend::add_body(BodyId id, const BodyDefinition& definition, const BodyPose& pose) {
    return add_rigid_body(bodies_, shapes_, id, definition, pose).transform([&] {
        if (definition.trigger) {
            triggers_.add(id);
        } else if (definition.character) {
            characters_.define(id, definition);
        }
        triggers_.mark_changed(id);
    });
}

BackendResult<> Backend::change_body(BodyId id, const BodyDefinition& definition) {
    const bool was_dynamic = bodies_[id].is_dynamic();
    return change_rigid_body(bodies_, shapes_, id, definition).transform([&] {
        if (was_dynamic && !bodies_[id].is_dynamic()) {
            contacts_.release(id);
        }
        if (definition.character) {
            characters_.define(id, definition);
        }
        joints_.rebuild_for_body(id);
        triggers_.mark_changed(id);
    });
}

void Backend::remove_body(BodyId id) {
    characters_.remove(id);
    soft_bodies_.remove(id);
    triggers_.remove(id);
    contacts_.release(id);
    bodies_.remove(id);
}

void Backend::place(JPH::Body& body, const BodyPose& pose) {
    bodies_.wake_neighbours(body);
    bodies_.interface().SetPositionAndRotation(body.GetID(), to_jolt(pose.position), to_jolt(pose.rotation),
                                               JPH::EActivation::DontActivate);
    bodies_.wake_neighbours(body);
}

void Backend::teleport(BodyId id, const BodyPose& pose) {
    place(*bodies_[id].body, pose);
    if (bodies_[id].role == Role::character) {
        characters_.follow_body(id);
    }
    joints_.wake_for_body(id);
    triggers_.mark_changed(id);
}

void Backend::move_kinematic(BodyId id, const BodyPose& target, float seconds) {
    JPH::Body& body = *bodies_[id].body;
    if (body.IsSensor()) {
        triggers_.mark_moving(id);
        place(body, target);
    } else {
        body.MoveKinematic(to_jolt(target.position), to_jolt(target.rotation), seconds);
        bodies_.wake(body);
    }
}

BodyVelocity Backend::velocity(BodyId id) const {
    return bodies_[id].role == Role::character ? BodyVelocity{.linear = characters_.velocity(id)}
                                               : velocity_of(*bodies_[id].body);
}

void Backend::set_velocity(BodyId id, const BodyVelocity& velocity) {
    if (bodies_[id].role == Role::character) {
        characters_.set_velocity(id, velocity.linear);
        return;
    }
    JPH::Body& body = *bodies_[id].body;
    body.SetLinearVelocityClamped(to_jolt(velocity.linear));
    body.SetAngularVelocityClamped(to_jolt(velocity.angular));
    bodies_.wake(body);
}

void Backend::add_force(BodyId id, const Push& force) {
    if (is_nothing(force)) {  // A zero force, such as from a centred joystick, should let the body sleep.
        return;
    }
    JPH::Body& body = *bodies_[id].body;
    body.AddForce(to_jolt(force.linear));
    body.AddTorque(angular_part(body, force));
    bodies_.wake(body);
}

void Backend::add_impulse(BodyId id, const Push& impulse) {
    if (is_nothing(impulse)) {
        return;
    }
    JPH::Body& body = *bodies_[id].body;
    body.AddImpulse(to_jolt(impulse.linear));
    body.AddAngularImpulse(angular_part(body, impulse));
    bodies_.wake(body);
}

bool Backend::is_asleep(BodyId id) const {
    return !bodies_[id].pending && !bodies_[id].body->IsActive();
}

void Backend::wake(BodyId id) {
    bodies_.wake(*bodies_[id].body);
}

void Backend::ignore_collisions(BodyId one, BodyId other, bool ignore) {
    bodies_.ignore(one, other, ignore);
    triggers_.mark_moving(one);
}

void Backend::set_gravity(const Vec3& gravity) {
    if (to_jolt(gravity) != bodies_.system().GetGravity()) {
        bodies_.system().SetGravity(to_jolt(gravity));
        bodies_.wake_layers(all_layers);
    }
}

void Backend::set_layer_matrix(const LayerMatrix& matrix) {
    if (const LayerMask changed = bodies_.layers().set_matrix(matrix); changed != 0) {
        bodies_.wake_layers(changed);
        triggers_.mark_all_changed();
    }
}

void Backend::step(float seconds, StepReport& report) {
    bodies_.add_pending_bodies();
    joints_.before_step();
    soft_bodies_.before_step(seconds);
    contacts_.recheck(bodies_.list_woken(report.events));
    contacts_.before_step(seconds);
    triggers_.before_step();
    characters_.before_step();

    bodies_.note_step();
    if (bodies_.system().Update(seconds, 1, &scratch_, &jobs_) != JPH::EPhysicsUpdateError::None) {
        report.errors.push_back(
            "there are more contacts than the " + std::to_string(max_contacts_) +
            " that max_contacts allows, so some bodies pass through each other; raise that setting");
    }

    soft_bodies_.after_step(seconds);
    characters_.after_step(seconds, report.characters);
    contacts_.report(seconds, report);
    keep_slow_motion_going();
    contacts_.recheck(bodies_.list_woken(report.events));
    read_back(report.moved);
    triggers_.after_step(seconds, report.events);
    bodies_.drop_sleepers(report.events);
}

/// Jolt puts a body to sleep once it has moved slower than 3 cm per second for a while. That is right for a
/// body that is coming to rest on another, but not for one that floats freely or that nothing slows down.
void Backend::keep_slow_motion_going() {
    constexpr float slow = 0.1F;          // Metres per second.
    constexpr float standstill = 0.001F;  // Metres or radians per second.

    // Between these speeds a ball bounces so low that Jolt would put it to sleep in the air.
    constexpr float hopping = 0.3F;
    constexpr float leaving = 1.5F;
    for (const auto& [id, body] : bodies_.awake()) {
        if (!body->IsDynamic() || !body->IsRigidBody() || !body->IsActive()) {
            continue;
        }
        if (const float squared = body->GetLinearVelocity().LengthSq(); squared > slow * slow) {
            if (squared > hopping * hopping && squared < leaving * leaving) {
                bodies_[id].body->ResetSleepTimer();
            }
            continue;
        }
        BodyRecord& record = bodies_[id];
        const BodyVelocity now = velocity_of(*body);
        const BodyVelocity before = std::exchange(record.slow_velocity, now);
        const auto goes_on = [is_free = !contacts_.touches_anything(id)](const Vec3& velocity,
                                                                         const Vec3& former) {
            const float speed = glm::length(velocity);
            return speed > standstill && (is_free || glm::distance(velocity, former) < 1e-4F * speed);
        };
        if (goes_on(now.linear, before.linear) || goes_on(now.angular, before.angular)) {
            record.body->ResetSleepTimer();
        }
    }
}

void Backend::read_back(std::vector<BodyState>& moved) const {
    moved.reserve(bodies_.awake().size());
    for (const auto& [id, body] : bodies_.awake()) {
        if (body->IsDynamic() && body->IsRigidBody()) {
            moved.push_back({.body = id,
                             .pose = {.position = from_jolt(body->GetPosition()),
                                      .rotation = from_jolt(body->GetRotation())},
                             .velocity = velocity_of(*body)});
        }
    }
}

std::vector<BodyHit> Backend::cast_ray(const Vec3& origin, const Vec3& direction, float distance,
                                       const BodyFilter& filter, bool all) {
    return jolt::cast_ray(bodies_, origin, direction, distance, filter, all);
}

std::optional<BodyHit> Backend::cast_shape(const BodyShape& shape, const Vec3& direction, float distance,
                                           const BodyFilter& filter) {
    const JPH::ShapeSettings::ShapeResult built = shapes_.build_part(shape);
    return built.IsValid() ? jolt::cast_shape(bodies_, *built.Get(), shape.pose, direction, distance, filter)
                           : std::nullopt;
}

std::vector<BodyHit> Backend::overlap(const BodyShape& shape, const BodyFilter& filter) {
    const JPH::ShapeSettings::ShapeResult built = shapes_.build_part(shape);
    return built.IsValid() ? jolt::overlap(bodies_, *built.Get(), shape.pose, filter)
                           : std::vector<BodyHit>{};
}

std::vector<BodyHit> Backend::touching(BodyId id) {
    return jolt::touching(bodies_, id);
}

}  // namespace tenon::jolt
