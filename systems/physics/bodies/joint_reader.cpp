#include "physics/bodies/joint_reader.hpp"

#include "physics/limits.hpp"

#include <tenon/plugin_access.hpp>
#include <tenon/scripting.hpp>
#include <tenon/swing_joint.hpp>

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

const char* fault_of(const SwingLimits& limits) {
    if (!within(limits.max_swing.x, 0, 180) || !within(limits.max_swing.y, 0, 180)) {
        return "swing limits must be from 0 to 180";
    }
    if (limits.twist && (!within(limits.twist->x, -180, limits.twist->y) || limits.twist->y > 180)) {
        return "twist limits must be from -180 to 180, with the minimum no greater than the maximum";
    }
    if (limits.twist && !within(glm::length(glm::cross(limits.axis, limits.swing_axis)), 1e-6F)) {
        return "axis and swing axis must be finite, and neither zero nor parallel";
    }
    const bool is_rotation = !limits.neutral_rotation || within(glm::length(*limits.neutral_rotation), 1e-6F);
    return is_rotation ? nullptr : "neutral rotation must be finite, and not zero";
}

JointReading reading_of(const SwingLimits& limits) {
    const Vec2 twist = glm::radians(limits.twist.value_or(Vec2{0}));
    return {
        .definition = {.limited = limits.twist.has_value(),
                       .minimum = twist.x,
                       .maximum = twist.y,
                       .max_swing = glm::radians(limits.twist ? limits.max_swing : Vec2{limits.max_swing.x}),
                       .friction = limits.friction},
        .axis = limits.axis,
        .swing_axis = limits.twist ? std::optional{limits.swing_axis} : std::nullopt,
        .neutral_rotation = limits.neutral_rotation,
        .fault = fault_of(limits)};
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

JointReading completed(JointReading reading, const Joint& component, std::string_view type, JointKind kind) {
    reading.component = &component;
    reading.type = type;
    reading.definition.kind = kind;
    reading.fault = reading.fault != nullptr ? reading.fault : invalid_number_of(reading);
    return reading;
}

template <class Component>
std::optional<JointReading> read_joint_of_type(Entity entity, JointKind kind) {
    const auto* component = entity.read_enabled<Component>();
    if (component == nullptr) {
        return std::nullopt;
    }
    return completed(reading_of(*component), *component, type_name<Component>, kind);
}

std::optional<JointReading> read_swing_joint(Entity entity, JointKind kind) {
    if (!entity.has<SwingJoint>()) {
        return std::nullopt;
    }
    for (Plugin* plugin : PluginAccess::plugins_of(entity)) {
        const auto* joint = dynamic_cast<const SwingJoint*>(plugin);
        SwingLimits limits;
        if (joint != nullptr && joint->enabled() &&
            PluginAccess::call(*plugin, "limits", [&] { limits = joint->limits(); }) &&
            limits.twist.has_value() == (kind == JointKind::swing_twist)) {
            return completed(reading_of(limits), *joint, Reflection::type_of(*joint), kind);
        }
    }
    return std::nullopt;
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
    case JointKind::cone:
    case JointKind::swing_twist:
        return read_swing_joint(entity, kind);
    }
    std::unreachable();
}

Quat frame_rotation(const Vec3& axis, const std::optional<Vec3>& swing_axis) {
    const Vec3 x = glm::normalize(axis);
    if (!swing_axis) {
        return Quat{Vec3{1, 0, 0}, x};
    }
    const Vec3 z = glm::normalize(glm::cross(x, *swing_axis));
    return glm::quat_cast(glm::mat3{x, glm::cross(z, x), z});
}

bool has_joint(Entity entity) {
    return has_enabled<FixedJoint>(entity) || has_enabled<HingeJoint>(entity) ||
           has_enabled<SliderJoint>(entity) || has_enabled<DistanceJoint>(entity) || entity.has<SwingJoint>();
}

}  // namespace tenon
