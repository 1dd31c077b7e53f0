// Debug lines, which are drawn over the game in the Game view, the Scene view and the player. They are
// visible through other objects.
#pragma once

#include <tenon/math.hpp>

#include <span>
#include <vector>

namespace tenon {

/// Draws lines and wireframe shapes in world space. Get it from `world().debug()`. Each shape stays for
/// `seconds` of game time, and at least for the current frame.
class DebugDraw {
public:
    struct Line {
        Vec3 from{0};
        Vec3 to{0};
        Color color;
        float seconds_left = 0;
    };

    void line(const Vec3& from, const Vec3& to, const Color& color = {}, float seconds = 0);

    /// Draws an axis-aligned box. `size` is its full size.
    void box(const Vec3& center, const Vec3& size, const Color& color = {}, float seconds = 0);
    void sphere(const Vec3& center, float radius, const Color& color = {}, float seconds = 0);

    /// Returns the lines of all shapes that have not expired.
    [[nodiscard]] std::span<const Line> lines() const { return lines_; }

private:
    friend class LiveWorld;

    void age(float seconds);

    std::vector<Line> lines_;
};

}  // namespace tenon
