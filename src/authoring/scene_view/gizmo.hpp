// The handles that move, turn and scale something, as shapes in the picture. What is drawn and what can be
// grabbed are the same shapes. A gizmo sits on a point, and knows nothing of entities.
#pragma once

#include "authoring/scene_view/screen_space.hpp"

#include <cstdint>

namespace tenon {

/// `pan` has no handles.
enum class Tool : std::uint8_t { pan, move, rotate, scale };

struct Gizmo {
    Tool tool = Tool::move;
    Vec3 origin{0};
    glm::mat3 axes{1};  ///< Unit vectors at right angles. They may be mirrored.
};

struct Handle {
    enum class Kind : std::uint8_t {
        axis,    ///< An arrow, a ring or a scale's arm.
        plane,   ///< At a right angle to `axis`.
        free,    ///< The middle: along the picture, a trackball, or all of the scale.
        screen,  ///< The ring about the line of sight.
    };

    Kind kind = Kind::free;
    int axis = 0;

    bool operator==(const Handle&) const = default;
};

/// The length of an arm in pixels, however far off the gizmo is.
inline constexpr float gizmo_size = 96;

struct HandleShape {
    struct Face {
        std::vector<Vec2> corners;  ///< Convex.
        float brightness = 1;
    };

    Handle handle;
    std::vector<std::pair<Vec2, Vec2>> lines;
    std::vector<Face> faces;
    bool solid = true;  ///< Otherwise its faces are see-through.
    Vec2 grip{0};       ///< A pixel at which to take hold of it.
};

/// The farthest first. Handles that point at the camera, or lie edge on, are left out. `stretch` lengthens
/// the arms of a scale gizmo.
[[nodiscard]] std::vector<HandleShape> handle_shapes(const Gizmo& gizmo, const View& view,
                                                     const Vec3& stretch = Vec3{1});

[[nodiscard]] std::optional<Handle> handle_at(const Gizmo& gizmo, const View& view, const Vec2& pixel);

/// The points of a rotate gizmo's ring that face the camera, as pairs that lines join.
[[nodiscard]] std::vector<std::pair<Vec3, Vec3>> ring_of(const Gizmo& gizmo, const View& view, Handle handle);

}  // namespace tenon
