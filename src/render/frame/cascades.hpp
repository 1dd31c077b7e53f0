// Fits the sun's shadow cascades to the view. Each shadow map covers one slice of the view. Nearer slices are
// thinner, so shadows are sharpest where they appear largest. Does not need OpenGL.
#pragma once

#include "render/view/quality.hpp"
#include "render/view/view.hpp"

#include <vector>

namespace tenon {

struct Cascade {
    Mat4 world_to_clip{1};
    Vec2 low{0};  ///< `low` and `high` are the corners of the map, in the sun's space.
    Vec2 high{0};
    float texel_size = 0;  ///< In metres.
    float end = 0;         ///< The far end of the slice, in metres along the camera's axis.
};

struct ShadowScene {
    Mat4 world_to_sun{1};
    Bounds casters;    ///< The bounding box of the shadow casters, in world space.
    Bounds receivers;  ///< The bounding box of the visible objects.
    float distance = 0;
};

/// Fits each map to the area of its slice where shadows can fall. Returns no cascades if there can be no
/// shadows.
[[nodiscard]] std::vector<Cascade> fit_cascades(const ShadowScene& scene, const View& view,
                                                const QualityLimits& limits);

}  // namespace tenon
