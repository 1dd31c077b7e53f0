// Converts the pointer's movement while it drags a handle into a motion, for an entity, a point or anything
// else.
#pragma once

#include "authoring/scene_view/gizmo.hpp"

#include <string>

namespace tenon {

/// A step of 0 disables snapping.
struct SnapSteps {
    float move = 0;   ///< Metres. World axes snap to a grid, and other axes to steps from the start.
    float angle = 0;  ///< Degrees.
    float scale = 0;  ///< The step of the scale factor.

    bool operator==(const SnapSteps&) const = default;
};

/// The motion since the start of the drag. Only the members for the gizmo's tool differ from their defaults.
struct GizmoMotion {
    Vec3 offset{0};
    Vec3 turn_axis{0, 1, 0};  ///< A unit vector in world space.
    float degrees = 0;        ///< Anticlockwise as seen from the axis's tip, and not limited to one turn.
    Vec3 factors{1};          ///< Along the gizmo's axes.

    [[nodiscard]] Quat turn() const { return glm::angleAxis(glm::radians(degrees), turn_axis); }
};

class GizmoDrag {
public:
    GizmoDrag(const Gizmo& gizmo, const View& view, Handle handle, const Vec2& pixel);

    /// If the pointer has no valid position, such as beyond the horizon, the motion stays unchanged.
    void follow(const Vec2& pixel, const SnapSteps& steps);

    /// Moves the origin as near to `target` as the handle allows.
    void move_to(const Vec3& target);

    [[nodiscard]] const Gizmo& start() const { return gizmo_; }
    [[nodiscard]] Handle handle() const { return handle_; }
    [[nodiscard]] const GizmoMotion& motion() const { return motion_; }

    /// Returns `point` transformed by the motion.
    [[nodiscard]] Vec3 moved(const Vec3& point) const;

    /// Returns the outline of the sector that a ring has swept, or no points for other handles.
    [[nodiscard]] std::vector<Vec3> sector() const;

    /// Returns a short description of the motion, such as "X 1.5 m" or "45°".
    [[nodiscard]] std::string caption() const;

private:
    [[nodiscard]] bool affects(int index) const;
    [[nodiscard]] std::optional<Vec3> point_under(const Vec2& pixel) const;
    [[nodiscard]] Vec2 on_screen(const Vec3& point, const Vec3& direction) const;
    void follow_move(const Vec2& pixel, float step);
    void follow_turn(const Vec2& way, float step);
    void follow_scale(const Vec2& way, float step);

    Gizmo gizmo_;
    View view_;
    Handle handle_;
    Vec2 pressed_;
    float pixel_;  // The size of a pixel in metres.
    Vec3 grabbed_;
    GizmoMotion motion_;
};

}  // namespace tenon
