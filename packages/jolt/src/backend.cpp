#include "backend.hpp"

#include "conversions.hpp"

#include <Jolt/Physics/Body/BodyCreationSettings.h>

#include <algorithm>
#include <cmath>
#include <thread>

namespace tenon::jolt {
namespace {

/// Metres that resting bodies may overlap. Jolt's own 2 cm shows.
constexpr float penetration_slop = 0.005F;

/// Radians a second. Jolt's own limit would make a small ball skid at a running pace.
constexpr float max_angular_velocity = 150;

/// Enough for a step that has all its contacts. Pages that no step touches cost nothing.
JPH::uint scratch_bytes(const PhysicsSettings& settings) {
    return static_cast<JPH::uint>(std::min((16ULL << 20U) + (1024ULL * settings.max_contacts), 1ULL << 30U));
}

int worker_count(const PhysicsSettings& settings) {
    const unsigned spare_cores = std::clamp(std::thread::hardware_concurrency(), 1U, 8U) - 1;
    return static_cast<int>(settings.worker_threads.value_or(spare_cores));
}

const BodyRecord& record_of(const JPH::Body& body) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): Jolt's user data is an integer
    return *reinterpret_cast<const BodyRecord*>(body.GetUserData());
}

const Surface& surface_at(const JPH::Body& body, const JPH::SubShapeID& place) {
    return record_of(body).surfaces[ShapeBuilder::part_at(*body.GetShape(), place)];
}

float combine_friction(const JPH::Body& one, const JPH::SubShapeID& on_one, const JPH::Body& other,
                       const JPH::SubShapeID& on_other) {
    return std::sqrt(surface_at(one, on_one).friction * surface_at(other, on_other).friction);
}

float combine_restitution(const JPH::Body& one, const JPH::SubShapeID& on_one, const JPH::Body& other,
                          const JPH::SubShapeID& on_other) {
    return std::max(surface_at(one, on_one).restitution, surface_at(other, on_other).restitution);
}

JPH::BodyCreationSettings creation_settings(const JPH::Shape* shape, const BodyDefinition& definition,
                                            const BodyPose& pose) {
    JPH::BodyCreationSettings settings{shape, to_jolt(pose.position), to_jolt(pose.rotation),
                                       JPH::EMotionType::Static, static_layer};
    settings.mIsSensor = definition.trigger;
    if (definition.motion == Motion::static_) {
        return settings;
    }
    const bool dynamic = definition.motion == Motion::dynamic;
    settings.mObjectLayer = moving_layer;
    settings.mMotionType = dynamic ? JPH::EMotionType::Dynamic : JPH::EMotionType::Kinematic;
    settings.mMotionQuality = dynamic ? JPH::EMotionQuality::LinearCast : JPH::EMotionQuality::Discrete;
    settings.mMaxAngularVelocity = max_angular_velocity;

    // Jolt wants a mass even of a kinematic mesh, which has none. configure() gives a dynamic body its own.
    settings.mOverrideMassProperties = JPH::EOverrideMassProperties::MassAndInertiaProvided;
    settings.mMassPropertiesOverride.SetMassAndInertiaOfSolidBox(JPH::Vec3::sOne(), 1);
    return settings;
}

void set_mass(JPH::Body& body, float mass) {
    JPH::MassProperties properties = body.GetShape()->GetMassProperties();
    if (properties.mMass <= 0) {  // A flat hull has no volume to spread the mass through.
        const JPH::Vec3 size = body.GetShape()->GetLocalBounds().GetSize();
        properties.SetMassAndInertiaOfSolidBox(JPH::Vec3::sMax(size, JPH::Vec3::sReplicate(0.01F)), 1);
    }
    properties.ScaleToMass(mass);
    body.GetMotionProperties()->SetMassProperties(JPH::EAllowedDOFs::All, properties);
}

/// Applies all of a definition that can change, but for the shape itself.
void configure(BodyRecord& record, const BodyDefinition& definition) {
    record.surfaces.clear();
    for (const BodyShape& part : definition.shapes) {
        record.surfaces.push_back({.friction = part.friction, .restitution = part.restitution});
    }
    // Merging the contacts of several parts would give them all the surface of one.
    record.body->SetUseManifoldReduction(std::ranges::adjacent_find(record.surfaces, std::not_equal_to{}) ==
                                         record.surfaces.end());
    if (record.body->IsDynamic()) {
        set_mass(*record.body, definition.mass);
        JPH::MotionProperties& motion = *record.body->GetMotionProperties();
        motion.SetLinearDamping(definition.linear_damping);
        motion.SetAngularDamping(definition.angular_damping);
        motion.SetGravityFactor(definition.gravity_scale);
    }
}

BodyVelocity velocity_of(const JPH::Body& body) {
    return {.linear = from_jolt(body.GetLinearVelocity()), .angular = from_jolt(body.GetAngularVelocity())};
}

/// About the centre of mass.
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
    : scratch_(scratch_bytes(settings)),
      jobs_(JPH::cMaxPhysicsJobs, JPH::cMaxPhysicsBarriers, worker_count(settings)),
      max_contacts_(settings.max_contacts) {
    const JPH::uint max_near_pairs = 2 * settings.max_contacts;
    system_.Init(settings.max_bodies, 0, max_near_pairs, settings.max_contacts, layers_, layers_, layers_);
    system_.SetGravity(to_jolt(settings.gravity));
    system_.SetCombineFriction(&combine_friction);
    system_.SetCombineRestitution(&combine_restitution);

    JPH::PhysicsSettings tuning;
    tuning.mPenetrationSlop = penetration_slop;
    system_.SetPhysicsSettings(tuning);
}

BackendResult<> Backend::add_body(BodyId id, const BodyDefinition& definition, const BodyPose& pose) {
    const BackendResult<JPH::ShapeRefC> shape = shapes_.build(definition.shapes);
    if (!shape) {
        return std::unexpected{shape.error()};
    }
    JPH::Body* body = bodies().CreateBody(creation_settings(*shape, definition, pose));
    if (body == nullptr) {
        return std::unexpected{"the body is refused: the world already has the " +
                               std::to_string(system_.GetMaxBodies()) +
                               " that max_bodies allows; remove some, or join colliders under one RigidBody"};
    }
    records_.resize(std::max<std::size_t>(records_.size(), std::to_underlying(id) + 1));
    record(id) = {.id = id, .body = body, .arriving = true};
    body->SetUserData(reinterpret_cast<JPH::uint64>(&record(id)));
    configure(record(id), definition);
    arrivals_.push_back(id);
    return {};
}

BackendResult<> Backend::change_body(BodyId id, const BodyDefinition& definition) {
    const BackendResult<JPH::ShapeRefC> shape = shapes_.build(definition.shapes);
    if (!shape) {
        return std::unexpected{shape.error()};
    }
    const JPH::Body& body = *record(id).body;
    wake_neighbours(body);
    bodies().SetShape(body.GetID(), *shape, false, JPH::EActivation::DontActivate);
    configure(record(id), definition);
    wake_neighbours(body);
    return {};
}

void Backend::remove_body(BodyId id) {
    const JPH::Body& body = *record(id).body;
    if (body.IsInBroadPhase()) {
        wake_neighbours(body);
        bodies().RemoveBody(body.GetID());
    }
    bodies().DestroyBody(body.GetID());
    record(id) = {};
}

void Backend::teleport(BodyId id, const BodyPose& pose) {
    const JPH::Body& body = *record(id).body;
    wake_neighbours(body);
    bodies().SetPositionAndRotation(body.GetID(), to_jolt(pose.position), to_jolt(pose.rotation),
                                    JPH::EActivation::DontActivate);
    wake_neighbours(body);
}

void Backend::move_kinematic(BodyId id, const BodyPose& target, float seconds) {
    JPH::Body& body = *record(id).body;
    body.MoveKinematic(to_jolt(target.position), to_jolt(target.rotation), seconds);
    wake(body);
}

BodyVelocity Backend::velocity(BodyId id) const {
    return velocity_of(*records_[std::to_underlying(id)].body);
}

void Backend::set_velocity(BodyId id, const BodyVelocity& velocity) {
    JPH::Body& body = *record(id).body;
    body.SetLinearVelocityClamped(to_jolt(velocity.linear));
    body.SetAngularVelocityClamped(to_jolt(velocity.angular));
    wake(body);
}

void Backend::add_force(BodyId id, const Push& force) {
    if (is_nothing(force)) {  // Such as a stick at rest, which should let the body sleep.
        return;
    }
    JPH::Body& body = *record(id).body;
    body.AddForce(to_jolt(force.linear));
    body.AddTorque(angular_part(body, force));
    wake(body);
}

void Backend::add_impulse(BodyId id, const Push& impulse) {
    if (is_nothing(impulse)) {
        return;
    }
    JPH::Body& body = *record(id).body;
    body.AddImpulse(to_jolt(impulse.linear));
    body.AddAngularImpulse(angular_part(body, impulse));
    wake(body);
}

void Backend::step(float seconds, StepReport& report) {
    admit_arrivals();
    JPH::BodyIDVector awake_before;
    system_.GetActiveBodies(JPH::EBodyType::RigidBody, awake_before);
    if (system_.Update(seconds, 1, &scratch_, &jobs_) != JPH::EPhysicsUpdateError::None) {
        report.errors.push_back(
            "more shapes touch than the " + std::to_string(max_contacts_) +
            " that max_contacts allows, so some pass through each other; spread the bodies out");
    }
    read_back(awake_before, report.moved);
}

/// All in one batch: bodies that are added one by one make a deep, slow tree.
void Backend::admit_arrivals() {
    JPH::BodyIDVector batch;
    for (const BodyId id : std::exchange(arrivals_, {})) {
        if (std::exchange(record(id).arriving, false)) {
            batch.push_back(record(id).body->GetID());
        }
    }
    if (batch.empty()) {
        return;
    }
    const auto count = static_cast<int>(batch.size());
    JPH::BodyInterface::AddState prepared = bodies().AddBodiesPrepare(batch.data(), count);
    bodies().AddBodiesFinalize(batch.data(), count, prepared, JPH::EActivation::Activate);
    for (const JPH::BodyID& id : batch) {
        if (const JPH::Body& body = *system_.GetBodyLockInterfaceNoLock().TryGetBody(id); !body.IsDynamic()) {
            wake_neighbours(body);  // A dynamic body wakes them by touching them.
        }
    }
}

void Backend::read_back(const JPH::BodyIDVector& awake_before, std::vector<BodyState>& moved) const {
    const JPH::BodyLockInterfaceNoLock& table = system_.GetBodyLockInterfaceNoLock();
    JPH::BodyIDVector ids;
    system_.GetActiveBodies(JPH::EBodyType::RigidBody, ids);
    for (const JPH::BodyID& id : awake_before) {
        if (!table.TryGetBody(id)->IsActive()) {
            ids.push_back(id);
        }
    }
    std::ranges::sort(ids, std::less{});  // Jolt's order depends on its threads.
    for (const JPH::BodyID& id : ids) {
        if (const JPH::Body& body = *table.TryGetBody(id); body.IsDynamic()) {
            moved.push_back({.body = record_of(body).id,
                             .pose = {.position = from_jolt(body.GetPosition()),
                                      .rotation = from_jolt(body.GetRotation())},
                             .velocity = velocity_of(body)});
        }
    }
}

void Backend::wake(const JPH::Body& body) {
    if (body.IsInBroadPhase()) {
        bodies().ActivateBody(body.GetID());
    }
}

/// And the body itself, unless it is static. Jolt leaves a sleeper hanging when its support goes.
void Backend::wake_neighbours(const JPH::Body& body) {
    if (!body.IsInBroadPhase() || body.IsSensor()) {
        return;
    }
    JPH::AABox reach = body.GetWorldSpaceBounds();
    reach.ExpandBy(JPH::Vec3::sReplicate(2 * system_.GetPhysicsSettings().mSpeculativeContactDistance));
    bodies().ActivateBodiesInAABox(
        reach, JPH::SpecifiedBroadPhaseLayerFilter{layers_.GetBroadPhaseLayer(moving_layer)}, {});
}

}  // namespace tenon::jolt
