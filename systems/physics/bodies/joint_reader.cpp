#include "physics/bodies/joint_reader.hpp"

#include "physics/limits.hpp"

#include <algorithm>

namespace tenon {
namespace {

JointReading reading_of(const FixedJoint& /*joint*/) {
    return {};
}

JointReading reading_of(const HingeJoint& joint) {
    const bool in_order = within(joint.min_angle, -180, joint.max_angle) && joint.max_angle <= 180;
    const float angle = std::remainder(joint.target_angle, 360.0F);
    return {
        .definition = {.limited = joint.limited,
                       .minimum = joint.limited ? glm::radians(joint.min_angle) : 0,
                       .maximum = joint.limited ? glm::radians(joint.max_angle) : 0,
                       .motor = joint.motor,
                       .target = glm::radians(joint.motor == JointMotor::speed ? joint.target_speed : angle),
                       .max_force = joint.max_torque,
                       .friction = joint.friction},
        .axis = joint.axis,
        .fault = !joint.limited || in_order
                     ? nullptr
                     : "limits must be from -180 to 180, with the minimum no greater than the maximum"};
}

JointReading reading_of(const SliderJoint& joint) {
    const bool in_order = usable(joint.min_position) && within(joint.max_position, joint.min_position);
    return {.definition = {.limited = joint.limited,
                           .minimum = joint.limited ? joint.min_position : 0,
                           .maximum = joint.limited ? joint.max_position : 0,
                           .motor = joint.motor,
                           .target =
                               joint.motor == JointMotor::speed ? joint.target_speed : joint.target_position,
                           .max_force = joint.max_force,
                           .friction = joint.friction},
            .axis = joint.axis,
            .fault = !joint.limited || in_order
                         ? nullptr
                         : "limits must be finite, with the minimum no greater than the maximum"};
}

JointReading reading_of(const DistanceJoint& joint) {
    const bool in_order = within(joint.min_distance, 0) && within(joint.max_distance, joint.min_distance);
    return {.definition = {.limited = joint.limited,
                           .minimum = joint.min_distance,
                           .maximum = joint.max_distance,
                           .spring_frequency = joint.spring_frequency,
                           .spring_damping = joint.spring_damping},
            .connected_anchor = joint.connected_anchor,
            .fault = !joint.limited || in_order
                         ? nullptr
                         : "limits must be from 0 to 1e9, with the minimum no greater than the maximum"};
}

const char* invalid_number_of(const JointReading& reading) {
    const JointDefinition& joint = reading.definition;
    if (!usable(reading.component->anchor) || !usable(reading.connected_anchor) || !usable(joint.target)) {
        return "anchors and targets must be from -1e9 to 1e9";
    }
    if (!usable(reading.axis) || glm::length(reading.axis) < 1e-6F) {
        return "axis must be finite, and not zero";
    }
    const bool are_sound = within(joint.max_force, 0) && within(joint.friction, 0) &&
                           within(joint.spring_frequency, 0) && within(joint.spring_damping, 0);
    return are_sound ? nullptr : "forces, friction and spring must be from 0 to 1e9";
}

template <class Component>
std::optional<JointReading> read_joint_of_type(Entity entity, JointKind kind) {
    const auto* component = entity.read_enabled<Component>();
    if (component == nullptr) {
        return std::nullopt;
    }
    JointReading reading = reading_of(*component);
    reading.component = component;
    reading.type = type_name<Component>;
    reading.definition.kind = kind;
    reading.fault = reading.fault != nullptr ? reading.fault : invalid_number_of(reading);
    return reading;
}

}  // namespace

std::optional<JointReading> read_joint(Entity entity, JointKind kind) {
    switch (kind) {
    case JointKind::fixed:
        return read_joint_of_type<FixedJoint>(entity, kind);
    case JointKind::hinge:
        return read_joint_of_type<HingeJoint>(entity, kind);
    case JointKind::slider:
        return read_joint_of_type<SliderJoint>(entity, kind);
    case JointKind::distance:
        return read_joint_of_type<DistanceJoint>(entity, kind);
    }
    std::unreachable();
}

bool has_joint(Entity entity) {
    return has_enabled<FixedJoint>(entity) || has_enabled<HingeJoint>(entity) ||
           has_enabled<SliderJoint>(entity) || has_enabled<DistanceJoint>(entity);
}

}  // namespace tenon
