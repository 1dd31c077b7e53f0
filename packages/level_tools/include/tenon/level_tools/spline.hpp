// A curve through points. It belongs to the package tenon.level_tools.
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/editor_handles.hpp>
#include <tenon/plugin.hpp>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <vector>

namespace tenon::level_tools {

/// A component that follows the edits of the Spline on its entity.
class SplineUser {
public:
    virtual void on_spline_edited() = 0;

protected:
    ~SplineUser() = default;
};

/// A centripetal Catmull-Rom curve, which passes through its points and makes no loops between them. Its
/// functions work in world space, and a distance is metres along the curve from its first point.
class Spline : public ComponentPlugin {
public:
    std::vector<Vec3> points{{0, 0, 0}, {0, 0, -4}};  ///< In the entity's space.
    bool closed = false;
    bool smooth = true;  ///< If false, the points are joined by straight lines.

    TENON_ATTRIBUTES(points, closed, smooth)
    static void describe(Description<Spline>& type);

    [[nodiscard]] float length() const { return samples().back().distance; }

    /// A distance past either end wraps around on a closed curve, and stops at that end on an open one.
    [[nodiscard]] Vec3 position_at(float distance) const {
        const std::vector<Sample>& all = samples();
        const float total = all.back().distance;
        if (!(total > 0) || !std::isfinite(distance)) {
            return all.front().position;
        }
        distance =
            closed ? distance - (total * std::floor(distance / total)) : std::clamp(distance, 0.0F, total);
        const auto to = std::clamp(std::ranges::lower_bound(all, distance, {}, &Sample::distance),
                                   all.begin() + 1, all.end() - 1);
        const Sample& from = *std::prev(to);
        return glm::mix(from.position, to->position,
                        (distance - from.distance) / (to->distance - from.distance));
    }

    /// Returns a unit vector along the curve.
    [[nodiscard]] Vec3 direction_at(float distance) const {
        const float reach = std::min(0.25F, length() / 50);
        distance = closed ? distance : std::clamp(distance, 0.0F, length());
        const Vec3 way = position_at(distance + reach) - position_at(distance - reach);
        return glm::length(way) > 0 ? glm::normalize(way) : transform().forward();
    }

    /// Returns the distance at which the curve comes nearest to a position.
    [[nodiscard]] float distance_nearest(const Vec3& position) const {
        float nearest = 0;
        float least = HUGE_VALF;
        for (const auto& [from, to] : std::views::pairwise(samples())) {
            const Vec3 way = to.position - from.position;
            const float share =
                std::clamp(glm::dot(position - from.position, way) / glm::dot(way, way), 0.0F, 1.0F);
            if (const float gap = glm::distance(from.position + (way * share), position); gap < least) {
                least = gap;
                nearest = std::lerp(from.distance, to.distance, share);
            }
        }
        return nearest;
    }

    void on_editor_changed(std::string_view /*attribute*/) override {
        for (SplineUser* user : entity().get_all<SplineUser>()) {
            user->on_spline_edited();
        }
    }

    void on_represent(EditorRepresentation& view) const override {
        view.icon("bezier-curve", tint);
        view.polyline(curve(), {.color = tint});
    }

    void on_handles(EditorHandles& handles) const override {
        for (const Vec3& point : points) {
            handles.handle(point, tint);
        }
        for (std::size_t span = 0; span < span_count(); ++span) {
            handles.insertion(points, span + 1, point_in(span, 0.5F));
        }
        if (!closed && span_count() > 0) {  // These two extend it.
            const std::size_t last = points.size() - 1;
            handles.insertion(points, 0, glm::mix(points[1], points[0], 1.25F));
            handles.insertion(points, last + 1, glm::mix(points[last - 1], points[last], 1.25F));
        }
    }

private:
    static constexpr Color tint{.r = 0.95F, .g = 0.5F, .b = 0.9F};

    struct Sample {
        Vec3 position{0};
        float distance = 0;
    };

    [[nodiscard]] std::size_t span_count() const {
        return points.size() < 2 ? 0 : points.size() - (closed ? 0 : 1);
    }

    /// Returns a point in the entity's space, from 0 at the start of a span to 1 at its end.
    [[nodiscard]] Vec3 point_in(std::size_t span, float share) const {
        const std::size_t count = points.size();
        const Vec3& from = points[span];
        const Vec3& to = points[(span + 1) % count];
        if (!smooth) {
            return glm::mix(from, to, share);
        }
        const Vec3 before = closed || span > 0 ? points[(span + count - 1) % count] : (2.0F * from) - to;
        const Vec3 after = closed || span + 2 < count ? points[(span + 2) % count] : (2.0F * to) - from;
        const auto knot = [](const Vec3& a, const Vec3& b) {
            return std::sqrt(std::max(glm::distance(a, b), 1e-6F));
        };
        const auto slope = [&](const Vec3& a, const Vec3& b, const Vec3& c) {
            return (((b - a) / knot(a, b)) - ((c - a) / (knot(a, b) + knot(b, c))) + ((c - b) / knot(b, c))) *
                   knot(from, to);
        };
        const float rest = 1 - share;
        return glm::mix(from, to, share * share * (3 - (2 * share))) +
               (((slope(before, from, to) * rest) - (slope(from, to, after) * share)) * (share * rest));
    }

    /// Returns the curve as short lines, in the entity's space.
    [[nodiscard]] std::vector<Vec3> curve() const {
        std::vector<Vec3> line{points.empty() ? Vec3{0} : points.front()};
        const int pieces = smooth ? 32 : 1;
        for (std::size_t span = 0; span < span_count(); ++span) {
            for (int piece = 1; piece <= pieces; ++piece) {
                line.push_back(point_in(span, static_cast<float>(piece) / static_cast<float>(pieces)));
            }
        }
        return line;
    }

    /// It is never empty, and the distances increase.
    [[nodiscard]] const std::vector<Sample>& samples() const {
        const Mat4 matrix = transform().world_matrix();
        if (samples_.empty() || sampled_ != std::tie(points, closed, smooth, matrix)) {
            sampled_ = {points, closed, smooth, matrix};
            samples_.clear();
            for (const Vec3& point : curve()) {
                const Vec3 position = matrix * Vec4{point, 1};
                const float distance =
                    samples_.empty()
                        ? 0
                        : samples_.back().distance + glm::distance(samples_.back().position, position);
                if (samples_.empty() || (distance > samples_.back().distance && std::isfinite(distance))) {
                    samples_.push_back({position, distance});
                }
            }
        }
        return samples_;
    }

    mutable std::tuple<std::vector<Vec3>, bool, bool, Mat4> sampled_;  // What `samples_` was made from.
    mutable std::vector<Sample> samples_;
};

}  // namespace tenon::level_tools
