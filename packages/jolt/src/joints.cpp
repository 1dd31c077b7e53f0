#include "joints.hpp"

#include <Jolt/Physics/Constraints/DistanceConstraint.h>
#include <Jolt/Physics/Constraints/FixedConstraint.h>
#include <Jolt/Physics/Constraints/HingeConstraint.h>
#include <Jolt/Physics/Constraints/SliderConstraint.h>
#include <Jolt/Physics/Constraints/SwingTwistConstraint.h>

namespace tenon::jolt {
namespace {

/// The frequency of a motor's position spring, in hertz. Jolt's default of 2 lets a load sag by 6 cm.
constexpr float motor_frequency = 12;

/// A joint's frame in the form that Jolt needs: relative to the centre of mass.
struct Frame {
    Frame(const BodyPose& pose, const JPH::Body& body)
        : point(to_jolt(pose.position) - body.GetShape()->GetCenterOfMass()),
          rotation(to_jolt(pose.rotation)), x(rotation.RotateAxisX()), y(rotation.RotateAxisY()) {}

    /// Returns the body's centre of mass in the frame's own space.
    [[nodiscard]] JPH::Vec3 centre_of_mass() const { return rotation.Conjugated() * -point; }

    JPH::Vec3 point;
    JPH::Quat rotation;
    JPH::Vec3 x;
    JPH::Vec3 y;
};

float inverse_mass_of(const JPH::Body& body) {
    return body.IsDynamic() ? body.GetMotionProperties()->GetInverseMass() : 0;
}

/// Jolt needs zero to be within the limits, so Jolt's zero is placed midway between them.
float middle_of(const JointDefinition& joint) {
    return joint.limited ? (joint.minimum + joint.maximum) / 2 : 0;
}

template <class Settings>
Settings firm_settings() {
    Settings settings;
    settings.mSpace = JPH::EConstraintSpace::LocalToBodyCOM;
    settings.mNumVelocityStepsOverride = 20;  // Twice the default, because a loose joint is very noticeable.
    settings.mNumPositionStepsOverride = 4;
    return settings;
}

template <class Settings>
Settings between(const Frame& other, const Frame& own) {
    auto settings = firm_settings<Settings>();
    settings.mPoint1 = other.point;
    settings.mPoint2 = own.point;
    return settings;
}

/// Also serves a cone joint, because Jolt's own cone constraint has no friction.
JPH::SwingTwistConstraintSettings swing_settings(const JointDefinition& joint, const Frame& other,
                                                 const Frame& own) {
    auto settings = firm_settings<JPH::SwingTwistConstraintSettings>();
    std::tie(settings.mPosition1, settings.mTwistAxis1, settings.mPlaneAxis1) =
        std::tuple{other.point, other.x, other.y};
    std::tie(settings.mPosition2, settings.mTwistAxis2, settings.mPlaneAxis2) =
        std::tuple{own.point, own.x, own.y};
    settings.mNormalHalfConeAngle = joint.max_swing.x;  // Jolt names each by the way that the axis moves.
    settings.mPlaneHalfConeAngle = joint.max_swing.y;
    const bool twists_freely = joint.kind == JointKind::cone;
    settings.mTwistMinAngle = twists_freely ? -JPH::JPH_PI : joint.minimum;
    settings.mTwistMaxAngle = twists_freely ? JPH::JPH_PI : joint.maximum;
    return settings;
}

JPH::TwoBodyConstraint* create_constraint(const JointDefinition& joint, JPH::Body& other_body,
                                          JPH::Body& own_body) {
    Frame other{joint.other_frame, other_body};
    Frame own{joint.frame, own_body};
    const float half_range = (joint.maximum - joint.minimum) / 2;
    if (joint.kind == JointKind::fixed) {
        // The position of a fixed joint matters only to the solver, which works best if it is close to the
        // lighter body.
        const float sum = inverse_mass_of(own_body) + inverse_mass_of(other_body);
        const float share = sum > 0 ? inverse_mass_of(own_body) / sum : 1;
        const JPH::Vec3 shift = (share * own.centre_of_mass()) + ((1 - share) * other.centre_of_mass());
        own.point += own.rotation * shift;
        other.point += other.rotation * shift;
        auto settings = between<JPH::FixedConstraintSettings>(other, own);
        std::tie(settings.mAxisX1, settings.mAxisY1) = std::pair{other.x, other.y};
        std::tie(settings.mAxisX2, settings.mAxisY2) = std::pair{own.x, own.y};
        return settings.Create(other_body, own_body);
    }
    if (joint.kind == JointKind::hinge) {
        other.y = JPH::Quat::sRotation(other.x, middle_of(joint)) * other.y;
        auto settings = between<JPH::HingeConstraintSettings>(other, own);
        std::tie(settings.mHingeAxis1, settings.mNormalAxis1) = std::pair{other.x, other.y};
        std::tie(settings.mHingeAxis2, settings.mNormalAxis2) = std::pair{own.x, own.y};
        if (joint.limited) {
            std::tie(settings.mLimitsMin, settings.mLimitsMax) = std::pair{-half_range, half_range};
        }
        return settings.Create(other_body, own_body);
    }
    if (joint.kind == JointKind::slider) {
        other.point += middle_of(joint) * other.x;
        auto settings = between<JPH::SliderConstraintSettings>(other, own);
        std::tie(settings.mSliderAxis1, settings.mNormalAxis1) = std::pair{other.x, other.y};
        std::tie(settings.mSliderAxis2, settings.mNormalAxis2) = std::pair{own.x, own.y};
        if (joint.limited) {
            std::tie(settings.mLimitsMin, settings.mLimitsMax) = std::pair{-half_range, half_range};
        }
        return settings.Create(other_body, own_body);
    }
    if (joint.kind != JointKind::distance) {
        return swing_settings(joint, other, own).Create(other_body, own_body);
    }
    auto settings = between<JPH::DistanceConstraintSettings>(other, own);
    settings.mMinDistance = joint.minimum;
    settings.mMaxDistance = joint.maximum;
    settings.mLimitsSpringSettings.mFrequency = joint.spring_frequency;
    settings.mLimitsSpringSettings.mDamping = joint.spring_damping;
    return settings.Create(other_body, own_body);
}

template <class Constraint>
Constraint& with_motor(JPH::TwoBodyConstraint& any, const JointDefinition& joint) {
    auto& constraint = static_cast<Constraint&>(any);
    JPH::MotorSettings& motor = constraint.GetMotorSettings();
    motor.mSpringSettings.mFrequency = motor_frequency;
    motor.SetForceLimit(joint.max_force);
    motor.SetTorqueLimit(joint.max_force);
    const JPH::EMotorState on =
        joint.motor == JointMotor::speed ? JPH::EMotorState::Velocity : JPH::EMotorState::Position;
    constraint.SetMotorState(joint.motor == JointMotor::off ? JPH::EMotorState::Off : on);
    return constraint;
}

void set_motor(JPH::TwoBodyConstraint& constraint, const JointDefinition& joint) {
    if (joint.kind == JointKind::hinge) {
        auto& hinge = with_motor<JPH::HingeConstraint>(constraint, joint);
        hinge.SetMaxFrictionTorque(joint.friction);
        hinge.SetTargetAngularVelocity(joint.target);
        hinge.SetTargetAngle(joint.target - middle_of(joint));
    } else if (joint.kind == JointKind::slider) {
        auto& slider = with_motor<JPH::SliderConstraint>(constraint, joint);
        slider.SetMaxFrictionForce(joint.friction);
        slider.SetTargetVelocity(joint.target);
        slider.SetTargetPosition(joint.target - middle_of(joint));
    } else if (constraint.GetSubType() == JPH::EConstraintSubType::SwingTwist) {
        static_cast<JPH::SwingTwistConstraint&>(constraint).SetMaxFrictionTorque(joint.friction);
    }
}

/// If only the motor changed, the constraint is kept. It then starts the next step from the previous step's
/// forces (warm starting), and so holds more firmly.
bool only_motor_differs(JointDefinition before, const JointDefinition& after) {
    std::tie(before.motor, before.target, before.max_force, before.friction) =
        std::tie(after.motor, after.target, after.max_force, after.friction);
    return before == after;
}

}  // namespace

void Joints::set(JointId id, const JointDefinition& definition) {
    if (const auto found = joints_.find(id);
        found != joints_.end() && !only_motor_differs(found->second.definition, definition)) {
        remove(id);
    }
    JointRecord& joint = joints_[id];
    joint.definition = definition;
    if (joint.constraint == nullptr) {
        by_body_.emplace(definition.body, id);
        by_body_.emplace(definition.other.value_or(definition.body), id);
        build(joint);
    }
    set_motor(*joint.constraint, definition);
    if (definition.motor == JointMotor::speed && definition.target != 0) {
        driven_.insert(id);
    } else {
        driven_.erase(id);
    }
    wake(joint);
}

void Joints::build(JointRecord& joint) {
    const JointDefinition& definition = joint.definition;
    JPH::Body& other = definition.other ? *(*bodies_)[*definition.other].body : JPH::Body::sFixedToWorld;
    joint.constraint = create_constraint(definition, other, *(*bodies_)[definition.body].body);
    bodies_->system().AddConstraint(joint.constraint);
}

void Joints::remove(JointId id) {
    const JointRecord& joint = joints_.at(id);
    wake(joint);
    bodies_->system().RemoveConstraint(joint.constraint);
    by_body_.erase({joint.definition.body, id});
    by_body_.erase({joint.definition.other.value_or(joint.definition.body), id});
    driven_.erase(id);
    joints_.erase(id);
}

std::vector<JointId> Joints::joints_of(BodyId body) const {
    std::vector<JointId> ids;
    for (auto entry = by_body_.lower_bound({body, JointId{}});
         entry != by_body_.end() && entry->first == body; ++entry) {
        ids.push_back(entry->second);
    }
    return ids;
}

void Joints::rebuild_for_body(BodyId body) {
    for (const JointId id : joints_of(body)) {
        const JointDefinition definition = joints_.at(id).definition;
        remove(id);
        set(id, definition);
    }
}

void Joints::wake_for_body(BodyId body) {
    for (const JointId id : joints_of(body)) {
        wake(joints_.at(id));
    }
}

void Joints::wake(const JointRecord& joint) {
    bodies_->wake(*joint.constraint->GetBody1());
    bodies_->wake(*joint.constraint->GetBody2());
}

/// Keeps motorised bodies awake. With a slow motor, Jolt would treat them as being at rest.
void Joints::before_step() {
    for (const JointId id : driven_) {
        wake(joints_.at(id));
    }
}

}  // namespace tenon::jolt
