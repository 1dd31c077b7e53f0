#include "drawing/ribbons.hpp"

#include <tenon/effects/line.hpp>
#include <tenon/effects/trail.hpp>

#include <ranges>

namespace tenon::effects {
namespace {

std::vector<Quad> ribbon_of(const Trail& trail, std::span<const Trail::Point> points, double time) {
    std::vector<Quad> ribbon;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Vec3& before = points[index > 0 ? index - 1 : 0].position;
        const Vec3& after = points[std::min(index + 1, points.size() - 1)].position;
        ribbon.push_back({.position = points[index].position,
                          .phase = static_cast<float>(time - points[index].time) / trail.lifetime,
                          .direction = before - after,
                          .size = Vec2{trail.width}});
    }
    // The oldest point may have died, and the trail then ends on the way to the next one.
    if (ribbon.size() > 1 && ribbon[0].phase > 1 && ribbon[1].phase < ribbon[0].phase) {
        const float share = std::min((ribbon[0].phase - 1) / (ribbon[0].phase - ribbon[1].phase), 1.0F);
        ribbon[0].position = glm::mix(ribbon[0].position, ribbon[1].position, share);
    }
    return ribbon;
}

}  // namespace

void draw_trails(const World& world, Looks& looks, SceneCanvas& canvas) {
    world.each<const Trail>([&](Entity /*entity*/, const Trail& trail) {
        const auto are_joined = [](const Trail::Point& /*first*/, const Trail::Point& next) {
            return !next.follows_gap;
        };
        if (trail.points().empty() && !world.playing()) {
            canvas.draw(QuadDraw{.facing = QuadFacing::ribbon, .style = looks.style_of(trail)});
        }
        for (const auto piece : std::views::chunk_by(trail.points(), are_joined)) {
            canvas.draw(QuadDraw{
                .quads = std::make_shared<const std::vector<Quad>>(ribbon_of(trail, piece, canvas.time())),
                .facing = QuadFacing::ribbon,
                .size_over_phase = trail.width_over_life,
                .color_over_phase = trail.color_over_life,
                .style = looks.style_of(trail)});
        }
    });
}

void draw_lines(const World& world, Looks& looks, SceneCanvas& canvas) {
    world.each<const Line>([&](Entity entity, const Line& line) {
        std::vector<Vec3> points = line.points;
        for (Vec3& point : line.world_space ? std::span<Vec3>{} : points) {
            point = entity.read_transform().to_world_point(point);
        }
        canvas.draw(LineDraw{.points = points,
                             .width = line.width,
                             .closed = line.closed,
                             .width_along = line.width_along,
                             .color_along = line.color_along,
                             .style = looks.style_of(line)});
    });
}

}  // namespace tenon::effects
