#include "physics/kinds/soft_body_reset.hpp"
#include "physics/limits.hpp"

#include <tenon/components/rope.hpp>
#include <tenon/editor_representation.hpp>
#include <tenon/geometry.hpp>
#include <tenon/physics.hpp>
#include <tenon/pose.hpp>
#include <tenon/registration.hpp>
#include <tenon/text.hpp>

#include <algorithm>
#include <numbers>

namespace tenon {
namespace {

constexpr int most_segments = 500;
constexpr std::uint32_t rope_sides = 8;

/// Points from `start` to `end` along a parabola that dips by `sag` at its middle.
std::vector<Vec3> sagging_line(const Vec3& start, const Vec3& end, const Vec3& sag, int count) {
    std::vector<Vec3> points;
    for (int index = 0; index <= count; ++index) {
        const float share = static_cast<float>(index) / static_cast<float>(count);
        points.push_back(start + ((end - start) * share) + (sag * (4 * share * (1 - share))));
    }
    return points;
}

float length_along(std::span<const Vec3> points) {
    float length = 0;
    for (std::size_t index = 1; index < points.size(); ++index) {
        length += glm::distance(points[index - 1], points[index]);
    }
    return length;
}

/// Returns the points that divide the line into `count` pieces of equal length.
std::vector<Vec3> divided_evenly(std::span<const Vec3> line, int count) {
    const float piece = length_along(line) / static_cast<float>(count);
    std::vector<Vec3> points{line.front()};
    float covered = 0;
    for (std::size_t index = 1; index < line.size(); ++index) {
        const float step = glm::distance(line[index - 1], line[index]);
        while (std::ssize(points) < count && covered + step > piece * static_cast<float>(points.size())) {
            const float share = ((piece * static_cast<float>(points.size())) - covered) / step;
            points.push_back(glm::mix(line[index - 1], line[index], share));
        }
        covered += step;
    }
    points.resize(static_cast<std::size_t>(count) + 1, line.back());
    return points;
}

/// Builds a tube around the points. It closes to a point just beyond each end.
Geometry tube_round(std::span<const Vec3> points, float radius, const Mat4& to_local) {
    Geometry tube;
    Vec3 along{0, -1, 0};
    Vec3 across{1, 0, 0};
    float covered = 0;
    const auto add_ring = [&](const Vec3& centre, float width, float tilt) {
        for (std::uint32_t side = 0; side <= rope_sides; ++side) {
            const float share = static_cast<float>(side) / rope_sides;
            const float angle = 2 * std::numbers::pi_v<float> * share;
            const Vec3 out = (across * std::cos(angle)) + (glm::cross(along, across) * std::sin(angle));
            tube.positions.emplace_back(to_local * Vec4{centre + (out * width), 1});
            tube.normals.emplace_back(to_local * Vec4{out + (along * tilt), 0});
            tube.uvs.emplace_back(share, covered);
        }
    };
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Vec3& before = points[std::max<std::size_t>(index, 1) - 1];
        if (const Vec3 way = points[std::min(index + 1, points.size() - 1)] - before;
            glm::length(way) > 1e-6F) {
            // Use the smallest rotation, so that the tube does not twist.
            across = Quat{along, glm::normalize(way)} * across;
            along = glm::normalize(way);
        }
        covered += glm::distance(before, points[index]);
        if (index == 0) {
            add_ring(points[index] - (along * (radius / 2)), 0, -10);
        }
        add_ring(points[index], radius, 0);
    }
    add_ring(points.back() + (along * (radius / 2)), 0, 10);
    tube.add_grid(static_cast<std::uint32_t>(points.size()) + 2, rope_sides + 1);
    return tube;
}

}  // namespace

void Rope::describe(Description<Rope>& description) {
    description.icon("bezier-curve").shelf(Shelf::entities);
    description.attribute(&Rope::length)
        .at_least(0.01)
        .tooltip("Metres. The rope sags if it is longer than the distance between its ends");
    description.attribute(&Rope::radius).at_least(0.001);
    description.attribute(&Rope::segments)
        .range(1, most_segments)
        .tooltip("More segments bend more smoothly, but are slower to simulate");
    description.attribute(&Rope::mass).at_least(0.001).tooltip("The total mass, in kilograms");
    description.attribute(&Rope::end)
        .tooltip("The far end's starting position, relative to the end entity, or to this entity if there is "
                 "none");
    description.attribute(&Rope::end_entity).tooltip("The entity that a pinned far end follows");
    description.attribute(&Rope::damping).at_least(0).tooltip("How quickly the rope stops swinging");
    description.attribute(&Rope::friction).at_least(0);
    description.attribute(&Rope::layer).range(0, layer_count - 1).step(1);
}

std::vector<float> Rope::make() const {
    return {
        length,  radius,   static_cast<float>(segments), mass, pin_start ? 1.0F : 0.0F, pin_end ? 1.0F : 0.0F,
        damping, friction, static_cast<float>(layer)};
}

Vec3 Rope::far_end() const {
    return (end_entity ? end_entity->transform() : transform()).world_matrix() * Vec4{end, 1};
}

std::vector<Vec3> Rope::laid_out() const {
    const int count = std::clamp(segments, 1, most_segments);
    const Vec3 start = transform().world_position();
    const Vec3 way = far_end() - start;
    const float span = glm::length(way);
    if (!(span < length)) {
        return sagging_line(start, start + (pin_end || span == 0 ? way : way * (length / span)), Vec3{0},
                            count);
    }
    // A slack rope that hangs straight down has to bulge to the side.
    const Vec3 down = std::abs(way.y) > 0.99F * span && span > 0 ? Vec3{1, 0, 0} : Vec3{0, -1, 0};
    float least = 0;
    float most = length;
    for (int halving = 0; halving < 20; ++halving) {
        const float depth = (least + most) / 2;
        (length_along(sagging_line(start, start + way, down * depth, 64)) < length ? least : most) = depth;
    }
    return divided_evenly(sagging_line(start, start + way, down * least, 64), count);
}

std::vector<Vec3> Rope::points() const {
    std::vector<Vec3> simulated = physics().soft_body_vertices(entity());
    return simulated.empty() ? laid_out() : simulated;
}

void Rope::draw() {
    std::vector<Vec3> line = points();
    const std::optional<Mat4> to_local = invert(transform().world_matrix());
    std::vector<Vec3> shape{Vec3{radius}};
    for (const Vec3& point : line) {
        shape.emplace_back(to_local.value_or(Mat4{1}) * Vec4{point, 1});
    }
    if (to_local && std::ranges::all_of(shape, is_finite) && shape != drawn_) {
        drawn_ = std::move(shape);
        set_geometry(tube_round(line, std::max(radius, min_length), *to_local));
    }
}

void Rope::on_attach() {
    if (segments > most_segments && world().playing()) {
        log_warning(
            concat("a rope is limited to ", most_segments, " segments, so it cannot have ", segments));
    }
    draw();
}

void Rope::on_start() {
    simulated_make_ = make();
    last_start_ = transform().world_position();
    SoftBodyDefinition rope{
        .vertex_radius = radius, .friction = friction, .damping = damping, .layer = layer};
    const std::vector<Vec3> line = laid_out();
    const auto count = static_cast<std::uint32_t>(line.size());
    const float piece = std::max(length, min_length) / static_cast<float>(count - 1);
    for (std::uint32_t index = 0; index < count; ++index) {
        rope.vertices.push_back({.position = line[index],
                                 .mass = mass / static_cast<float>(count),
                                 .pinned = (index == 0 && pin_start) || (index + 1 == count && pin_end)});
        if (index > 0) {
            rope.links.push_back({.first = index - 1, .second = index, .length = piece});
        }
    }
    physics().add_soft_body(entity(), std::move(rope));
}

void Rope::on_fixed_update(float /*seconds*/) {
    const Vec3 start = transform().world_position();
    const bool jumped =
        glm::distance(std::exchange(last_start_, start), start) > physics().settings().max_soft_body_step;
    if (jumped && !std::exchange(has_jumped_, true)) {
        log_warning(soft_body_jump_warning);
    }
    if (jumped || !same_settings(make(), simulated_make_)) {
        on_start();
    }
    if (pin_start) {
        physics().move_pinned_vertex(entity(), 0, start);
    }
    if (pin_end) {
        const auto last = static_cast<std::uint32_t>(std::clamp(segments, 1, most_segments));
        physics().move_pinned_vertex(entity(), last, far_end());
    }
}

void Rope::on_late_update(float /*seconds*/) {
    draw();
}

void Rope::on_stop() {
    physics().remove_soft_body(entity());
}

void Rope::on_editor_changed(std::string_view /*attribute*/) {
    draw();
}

/// Draws a line that follows the ends while they are dragged, because the mesh does not.
void Rope::on_represent(EditorRepresentation& representation) const {
    if (const std::optional<Mat4> to_local = invert(transform().world_matrix())) {
        std::vector<Vec3> line = laid_out();
        for (Vec3& point : line) {
            point = *to_local * Vec4{point, 1};
        }
        representation.polyline(line, {.color = {.r = 1, .g = 0.8F, .b = 0.4F, .a = 0.5F}});
    }
    if (!end_entity) {
        representation.handle(end);
    }
}

TENON_KIND(Rope);

}  // namespace tenon
