// What the sun's shadow maps cover. Each serves a slice of the view, and the nearer slices are thinner, so
// that shadows are sharpest where they are seen largest. Needs no OpenGL.
#pragma once

#include "render/view/quality.hpp"
#include "render/view/view.hpp"

#include <vector>

namespace tenon {

struct Cascade {
    Mat4 world_to_clip{1};
    Vec2 low{0};  ///< The corners of the map, in the sun's space.
    Vec2 high{0};
    float texel_size = 0;  ///< Metres.
    float end = 0;         ///< Of its slice: metres along the camera's axis.
};

struct ShadowScene {
    Mat4 world_to_sun{1};
    Bounds casters;    ///< In the world.
    Bounds receivers;  ///< Those in view.
    float distance = 0;
};

/// Spends each map on the place where shadows can fall in its slice. Empty if none can anywhere.
[[nodiscard]] std::vector<Cascade> fit_cascades(const ShadowScene& scene, const View& view,
                                                const QualityLimits& limits);

}  // namespace tenon
