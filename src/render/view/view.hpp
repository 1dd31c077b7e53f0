// Builds a View from a camera's transform, its lens and the image size. Does not need OpenGL.
#pragma once

#include <tenon/bounds.hpp>
#include <tenon/view.hpp>

namespace tenon {

class LiveWorld;
class ModelCache;

struct Lens {
    float field_of_view = 60;  ///< Vertical, in degrees.
    float near_plane = 0.1F;   ///< In metres.
    float far_plane = 1000;
};

/// The view looks along the rotation's -Z. Invalid lens values are clamped to a usable range.
[[nodiscard]] View perspective_view(const Vec3& position, const Quat& rotation, const Lens& lens,
                                    PixelSize size);

/// Returns how far from the centre of `bounds` a camera must be to see all of it, from any direction.
[[nodiscard]] float framing_distance(const Bounds& bounds, const Lens& lens, PixelSize size);

/// Returns the view of the world's current camera. If there is none, the view is framed to show everything
/// that is drawn, from the front right and above.
[[nodiscard]] View game_view(const LiveWorld& world, ModelCache& models, PixelSize size);

}  // namespace tenon
