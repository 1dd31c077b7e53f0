#include "rigid_bodies.hpp"

namespace tenon::jolt {
namespace {

JPH::EMotionType motion_type(const BodyDefinition& definition) {
    if (definition.motion == Motion::static_) {
        return JPH::EMotionType::Static;
    }
    return definition.motion == Motion::dynamic ? JPH::EMotionType::Dynamic : JPH::EMotionType::Kinematic;
}

BackendResult<JPH::ObjectLayer> object_layer(Bodies& bodies, const BodyDefinition& definition) {
    const Tree solid = definition.motion == Motion::static_ ? Tree::fixed : Tree::moving;
    return bodies.object_layer(definition.trigger ? Tree::triggers : solid, definition.layer,
                               definition.collision_mask);
}

JPH::EAllowedDOFs freedom_of(const BodyDefinition& definition) {
    const auto free_axes = [](const AxisLocks& locks) {
        return (locks.x ? 0U : 1U) | (locks.y ? 0U : 2U) | (locks.z ? 0U : 4U);
    };
    return static_cast<JPH::EAllowedDOFs>(free_axes(definition.lock_position) |
                                          (free_axes(definition.lock_rotation) << 3U));
}

void set_mass(JPH::Body& body, float mass, JPH::EAllowedDOFs freedom) {
    JPH::MassProperties properties = body.GetShape()->GetMassProperties();
    if (properties.mMass <= 0) {  // A mesh or a flat hull has no volume to spread the mass through.
        const JPH::Vec3 size = body.GetShape()->GetLocalBounds().GetSize();
        properties.SetMassAndInertiaOfSolidBox(JPH::Vec3::sMax(size, JPH::Vec3::sReplicate(0.01F)), 1);
    }
    properties.ScaleToMass(mass);
    body.GetMotionProperties()->SetMassProperties(freedom, properties);
}

void set_surfaces(BodyRecord& record, std::span<const BodyShape> parts) {
    JPH::Body& body = *record.body;
    const auto surface_of = [](const BodyShape& part) {
        return Surface{.friction = part.friction, .restitution = part.restitution};
    };
    const Surface first = parts.empty() ? Surface{} : surface_of(parts.front());
    body.SetFriction(first.friction);
    body.SetRestitution(first.restitution);

    const bool mixed =
        std::ranges::any_of(parts, [&](const BodyShape& part) { return surface_of(part) != first; });
    record.surfaces.clear();
    if (mixed) {
        std::ranges::transform(parts, std::back_inserter(record.surfaces), surface_of);
    }
    set_flag(body, BodyFlag::mixed_surfaces, mixed);
    // Merging the contacts of several parts would give them all the same friction and restitution.
    body.SetUseManifoldReduction(!mixed);

    // A body that rolls or slides over a floor of several pieces should not catch on their seams.
    const bool has_seams =
        parts.size() > 1 || std::ranges::contains(parts, ColliderShape::mesh, &BodyShape::kind);
    body.SetEnhancedInternalEdgeRemoval(has_seams && !body.IsDynamic());
}

/// Applies everything in a definition except its shape, layer and motion type.
void configure(Bodies& bodies, BodyRecord& record, const BodyDefinition& definition) {
    JPH::Body& body = *record.body;
    set_surfaces(record, definition.shapes);
    record.sees_kinematic = definition.sees_kinematic;
    record.inverse_mass = body.IsDynamic() || definition.character ? 1 / definition.mass : 0;
    if (body.IsStatic()) {
        return;
    }
    set_mass(body, definition.mass, body.IsDynamic() ? freedom_of(definition) : JPH::EAllowedDOFs::All);
    JPH::MotionProperties& motion = *body.GetMotionProperties();
    motion.SetLinearDamping(definition.linear_damping);
    motion.SetAngularDamping(definition.angular_damping);
    motion.SetGravityFactor(definition.gravity_scale);
    // Setting the velocity again clears any axes that are now locked.
    motion.SetLinearVelocity(motion.GetLinearVelocity());
    motion.SetAngularVelocity(motion.GetAngularVelocity());
    bodies.interface().SetMotionQuality(body.GetID(), body.IsDynamic() ? JPH::EMotionQuality::LinearCast
                                                                       : JPH::EMotionQuality::Discrete);
}

}  // namespace

BackendResult<> add_rigid_body(Bodies& bodies, ShapeBuilder& shapes, BodyId id,
                               const BodyDefinition& definition, const BodyPose& pose) {
    const BackendResult<JPH::ShapeRefC> shape =
        bodies.check_room().and_then([&] { return shapes.build(definition.shapes); });
    const BackendResult<JPH::ObjectLayer> layer = object_layer(bodies, definition);
    if (!shape || !layer) {
        return std::unexpected{shape ? layer.error() : shape.error()};
    }
    JPH::Body& body = bodies.take_blank();
    JPH::BodyInterface& interface = bodies.interface();
    body.SetIsSensor(definition.trigger);
    interface.SetShape(body.GetID(), shape->GetPtr(), false, JPH::EActivation::DontActivate);
    interface.SetObjectLayer(body.GetID(), *layer);
    interface.SetMotionType(body.GetID(), motion_type(definition), JPH::EActivation::DontActivate);
    interface.SetPositionAndRotation(body.GetID(), to_jolt(pose.position), to_jolt(pose.rotation),
                                     JPH::EActivation::DontActivate);

    const Role solid = definition.character ? Role::character : Role::rigid;
    configure(bodies, bodies.adopt(id, body, definition.trigger ? Role::trigger : solid), definition);
    return {};
}

BackendResult<> change_rigid_body(Bodies& bodies, ShapeBuilder& shapes, BodyId id,
                                  const BodyDefinition& definition) {
    const BackendResult<JPH::ShapeRefC> shape = shapes.build(definition.shapes);
    const BackendResult<JPH::ObjectLayer> layer = object_layer(bodies, definition);
    if (!shape || !layer) {
        return std::unexpected{shape ? layer.error() : shape.error()};
    }
    JPH::Body& body = *bodies[id].body;
    JPH::BodyInterface& interface = bodies.interface();
    bodies.wake_neighbours(body);
    if (const JPH::EMotionType motion = motion_type(definition); motion != body.GetMotionType()) {
        interface.SetMotionType(body.GetID(), motion, JPH::EActivation::Activate);
        if (body.IsKinematic()) {
            body.GetMotionProperties()->ResetMotion();
        }
    }
    interface.SetShape(body.GetID(), shape->GetPtr(), false, JPH::EActivation::DontActivate);
    interface.SetObjectLayer(body.GetID(), *layer);
    configure(bodies, bodies[id], definition);
    bodies.wake_neighbours(body);
    return {};
}

}  // namespace tenon::jolt
