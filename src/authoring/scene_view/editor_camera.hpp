// The Scene view's camera. It looks at a pivot from a distance, and stays upright.
#pragma once

#include "document/json/value.hpp"
#include "render/view/view.hpp"

namespace tenon {

class EditorCamera {
public:
    /// Reads a value that to_value() returned. Returns nothing for any other value.
    [[nodiscard]] static std::optional<EditorCamera> from_value(const Value& value);
    [[nodiscard]] Value to_value() const;

    /// Objects at the pivot appear the same size in both projections.
    [[nodiscard]] View view(PixelSize size) const;

    [[nodiscard]] Vec3 position() const { return pivot_ - forward() * distance_; }
    [[nodiscard]] Quat rotation() const { return from_euler_angles({pitch_, yaw_, 0}); }
    [[nodiscard]] Vec3 forward() const { return rotation() * Vec3{0, 0, -1}; }
    [[nodiscard]] Vec3 pivot() const { return pivot_; }
    [[nodiscard]] float distance() const { return distance_; }

    [[nodiscard]] bool orthographic() const { return orthographic_; }
    void set_orthographic(bool orthographic) { orthographic_ = orthographic; }

    /// Sets the camera's position and rotation, and puts the pivot `pivot_distance` in front of it.
    void place(const Vec3& position, const Quat& rotation, float pivot_distance);

    /// Orbits to the side of the pivot that the unit vector `side` points to.
    void look_from(const Vec3& side);

    // These rotate by degrees to the right and down: orbit() around the pivot, and turn() in place.
    void orbit(const Vec2& degrees);
    void turn(const Vec2& degrees);

    /// Drags the point at the pivot right and down, by fractions of the view's height.
    void pan(const Vec2& shares);

    /// Moves by `offset` metres along the camera's own axes.
    void fly(const Vec3& offset);

    /// Positive steps move towards the pivot.
    void zoom(float steps);
    void frame(const Bounds& bounds, PixelSize size);

    bool operator==(const EditorCamera&) const = default;

private:
    [[nodiscard]] float height_at_pivot() const;
    void set_pivot(const Vec3& pivot);
    void set_distance(float distance);

    Vec3 pivot_{0};
    float pitch_ = -20;
    float yaw_ = 0;
    float distance_ = 10;
    bool orthographic_ = false;
};

}  // namespace tenon
