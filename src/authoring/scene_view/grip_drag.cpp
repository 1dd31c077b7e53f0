#include "authoring/scene_view/grip_drag.hpp"

#include "authoring/scene_view/view_selection.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

constexpr float finest_length = 0.001F;
constexpr float shortest_length = 0.01F;

std::string label_of(const Grip& grip) {
    return concat(grip.kind == Grip::Kind::insertion ? "Add to " : "Set ", spelled_out(grip.path.back()));
}

}  // namespace

std::optional<Grip> grip_at(Workspace& workspace, const View& view, const Vec2& pixel,
                            const EntityFilter& ignored) {
    std::optional<Grip> nearest;
    float least = point_handle_radius + 2;
    for (const Grip& grip : grips_of(workspace.world(), ignored, workspace.selection().entities())) {
        const std::optional<Vec2> at = project(view, grip.position);
        if (at && glm::distance(*at, pixel) < least) {
            least = glm::distance(*at, pixel);
            nearest = grip;
        }
    }
    return nearest;
}

GripDrag::GripDrag(Workspace& workspace, Grip grip, const ToolPointer& pressed)
    : workspace_(&workspace), grip_(std::move(grip)), pressed_(pressed),
      fields_(workspace.fields_of(grip_.entity)), matrix_(grip_.entity.read_transform().world_matrix()),
      arm_(pressed.on_plane(grip_.origin, grip_.axis).value_or(grip_.position) - grip_.origin) {
    if (grip_.kind == Grip::Kind::face && grip_.center.empty()) {
        find_anchors();
    }
    workspace.begin_gesture(label_of(grip_));
}

GripDrag::~GripDrag() {
    // Cancel a drag that returned to its start. Otherwise it would still store a default value explicitly.
    if (field_at(workspace_->fields_of(grip_.entity), grip_.path) == field_at(fields_, grip_.path)) {
        workspace_->cancel_gesture();
    }
    workspace_->end_gesture();
}

void GripDrag::find_anchors() {
    const bool is_editing = workspace_->play_mode().state() == PlayState::editing;
    for (const Entity& child : grip_.entity.children()) {
        if (!is_editing || workspace_->resolved(child) != nullptr) {
            anchors_.push_back({child, {"position"}, decode_pose(workspace_->fields_of(child)).position});
        }
    }
    const auto add = [this](const FieldPath& path) {
        if (path.size() > 1 && path[1] == grip_.path[1] &&
            !std::ranges::contains(anchors_, path, &Anchor::path)) {
            anchors_.push_back({grip_.entity, path, start_vector(path)});
        }
    };
    const Representation shown = represent(grip_.entity);
    std::ranges::for_each(shown.dots, add, &Representation::Dot::path);
    std::ranges::for_each(shown.grips, add, &Grip::center);
}

Vec3 GripDrag::start_vector(const FieldPath& path) const {
    return decode_vec3(field_at(fields_, path)).value_or(Vec3{0});
}

void GripDrag::follow(const ToolPointer& pointer, const ToolSettings& settings) {
    const SnapSteps steps = settings.steps_in_force(pointer.control);
    std::ignore = workspace_->edit(label_of(grip_), [&](Edit& edit) {  // A failure is logged.
        const auto set = [&](const Value& value) { return edit.set(grip_.entity, grip_.path, value); };
        switch (grip_.kind) {
        case Grip::Kind::length:
            return set(Value::number(
                length_at(pointer, field_at(fields_, grip_.path).as_float().value_or(0), settings)));
        case Grip::Kind::face:
            return move_face(edit, pointer, settings);
        case Grip::Kind::direction:
            return set(direction_at(pointer, steps));
        case Grip::Kind::angle:
            return set(angle_at(pointer, steps));
        case Grip::Kind::insertion:
            return set(list_with_item_at(pointer, steps));
        }
        std::unreachable();
    });
}

float GripDrag::length_at(const ToolPointer& pointer, float start, const ToolSettings& settings) {
    const std::optional<float> from = pressed_.along(grip_.position, grip_.axis);
    const std::optional<float> to = pointer.along(grip_.position, grip_.axis);
    moved_ = from && to ? *to - *from : moved_;

    const bool snaps = (grip_.on_grid || settings.snapping) != pointer.control;
    const float step = snaps ? settings.steps.move : 0;
    float length = snapped(start + (moved_ * grip_.rate), step);
    // A face that is square to the world's axes lands on the grid. Any other snaps its length.
    if (const Vec3 slant = glm::abs(grip_.axis);
        grip_.kind == Grip::Kind::face && std::max({slant.x, slant.y, slant.z}) > 0.99999F) {
        const float level = glm::dot(grip_.position, grip_.axis);
        length = start + ((snapped(level + moved_, step) - level) * grip_.rate);
    }
    const float shortest = std::min(start, std::max(step * grip_.rate, shortest_length));
    length = snapped(length < shortest_length ? std::max(shortest, shortest_length) : length, finest_length);
    caption_ = metres_text(length);
    return length;
}

Result<> GripDrag::move_face(Edit& edit, const ToolPointer& pointer, const ToolSettings& settings) {
    const Vec3 along = glm::abs(grip_.face);
    const Vec3 size = start_vector(grip_.path);
    const float start = glm::dot(size, along);
    const float length = length_at(pointer, start, settings);
    const Vec3 shift = grip_.face * ((length - start) / 2);

    const auto move = [&](const Entity& entity, const FieldPath& path, const Vec3& from, const Vec3& way) {
        const Vec3 moved = snapped(from + way, finest_length / 10);
        return edit.set(entity, path,
                        encode(glm::mix(moved, from, glm::lessThan(glm::abs(way), Vec3{1e-6F}))));
    };
    return edit.set(grip_.entity, grip_.path, encode(glm::mix(size, Vec3{length}, glm::bvec3{along})))
        .and_then([&] {
            const Pose pose = decode_pose(fields_);
            return grip_.center.empty()
                       ? move(grip_.entity, {"position"}, pose.position, glm::mat3{to_matrix(pose)} * shift)
                       : move(grip_.entity, grip_.center, start_vector(grip_.center), shift);
        })
        .and_then([&] {
            return for_all(anchors_, [&](const Anchor& anchor) {
                return anchor.entity ? move(anchor.entity, anchor.path, anchor.start, -shift) : Result<>{};
            });
        });
}

Value GripDrag::direction_at(const ToolPointer& pointer, const SnapSteps& steps) const {
    // The tip stays on a sphere, on the side where it started.
    const Ray& ray = pointer.ray;
    const float radius = glm::distance(grip_.position, grip_.origin);
    const Vec3 closest = ray.at(glm::dot(grip_.origin - ray.origin, ray.direction)) - grip_.origin;
    const float depth = std::sqrt(std::max((radius * radius) - glm::dot(closest, closest), 0.0F));
    const Vec3 arm = closest + (ray.direction *
                                std::copysign(depth, glm::dot(grip_.position - grip_.origin, ray.direction)));
    const Vec3 angles = to_euler_angles(look_rotation(grip_.entity.read_transform().to_local_direction(arm)));
    const float length = glm::length(start_vector(grip_.path));
    return encode(
        snapped(from_euler_angles(snapped(angles, steps.angle)) * Vec3{0, 0, length > 0 ? -length : -1},
                finest_length));
}

Value GripDrag::angle_at(const ToolPointer& pointer, const SnapSteps& steps) {
    if (const std::optional<Vec3> point = pointer.on_plane(grip_.origin, grip_.axis)) {
        const Vec3 arm = *point - grip_.origin;
        moved_ += glm::degrees(std::atan2(glm::dot(glm::cross(arm_, arm), grip_.axis), glm::dot(arm_, arm)));
        arm_ = arm;
    }
    const float start = field_at(fields_, grip_.path).as_float().value_or(0);
    const Value degrees =
        Value::number(std::clamp(snapped(start + (moved_ * grip_.rate), steps.angle > 0 ? steps.angle : 0.1F),
                                 grip_.minimum, grip_.maximum));
    caption_ = to_json_line(degrees) + "°";
    return degrees;
}

Value GripDrag::list_with_item_at(const ToolPointer& pointer, const SnapSteps& steps) const {
    // The item moves over the ground, unless the view is nearly level.
    const Vec3 normal = std::abs(pressed_.ray.direction.y) > 0.15F ? Vec3{0, 1, 0} : pressed_.ray.direction;
    const Vec3 from = pressed_.on_plane(grip_.position, normal).value_or(grip_.position);
    const Vec3 way = pointer.on_plane(grip_.position, normal).value_or(from) - from;
    const Vec3 free = grip_.position + way;
    const Vec3 position =
        glm::mix(snapped(free, steps.move), free, glm::lessThan(glm::abs(way), Vec3{1e-4F}));

    std::vector<Value> items{std::from_range, field_at(fields_, grip_.path).items()};
    items.insert(items.begin() + static_cast<std::ptrdiff_t>(std::min(grip_.index, items.size())),
                 encode(snapped(Vec3{invert(matrix_).value_or(Mat4{1}) * Vec4{position, 1}}, finest_length)));
    return Value::array(items);
}

}  // namespace tenon
