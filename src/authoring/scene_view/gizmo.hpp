// The move, rotate and scale handles, as screen-space shapes. Drawing and hit testing use the same shapes. A
// gizmo is attached to a point, and does not depend on entities.
#pragma once

#include "authoring/scene_view/screen_space.hpp"

#include <cstdint>

namespace tenon {

/// `pan` and `handles` have no gizmo. With `handles`, nothing is in the way of the selection's own handles.
enum class Tool : std::uint8_t { pan, move, rotate, scale, handles };

struct Gizmo {
    Tool tool = Tool::move;
    Vec3 origin{0};
    glm::mat3 axes{1};  ///< Orthogonal unit vectors. They may be mirrored.
};

struct Handle {
    enum class Kind : std::uint8_t {
        axis,    ///< A move arrow, a rotation ring or a scale arm.
        plane,   ///< The plane perpendicular to `axis`.
        free,    ///< The centre: a move in the view plane, a trackball, or uniform scaling.
        screen,  ///< The ring around the view direction.
    };

    Kind kind = Kind::free;
    int axis = 0;

    bool operator==(const Handle&) const = default;
};

/// The length of an arm in pixels, at any distance from the camera.
inline constexpr float gizmo_size = 96;

struct HandleShape {
    struct Face {
        std::vector<Vec2> corners;  ///< A convex polygon.
        float brightness = 1;
    };

    Handle handle;
    std::vector<std::pair<Vec2, Vec2>> lines;
    std::vector<Face> faces;
    bool solid = true;  ///< If false, the faces are transparent.
    Vec2 grip{0};       ///< A pixel at which the handle can be grabbed.
};

/// Returns the shapes, farthest first. Omits handles that point at the camera or are seen edge-on. `stretch`
/// lengthens the arms of a scale gizmo.
[[nodiscard]] std::vector<HandleShape> handle_shapes(const Gizmo& gizmo, const View& view,
                                                     const Vec3& stretch = Vec3{1});

[[nodiscard]] std::optional<Handle> handle_at(const Gizmo& gizmo, const View& view, const Vec2& pixel);

/// Returns the line segments of the part of a rotation ring that faces the camera.
[[nodiscard]] std::vector<std::pair<Vec3, Vec3>> ring_of(const Gizmo& gizmo, const View& view, Handle handle);

}  // namespace tenon
