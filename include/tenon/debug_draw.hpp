// Lines over the picture, in the Game view, the Scene view and the player. They show through other things.
#pragma once

#include <tenon/math.hpp>

#include <span>
#include <vector>

namespace tenon {

/// Each shape lasts for that many seconds of the game's time, and at least for this frame.
class DebugDraw {
public:
    struct Line {
        Vec3 from{0};
        Vec3 to{0};
        Color color;
        float seconds_left = 0;
    };

    void line(const Vec3& from, const Vec3& to, const Color& color = {}, float seconds = 0);
    void box(const Vec3& center, const Vec3& size, const Color& color = {}, float seconds = 0);
    void sphere(const Vec3& center, float radius, const Color& color = {}, float seconds = 0);

    [[nodiscard]] std::span<const Line> lines() const { return lines_; }

private:
    friend class LiveWorld;

    void age(float seconds);

    std::vector<Line> lines_;
};

}  // namespace tenon
