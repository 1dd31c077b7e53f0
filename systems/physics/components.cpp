// The built-in components that PhysicsCoordinator reads.
#include "physics/simulation/coordinator.hpp"

#include <tenon/components/character_controller.hpp>
#include <tenon/editor_handles.hpp>
#include <tenon/registration.hpp>

namespace tenon {
namespace {

template <class T>
void describe_layers(Description<T>& description) {
    description.attribute(&T::layer)
        .range(0, layer_count - 1)
        .step(1)
        .layer()
        .tooltip("The project settings name the layers and define which ones collide");
    description.attribute(&T::collision_mask)
        .layer_mask()
        .tooltip("The layers that this body can collide with");
}

template <class T>
void describe_joint(Description<T>& description) {
    description.icon("link");
    description.attribute(&Joint::connected)
        .tooltip("The other body. If this is empty, the joint is attached to the world");
    description.attribute(&Joint::anchor).tooltip("The joint's position, in this entity's local space");
    description.attribute(&Joint::collide_connected).tooltip("Whether the two bodies still collide");
}

float value_of_joint(const Joint& joint, JointKind kind) {
    auto* coordinator = joint.world().service<PhysicsCoordinator>();
    return coordinator != nullptr ? coordinator->joints().value_of(joint.entity(), kind) : 0;
}

constexpr Color collider_tint{.r = 0.5F, .g = 0.95F, .b = 0.55F};

void add_round_handles(EditorHandles& handles, const float& radius, const float& height, const Vec3& center) {
    handles.radius(radius, {.tint = collider_tint, .center = center, .axis = {0, 1, 0}});
    handles.length(height, {.tint = collider_tint, .origin = center, .is_centred = true});
}

}  // namespace

void Collider::on_handles(EditorHandles& handles) const {
    if (shape == ColliderShape::box) {
        handles.box(size, {.tint = collider_tint, .center = &offset});
    } else if (shape == ColliderShape::sphere) {
        handles.radius(radius, {.tint = collider_tint, .center = offset});
    } else if (shape == ColliderShape::capsule || shape == ColliderShape::cylinder) {
        add_round_handles(handles, radius, height, offset);
    }
}

void CharacterController::on_handles(EditorHandles& handles) const {
    add_round_handles(handles, radius, height, {0, vertical_offset, 0});
}

void RigidBody::describe(Description<RigidBody>& description) {
    description.attribute(&RigidBody::motion)
        .tooltip("Physics moves a dynamic body, code moves a kinematic one, and a static one does not move");
    description.attribute(&RigidBody::mass).at_least(0.001).tooltip("Kilograms");
    describe_layers(description);
    description.attribute(&RigidBody::velocity).tooltip("Metres per second, in the world's axes");
    description.attribute(&RigidBody::angular_velocity).tooltip("Degrees per second, about the world's axes");
    description.attribute(&RigidBody::linear_damping).at_least(0).tooltip("How quickly movement slows down");
    description.attribute(&RigidBody::angular_damping).at_least(0).tooltip("How quickly rotation slows down");
    description.attribute(&RigidBody::gravity_scale).tooltip("Multiplies gravity: 1 is normal, and 0 floats");
    description.attribute(&RigidBody::lock_position)
        .one_row()
        .tooltip("The world axes along which the body cannot move");
    description.attribute(&RigidBody::lock_rotation)
        .one_row()
        .tooltip("The world axes about which the body cannot rotate");
}

void Collider::describe(Description<Collider>& description) {
    description.attribute(&Collider::shape)
        .tooltip("A convex hull or a mesh is made from the Mesh Renderer's mesh");
    description.attribute(&Collider::size)
        .at_least(0)
        .shown_if("shape", {"box"})
        .tooltip("A box's full extents");
    description.attribute(&Collider::radius).at_least(0).shown_if("shape", {"sphere", "capsule", "cylinder"});
    description.attribute(&Collider::height)
        .at_least(0)
        .shown_if("shape", {"capsule", "cylinder"})
        .tooltip("The total height, from end to end");
    description.attribute(&Collider::friction)
        .at_least(0)
        .tooltip("0 slides like ice, and 1 grips like rubber");
    description.attribute(&Collider::restitution)
        .range(0, 1)
        .tooltip("Bounciness: the fraction of speed that a bounce keeps");
    description.attribute(&Collider::trigger).tooltip("Lets bodies pass through, and reports them to code");
    description.attribute(&Collider::sees_kinematic)
        .shown_if("trigger", {"true"})
        .tooltip("Whether a trigger reports kinematic bodies too");
    description.action("Fit to Mesh", &Collider::fit_to_mesh,
                       "Resizes and positions the shape to fit the mesh");
}

void CharacterController::describe(Description<CharacterController>& description) {
    using Self = CharacterController;
    description.icon("person-walking");
    description.attribute(&Self::radius).at_least(0);
    description.attribute(&Self::height).at_least(0).tooltip("The total height, from head to foot");
    description.attribute(&Self::vertical_offset)
        .tooltip("Half the height puts the entity's origin at its feet");
    description.attribute(&Self::max_slope)
        .range(0, 90)
        .tooltip("Degrees. The character slides down steeper slopes");
    description.attribute(&Self::step_height)
        .at_least(0)
        .tooltip("The highest step that the character can walk up");
    description.attribute(&Self::mass).at_least(0.001).tooltip("Kilograms");
    description.attribute(&Self::push_force)
        .at_least(0)
        .tooltip("The maximum force for pushing bodies, in newtons");
    description.attribute(&Self::gravity_scale).tooltip("Multiplies gravity: 1 is normal, and 0 floats");
    describe_layers(description);
    description.attribute(&Self::walk_velocity)
        .tooltip("Metres per second along X and Z. Code sets this to move the character");
}

void FixedJoint::describe(Description<FixedJoint>& description) {
    describe_joint(description);
}

void HingeJoint::describe(Description<HingeJoint>& description) {
    describe_joint(description);
    description.attribute(&HingeJoint::axis).tooltip("The axis of rotation, in this entity's local space");
    description.attribute(&HingeJoint::min_angle).range(-180, 180).tooltip("Degrees from the starting angle");
    description.attribute(&HingeJoint::max_angle).range(-180, 180).tooltip("Degrees from the starting angle");
    description.attribute(&HingeJoint::motor).tooltip("Keeps the target speed, or goes to the target angle");
    description.attribute(&HingeJoint::target_speed).tooltip("Degrees per second");
    description.attribute(&HingeJoint::target_angle).range(-180, 180);
    description.attribute(&HingeJoint::max_torque)
        .at_least(0)
        .tooltip("The motor's maximum torque, in newton metres");
    description.attribute(&HingeJoint::friction).at_least(0).tooltip("Newton metres, while the motor is off");
}

float HingeJoint::angle() const {
    return glm::degrees(value_of_joint(*this, JointKind::hinge));
}

void SliderJoint::describe(Description<SliderJoint>& description) {
    describe_joint(description);
    description.attribute(&SliderJoint::axis).tooltip("The axis of movement, in this entity's local space");
    description.attribute(&SliderJoint::min_position).tooltip("Metres from the starting position");
    description.attribute(&SliderJoint::max_position).tooltip("Metres from the starting position");
    description.attribute(&SliderJoint::motor)
        .tooltip("Keeps the target speed, or goes to the target position");
    description.attribute(&SliderJoint::target_speed).tooltip("Metres per second");
    description.attribute(&SliderJoint::max_force)
        .at_least(0)
        .tooltip("The motor's maximum force, in newtons");
    description.attribute(&SliderJoint::friction).at_least(0).tooltip("Newtons, while the motor is off");
}

float SliderJoint::position() const {
    return value_of_joint(*this, JointKind::slider);
}

void DistanceJoint::describe(Description<DistanceJoint>& description) {
    describe_joint(description);
    description.attribute(&DistanceJoint::connected_anchor)
        .tooltip("The other end, in the connected entity's space, or in world space if there is none");
    description.attribute(&DistanceJoint::limited)
        .tooltip("Without limits, the joint keeps its starting distance");
    description.attribute(&DistanceJoint::min_distance).at_least(0);
    description.attribute(&DistanceJoint::max_distance).at_least(0);
    description.attribute(&DistanceJoint::spring_frequency)
        .at_least(0)
        .tooltip("Oscillations per second; 0 is rigid");
    description.attribute(&DistanceJoint::spring_damping)
        .at_least(0)
        .tooltip("At 1, the spring settles without oscillating");
}

TENON_COMPONENT(RigidBody, "Physics/Rigid Body");
TENON_COMPONENT(Collider, "Physics/Collider");
TENON_COMPONENT(CharacterController, "Physics/Character Controller");
TENON_COMPONENT(FixedJoint, "Physics/Fixed Joint");
TENON_COMPONENT(HingeJoint, "Physics/Hinge Joint");
TENON_COMPONENT(SliderJoint, "Physics/Slider Joint");
TENON_COMPONENT(DistanceJoint, "Physics/Distance Joint");

}  // namespace tenon
