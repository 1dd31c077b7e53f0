// A ribbon that follows a moving entity. It belongs to the package tenon.effects.
#pragma once

#include <tenon/curve.hpp>
#include <tenon/effects/effect.hpp>

#include <algorithm>
#include <vector>

namespace tenon::effects {

/// Draws a ribbon along the way that its entity has just moved, during play.
class Trail : public Effect {
public:
    /// A place where the entity was.
    struct Point {
        Vec3 position{0};
        double time = 0;
        bool follows_gap = false;  ///< Whether the trail was not emitting just before this point.

        TENON_ATTRIBUTES(position, time, follows_gap)
    };

    bool emitting = true;
    float lifetime = 0.5F;      ///< The seconds for which a point of the trail lasts.
    float width = 0.2F;         ///< Metres.
    float min_distance = 0.1F;  ///< The metres that the entity must move before a point is added.

    // These run from 0 at the entity to 1 at the end of a point's life.
    Curve width_over_life{.keys = {{.time = 0, .value = 1}, {.time = 1, .value = 0}}};
    Gradient color_over_life;

    TENON_ATTRIBUTES(emitting, lifetime, width, min_distance, width_over_life, color_over_life, texture,
                     color, blend, lit, brightness, material, shader_parameters, render_layer)
    TENON_STATE(points_, has_gap_)

    static void describe(Description<Trail>& type);

    /// Removes the trail. Call it after teleporting the entity.
    void clear() { points_.clear(); }

    /// Returns the trail in world space, oldest first.
    [[nodiscard]] const std::vector<Point>& points() const { return points_; }

    void on_disable() override { has_gap_ = true; }
    void on_represent(EditorRepresentation& view) const override { view.icon("wind"); }

    /// Adds the entity's position, and removes old points. The package calls it at the end of each frame.
    void follow_entity() {
        const double now = world().time();
        const auto is_alive = [&](const Point& point) { return now - point.time < lifetime; };
        const auto first_alive = std::ranges::find_if(points_, is_alive);

        // The newest dead point stays, so that the end of the trail can shrink smoothly towards the next one.
        const bool keeps_one = first_alive != points_.begin() && first_alive != points_.end();
        points_.erase(points_.begin(), first_alive - (keeps_one ? 1 : 0));
        if (!emitting) {
            has_gap_ = true;
            return;
        }
        const Point here{entity().read_transform().world_position(), now, has_gap_};
        has_gap_ = false;
        if (!here.follows_gap && !points_.empty() && points_.back().position == here.position) {
            return;
        }
        // The last point follows the entity until it is far enough from the one before.
        const bool is_close =
            !here.follows_gap && points_.size() >= 2 && !points_.back().follows_gap &&
            glm::distance(points_.back().position, points_[points_.size() - 2].position) < min_distance;
        (is_close ? points_.back() : points_.emplace_back()) = here;
    }

private:
    std::vector<Point> points_;
    bool has_gap_ = false;
};

}  // namespace tenon::effects
