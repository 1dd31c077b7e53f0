// The Scene view's camera: it looks at a pivot from some distance, and stays upright.
#pragma once

#include "render/view.hpp"

namespace tenon::editor {

class OrbitCamera {
public:
    [[nodiscard]] View view(PixelSize size) const;

    /// Stands and looks as `other` does, with its pivot that far ahead.
    void adopt(const View& other, float pivot_distance);

    /// Degrees to the right and down.
    void orbit(const Vec2& degrees);

    /// Drags what lies at the pivot right and down, by shares of the picture's height.
    void pan(const Vec2& shares);

    /// Positive steps go towards the pivot.
    void zoom(float steps);
    void frame(const Bounds& bounds, PixelSize size);

private:
    [[nodiscard]] Quat rotation() const { return from_euler_angles({pitch_, yaw_, 0}); }
    [[nodiscard]] Lens lens() const;
    void set_distance(float distance);

    Vec3 pivot_{0};
    float pitch_ = -20;
    float yaw_ = 0;
    float distance_ = 10;
};

}  // namespace tenon::editor
