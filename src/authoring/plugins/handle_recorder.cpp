#include "authoring/plugins/handle_recorder.hpp"

#include "authoring/scene_view/screen_space.hpp"

#include <tenon/pose.hpp>
#include <tenon/snapping.hpp>

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace tenon {

const std::vector<AttributePlace>& HandleRecorder::places() {
    return places_ ? *places_ : places_.emplace(attribute_places(*plugin_, *type_));
}

FieldPath HandleRecorder::path_of(const AttributePlace& place) const {
    FieldPath path{type_->code.is_kind ? "kind" : "components", type_->schema->name};
    path.append_range(place.path);
    return path;
}

FieldPath HandleRecorder::path_of(const void* address, ValueKind kind) {
    const auto place = std::ranges::find_if(
        places(), [&](const AttributePlace& each) { return each.address == address && each.kind == kind; });
    return place != places().end() ? path_of(*place) : FieldPath{};
}

Vec3 HandleRecorder::unit_along(const Vec3& direction, bool ignores_scale) const {
    const Vec3 unit = glm::normalize(direction);
    return ignores_scale ? plugin_->transform().to_world_direction(unit) : glm::mat3{matrix_} * unit;
}

void HandleRecorder::add_dot(const Vec3& position, Color tint, FieldPath path) {
    if (is_finite(in_world(position))) {
        result_->dots.push_back({.entity = plugin_->entity(),
                                 .position = in_world(position),
                                 .tint = tint,
                                 .path = std::move(path)});
    }
}

void HandleRecorder::add_grip(Grip grip) {
    if (!grip.path.empty() && is_finite(grip.position + grip.axis) && std::isfinite(grip.rate)) {
        grip.entity = plugin_->entity();
        result_->grips.push_back(std::move(grip));
    }
}

void HandleRecorder::add_length_grip(Grip grip, const Vec3& origin, const Vec3& unit, float reach) {
    grip.position = origin + (unit * reach);
    grip.axis = glm::normalize(unit);
    grip.rate /= glm::length(unit);
    add_grip(std::move(grip));
}

void HandleRecorder::icon(std::string_view name, Color tint) {
    result_->icons.push_back(
        {.entity = plugin_->entity(), .name = std::string{name}, .tint = tint, .position = matrix_[3]});
}

void HandleRecorder::points(std::span<const Vec3> positions, Color tint) {
    for (const Vec3& position : positions) {
        add_dot(position, tint, {});
    }
}

void HandleRecorder::polyline(std::span<const Vec3> positions, LineStyle style) {
    result_->add_line(matrix_, positions, style);
}

void HandleRecorder::handle(const Vec3& attribute, Color tint) {
    if (FieldPath path = path_of(&attribute, ValueKind::vec3); !path.empty()) {
        add_dot(attribute, tint, std::move(path));
    }
}

void HandleRecorder::handle_named(std::string_view attribute, Color tint) {
    for (const AttributePlace& place : places()) {
        if (place.kind == ValueKind::vec3 && place.path.size() == 1 && place.path[0] == attribute) {
            add_dot(place.vector, tint, path_of(place));
        }
    }
}

void HandleRecorder::box(const Vec3& size, const BoxHandle& options) {
    const Vec3 center = options.center != nullptr ? *options.center : Vec3{0};
    result_->add_box(glm::scale(glm::translate(matrix_, center), size), options.tint);
    const FieldPath center_path = path_of(options.center, ValueKind::vec3);
    for (int axis = 0; axis < 3; ++axis) {
        if (!options.axes[axis] || (options.center != nullptr && center_path.empty())) {
            continue;
        }
        const Vec3 normal = glm::mat3{1}[axis];
        for (const Vec3& face : {normal, -normal}) {
            add_length_grip({.kind = Grip::Kind::face,
                             .path = path_of(&size, ValueKind::vec3),
                             .tint = options.tint,
                             .on_grid = options.on_grid,
                             .face = face,
                             .center = center_path},
                            in_world(center), unit_along(face, false), size[axis] / 2);
        }
        if (options.on_grid && options.center == nullptr) {
            result_->labels.push_back({.position = in_world((Vec3{1, -1, 1} * (1.0F - normal)) * size / 2.0F),
                                       .text = metres_text(size[axis] * glm::length(matrix_[axis]))});
        }
    }
}

void HandleRecorder::radius(const float& radius, const RadiusHandle& options) {
    const bool is_sphere = options.axis == Vec3{0};
    const glm::mat3 axes = is_sphere ? glm::mat3{1} : glm::mat3_cast(look_rotation(options.axis));
    const Vec3 center = in_world(options.center);
    const auto unit = [&](int axis) { return unit_along(axes[axis % 3], options.ignores_scale); };
    for (int axis = 0; axis < (is_sphere ? 3 : 1); ++axis) {
        result_->add_line(Mat4{1}, circle(center, unit(axis) * radius, unit(axis + 1) * radius),
                          {.color = options.tint});
    }
    const Grip grip{.path = path_of(&radius, ValueKind::float32), .tint = options.tint};
    for (int axis = 0; axis < (is_sphere ? 3 : 2); ++axis) {
        add_length_grip(grip, center, unit(axis), radius);
        add_length_grip(grip, center, -unit(axis), radius);
    }
}

void HandleRecorder::length(const float& length, const LengthHandle& options) {
    const Vec3 origin = in_world(options.origin);
    const Vec3 unit = unit_along(options.direction, options.ignores_scale);
    const Grip grip{.path = path_of(&length, ValueKind::float32),
                    .tint = options.tint,
                    .rate = options.is_centred ? 2.0F : 1.0F,
                    .on_grid = options.on_grid};
    const float reach = length / grip.rate;
    result_->add_line(Mat4{1}, std::array{origin - (unit * (length - reach)), origin + (unit * reach)},
                      {.color = options.tint});
    add_length_grip(grip, origin, unit, reach);
    if (options.is_centred) {
        add_length_grip(grip, origin, -unit, reach);
    }
    if (options.on_grid) {
        result_->labels.push_back({.position = origin + (unit * (reach - (length / 2))),
                                   .text = metres_text(length * glm::length(unit))});
    }
}

void HandleRecorder::direction(const Vec3& direction, const DirectionHandle& options) {
    const Vec3 origin = in_world(options.origin);
    const Vec3 arm = unit_along(direction != Vec3{0} ? direction : Vec3{0, 1, 0}, true) * options.length;
    const glm::mat3 axes = glm::mat3_cast(look_rotation(arm)) * (0.06F * options.length);
    result_->add_line(Mat4{1}, std::array{origin, origin + arm}, {.color = options.tint});
    for (const Vec3& barb : circle(origin + (arm * 0.8F), axes[0], axes[1], 4)) {
        result_->add_line(Mat4{1}, std::array{barb, origin + arm}, {.color = options.tint});
    }
    add_grip({.kind = Grip::Kind::direction,
              .path = path_of(&direction, ValueKind::vec3),
              .tint = options.tint,
              .position = origin + arm,
              .origin = origin});
}

void HandleRecorder::angle(const float& degrees, const AngleHandle& options) {
    const Vec3 origin = in_world(options.origin);
    const Vec3 axis = unit_along(options.axis, true);
    const Vec3 arm = unit_along(options.from, true) * options.radius;
    const float rate = options.is_centred ? 2 : 1;
    const float last = std::clamp(degrees, -360.0F, 360.0F) / rate;
    std::vector arc{origin};
    constexpr int segments = 48;
    for (int index = 0; index <= segments; ++index) {
        const float turn =
            std::lerp(options.is_centred ? -last : 0, last, static_cast<float>(index) / segments);
        arc.push_back(origin + (glm::angleAxis(glm::radians(turn), axis) * arm));
    }
    result_->add_line(Mat4{1}, arc, {.color = options.tint, .closed = true});
    Grip grip{.kind = Grip::Kind::angle,
              .path = path_of(&degrees, ValueKind::float32),
              .tint = options.tint,
              .position = arc.back(),
              .origin = origin,
              .axis = axis,
              .rate = rate,
              .minimum = options.minimum,
              .maximum = std::max(options.minimum, options.maximum)};
    add_grip(grip);
    if (options.is_centred) {
        grip.position = arc[1];
        grip.axis = -axis;
        add_grip(grip);
    }
}

void HandleRecorder::insertion(const std::vector<Vec3>& list, std::size_t index, const Vec3& position) {
    add_grip({.kind = Grip::Kind::insertion,
              .path = path_of(&list, ValueKind::list),
              .position = in_world(position),
              .index = std::min(index, list.size())});
}

}  // namespace tenon
