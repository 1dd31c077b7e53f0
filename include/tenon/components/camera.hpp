// What the game is seen through. It looks along its entity's forward axis, -Z; scale plays no part.
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/plugin.hpp>

namespace tenon {

class Camera : public ComponentPlugin {
public:
    float field_of_view = 60;  ///< Degrees, from the top of the picture to the bottom.
    float near_plane = 0.1F;   ///< Metres. The smaller it is, the sooner distant surfaces flicker.
    float far_plane = 1000;    ///< Metres.

    /// Of the active cameras, the one with the highest priority is used; of several, the oldest.
    int priority = 0;

    TENON_BUILT_IN_ATTRIBUTES(field_of_view, near_plane, far_plane, priority)
    static void describe(Description<Camera>& description);

    /// The one that the game is seen through, or null.
    [[nodiscard]] static Camera* current(const World& world);

    /// Likewise, without marking it as changed.
    [[nodiscard]] static const Camera* read_current(const World& world);

    // Pixels count as in Input::mouse_position().

    /// It starts on the near plane.
    [[nodiscard]] Ray ray_through(const Vec2& pixel) const;

    /// Empty for a point behind the camera. It may lie outside the picture.
    [[nodiscard]] std::optional<Vec2> to_screen(const Vec3& point) const;
};

}  // namespace tenon
