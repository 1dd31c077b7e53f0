#include "authoring/scene_view/transforming.hpp"

#include "authoring/hierarchy/ancestry.hpp"
#include "authoring/scene_view/tidy_numbers.hpp"
#include "document/codec.hpp"
#include "render/view/picking.hpp"

#include <algorithm>

namespace tenon {
namespace {

constexpr float position_step = 1e-4F;  // In metres.
constexpr float angle_step = 1e-3F;     // In degrees.

/// Returns the space in which an entity's children rotate: the accumulated rotations and mirroring, without
/// scale.
glm::mat3 inner_axes(Entity entity) {
    glm::mat3 axes{1};
    for (; entity; entity = entity.parent()) {
        glm::mat3 own = glm::mat3_cast(entity.transform().rotation());
        for (int axis = 0; axis < 3; ++axis) {
            own[axis] *= entity.transform().scale()[axis] < 0 ? -1.0F : 1.0F;
        }
        axes = own * axes;
    }
    return axes;
}

glm::mat3 own_axes(const Entity& entity) {
    return inner_axes(entity.parent()) * glm::mat3_cast(entity.transform().rotation());
}

/// Returns the pose that the Inspector shows. In edit mode, it excludes changes made by running code.
Pose pose_of(const Workspace& workspace, const Entity& entity) {
    const bool editing = workspace.play_mode().state() == PlayState::editing;
    const ResolvedEntity* stored = editing ? workspace.resolved(entity) : nullptr;
    return stored != nullptr ? decode_pose(stored->fields) : HierarchyNode{entity}.pose();
}

/// Returns the local position after a move in world space. Coordinates that barely change stay exactly as
/// they are.
Vec3 shifted(Vec3 position, const Entity& parent, const Vec3& offset) {
    const Mat4 matrix = parent ? parent.transform().world_matrix() : Mat4{1};
    const Vec3 local = glm::mat3{invert(matrix).value_or(Mat4{0})} * offset;
    for (int axis = 0; axis < 3; ++axis) {
        const float step =
            decimal_step(1.01F * position_step / std::max(glm::length(Vec3{matrix[axis]}), 1.0F));
        if (std::abs(local[axis]) >= step / 2) {
            position[axis] = snapped(double{position[axis]} + local[axis], step);
        }
    }
    return position;
}

/// Returns the Euler angles nearest to `like`. Each rotation has two sets of angles, not counting whole
/// turns.
Vec3 angles_near(const Quat& rotation, const Vec3& like) {
    const auto unwound = [&](const Vec3& angles) {
        return angles + 360.0F * glm::round((like - angles) / 360.0F);
    };
    const Vec3 plain = to_euler_angles(rotation);
    const Vec3 one = unwound(plain);
    const Vec3 other = unwound({180 - plain.x, plain.y + 180, plain.z + 180});
    Vec3 angles = glm::distance(one, like) <= glm::distance(other, like) ? one : other;
    for (int axis = 0; axis < 3; ++axis) {
        angles[axis] =
            std::abs(angles[axis] - like[axis]) < angle_step ? like[axis] : snapped(angles[axis], angle_step);
    }
    return angles;
}

Vec3 scaled(Vec3 scale, const Vec3& factors) {
    // Multiplying cannot change a scale of zero, so in that case the drag adds instead.
    const bool stuck = scale * (factors - 1.0F) == Vec3{0};
    for (int axis = 0; axis < 3; ++axis) {
        if (factors[axis] != 1) {
            const double exact = stuck ? factors[axis] - 1.0 : double{scale[axis]} * factors[axis];
            scale[axis] = snapped(exact, decimal_step(static_cast<float>(std::abs(exact)) * 1e-4F));
        }
    }
    return scale;
}

/// Returns, for each of `axes`, the scale factor of the gizmo axis that is most aligned with it.
Vec3 factors_along(const glm::mat3& axes, const GizmoDrag& drag) {
    Vec3 factors{1};
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 likeness = glm::abs(axes[axis] * drag.start().axes);
        factors[axis] =
            drag.motion()
                .factors[std::ranges::max({0, 1, 2}, {}, [&](int other) { return likeness[other]; })];
    }
    return factors;
}

Result<> set_changed(Edit& edit, const Entity& entity, const Pose& from, const Pose& to) {
    constexpr std::pair<const char*, Vec3 Pose::*> fields[] = {
        {"position", &Pose::position}, {"rotation", &Pose::angles}, {"scale", &Pose::scale}};
    return for_all(fields, [&](const auto& field) {
        const Vec3& value = to.*field.second;
        return value != from.*field.second && is_finite(value)
                   ? edit.set(entity, {field.first}, encode(value))
                   : Result<>{};
    });
}

std::string label_of(Tool tool) {
    return tool == Tool::rotate ? "Rotate" : tool == Tool::scale ? "Scale" : "Move";
}

}  // namespace

ToolSettings ToolSettings::from_value(const Value& value) {
    ToolSettings settings{.local = value["local"].as_bool() == true,
                          .centre = value["centre"].as_bool() == true,
                          .snapping = value["snapping"].as_bool() == true};
    const auto read = [&](std::string_view key, float& step) {
        const float given = value[key].as_float().value_or(0);
        step = given > 0 ? given : step;
    };
    read("move_step", settings.steps.move);
    read("angle_step", settings.steps.angle);
    read("scale_step", settings.steps.scale);
    return settings;
}

Value ToolSettings::to_value() const {
    return make_object({{"local", Value::boolean(local)},
                        {"centre", Value::boolean(centre)},
                        {"snapping", Value::boolean(snapping)},
                        {"move_step", Value::number(steps.move)},
                        {"angle_step", Value::number(steps.angle)},
                        {"scale_step", Value::number(steps.scale)}});
}

Bounds bounds_of(std::span<const Entity> entities, ModelCache& models, float empty_size) {
    Bounds bounds;
    for (const Entity& entity : entities) {
        const Bounds own = world_bounds(entity, models);
        const Vec3 position = entity.transform().world_position();
        bounds.add(own.empty() ? Bounds{.min = position - empty_size / 2, .max = position + empty_size / 2}
                               : own);
    }
    return bounds;
}

std::optional<Gizmo> selection_gizmo(Workspace& workspace, const ToolSettings& settings) {
    const Selection& selection = workspace.selection();
    Entity primary = selection.primary();
    if (!primary || settings.tool == Tool::pan || settings.tool == Tool::handles) {
        return std::nullopt;
    }
    for (Entity above = primary.parent(); above; above = above.parent()) {
        primary = selection.contains(above) ? above : primary;
    }
    return Gizmo{.tool = settings.tool,
                 .origin = settings.centre ? bounds_of(selection.topmost(), workspace.models()).center()
                                           : primary.transform().world_position(),
                 .axes = settings.local || settings.tool == Tool::scale ? own_axes(primary) : glm::mat3{1}};
}

TransformDrag::TransformDrag(Workspace& workspace, const ToolSettings& settings)
    : workspace_(&workspace), settings_(settings) {
    for (const Entity& entity : workspace.selection().topmost()) {
        const Pose pose = pose_of(workspace, entity);
        targets_.push_back({entity, pose, pose, entity.transform().world_position(), own_axes(entity)});
        dragged_.insert(entity);
        for (const Entity& child : settings.pivot_only ? entity.children() : std::vector<Entity>{}) {
            if (workspace.resolved(child) != nullptr || workspace.world().playing()) {
                const Pose own = pose_of(workspace, child);
                targets_.back().children.push_back({.entity = child, .start = own, .written = own});
            }
        }
    }
    workspace.begin_gesture(label_of(settings.tool));
}

TransformDrag::TransformDrag(Workspace& workspace, const PointHandle& point)
    : workspace_(&workspace), point_(point.path) {
    const Pose pose{.position =
                        decode_vec3(field_at(workspace.fields_of(point.entity), point_)).value_or(Vec3{0})};
    targets_.push_back({.entity = point.entity, .start = pose, .written = pose});
    workspace.begin_gesture("Move Point");
}

TransformDrag::~TransformDrag() {
    // Cancel a drag that returned to its start. Otherwise it would still store a default value explicitly.
    if (std::ranges::all_of(targets_, [](const Target& target) { return target.written == target.start; })) {
        workspace_->cancel_gesture();
    }
    workspace_->end_gesture();
}

void TransformDrag::apply(const GizmoDrag& drag) {
    write([&](const Target& target) { return pose_after(target, drag); });
}

void TransformDrag::cancel() {
    write([](const Target& target) { return target.start; });
    workspace_->cancel_gesture();
}

bool TransformDrag::carries(Entity entity) const {
    return settings_.pivot_only ? dragged_.contains(entity) : is_at_or_below(entity, dragged_);
}

Pose TransformDrag::pose_after(const Target& target, const GizmoDrag& drag) const {
    const GizmoMotion& motion = drag.motion();
    const Entity parent = point_.empty() ? target.entity.parent() : target.entity;
    const bool orbits = settings_.centre && (motion.degrees != 0 || motion.factors != Vec3{1});
    Pose pose = target.start;
    pose.position =
        shifted(pose.position, parent,
                orbits ? drag.moved(target.world_position) - target.world_position : motion.offset);
    pose.scale = scaled(pose.scale, settings_.centre ? factors_along(target.axes, drag) : motion.factors);
    if (motion.degrees != 0) {
        const bool about_own =
            settings_.local && !settings_.centre && drag.handle().kind == Handle::Kind::axis;
        const Vec3 axis = about_own ? target.axes[drag.handle().axis] : motion.turn_axis;
        const glm::mat3 space = inner_axes(parent);
        const float handedness = glm::determinant(space) < 0 ? -1 : 1;  // Mirroring reverses the rotation.
        pose.angles = turned_angles(pose.angles, glm::normalize(axis * space), motion.degrees * handedness);
    }
    return pose;
}

Result<> TransformDrag::hold_children(Edit& edit, Target& target, const Pose& pose) {
    for (Target& child : target.children) {
        const Pose exact = rebase(child.start, to_matrix(target.start), to_matrix(pose));
        const Pose held{.position = snapped_change(exact.position, child.start.position, position_step),
                        .angles = snapped_change(exact.angles, child.start.angles, angle_step),
                        .scale = snapped_change(exact.scale, child.start.scale, 1e-5F)};
        if (Result<> done = child.entity
                                ? set_changed(edit, child.entity, std::exchange(child.written, held), held)
                                : Result<>{};
            !done) {
            return done;
        }
    }
    return {};
}

void TransformDrag::write(const std::function<Pose(const Target&)>& pose_of) {
    std::erase_if(targets_, [](const Target& target) { return !target.entity; });
    const std::vector<Pose> poses{std::from_range, std::views::transform(targets_, pose_of)};
    const Result<> done = workspace_->edit(label_of(settings_.tool), [&](Edit& edit) {
        return for_all(std::views::iota(0UZ, poses.size()), [&](std::size_t index) {
            Target& target = targets_[index];
            if (point_.empty() || target.written == poses[index] || !is_finite(poses[index].position)) {
                return set_changed(edit, target.entity, target.written, poses[index]).and_then([&] {
                    return hold_children(edit, target, poses[index]);
                });
            }
            return edit.set(target.entity, point_, encode(poses[index].position));
        });
    });
    for (std::size_t index = 0; done && index < poses.size(); ++index) {
        targets_[index].written = poses[index];
    }
}

void align_selection(Workspace& workspace, std::string label, const Vec3& position,
                     const std::optional<Quat>& rotation) {
    std::ignore = workspace.edit(std::move(label), [&](Edit& edit) {  // A failure is logged.
        return for_all(workspace.selection().topmost(), [&](const Entity& entity) {
            const Entity parent = entity.parent();
            const Pose from = pose_of(workspace, entity);
            Pose to = from;
            to.position = shifted(from.position, parent, position - entity.transform().world_position());
            if (rotation) {
                const Quat above = parent ? parent.transform().world_rotation() : Quat{1, 0, 0, 0};
                to.angles = snapped(to_euler_angles(glm::conjugate(above) * *rotation), angle_step);
            }
            return set_changed(edit, entity, from, to);
        });
    });
}

Vec3 turned_angles(const Vec3& angles, const Vec3& axis, float degrees) {
    const std::pair<int, Vec3> hinges[] = {{1, Vec3{0, 1, 0}},
                                           {0, from_euler_angles({0, angles.y, 0}) * Vec3{1, 0, 0}},
                                           {2, from_euler_angles(angles) * Vec3{0, 0, 1}}};
    for (const auto& [index, hinge] : hinges) {
        if (glm::length(glm::cross(hinge, axis)) < 1e-5F) {
            Vec3 result = angles;
            result[index] =
                snapped(double{angles[index]} + (glm::dot(hinge, axis) < 0 ? -degrees : degrees), angle_step);
            return result;
        }
    }
    return angles_near(glm::angleAxis(glm::radians(degrees), axis) * from_euler_angles(angles), angles);
}

}  // namespace tenon
