#include <tenon/debug_draw.hpp>

namespace tenon {

void DebugDraw::line(const Vec3& from, const Vec3& to, const Color& color, float seconds) {
    if (constexpr std::size_t most_lines = 100'000; lines_.size() < most_lines) {
        lines_.push_back({.from = from, .to = to, .color = color, .seconds_left = seconds > 0 ? seconds : 0});
    }
}

void DebugDraw::box(const Vec3& center, const Vec3& size, const Color& color, float seconds) {
    for (int edge = 0; edge < 12; ++edge) {
        const int axis = edge / 4;
        Vec3 from = -size / 2.0F;
        from[(axis + 1) % 3] *= edge % 2 == 0 ? 1.0F : -1.0F;
        from[(axis + 2) % 3] *= edge % 4 < 2 ? 1.0F : -1.0F;
        Vec3 to = from;
        to[axis] = -to[axis];
        line(center + from, center + to, color, seconds);
    }
}

void DebugDraw::sphere(const Vec3& center, float radius, const Color& color, float seconds) {
    constexpr int segments = 24;
    for (int axis = 0; axis < 3; ++axis) {
        const auto point = [&](int step) {
            const float angle = glm::radians(360.0F * static_cast<float>(step) / segments);
            Vec3 offset{0};
            offset[axis] = std::cos(angle);
            offset[(axis + 1) % 3] = std::sin(angle);
            return center + offset * radius;
        };
        for (int step = 0; step < segments; ++step) {
            line(point(step), point(step + 1), color, seconds);
        }
    }
}

void DebugDraw::age(float seconds) {
    std::erase_if(lines_, [seconds](Line& line) { return (line.seconds_left -= seconds) <= 0; });
}

}  // namespace tenon
