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

    TENON_ATTRIBUTES(field_of_view, near_plane, far_plane, priority)
    static void describe(Description<Camera>& description);
};

}  // namespace tenon
