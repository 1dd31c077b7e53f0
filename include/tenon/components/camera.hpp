// The camera component.
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/plugin.hpp>

namespace tenon {

/// The viewpoint from which the game is rendered. It looks along its entity's forward axis, -Z, and ignores
/// the entity's scale.
class Camera : public ComponentPlugin {
public:
    float field_of_view = 60;  ///< The vertical field of view, in degrees.
    float near_plane = 0.1F;   ///< Metres. The smaller it is, the sooner distant surfaces flicker.
    float far_plane = 1000;    ///< Metres.

    /// The active camera with the highest priority is used. If several have the same priority, the oldest is
    /// used.
    int priority = 0;

    TENON_BUILT_IN_ATTRIBUTES(field_of_view, near_plane, far_plane, priority)
    static void describe(Description<Camera>& description);

    /// Returns the camera from which the game is rendered, or null if there is none.
    [[nodiscard]] static Camera* current(const World& world);

    /// Returns the same camera as current(), without marking it as changed.
    [[nodiscard]] static const Camera* read_current(const World& world);

    // Pixel coordinates are the same as in Input::mouse_position().

    /// Returns the ray through a pixel, in world space. The ray starts on the near plane.
    [[nodiscard]] Ray ray_through(const Vec2& pixel) const;

    /// Converts a point in world space to pixel coordinates, which may be outside the screen. Returns nothing
    /// for a point behind the camera.
    [[nodiscard]] std::optional<Vec2> to_screen(const Vec3& point) const;
};

}  // namespace tenon
