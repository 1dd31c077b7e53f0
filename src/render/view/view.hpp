// A camera's place and lens, and the size of its picture. Needs no OpenGL.
#pragma once

#include <tenon/bounds.hpp>
#include <tenon/view.hpp>

namespace tenon {

class LiveWorld;
class ModelCache;

struct Lens {
    float field_of_view = 60;  ///< Degrees, from top to bottom.
    float near_plane = 0.1F;   ///< Metres.
    float far_plane = 1000;
};

/// Looks along the rotation's -Z. A lens that could show nothing is brought into range.
[[nodiscard]] View perspective_view(const Vec3& position, const Quat& rotation, const Lens& lens,
                                    PixelSize size);

/// How far from the centre of `bounds` a camera must be to see all of it, from any side.
[[nodiscard]] float framing_distance(const Bounds& bounds, const Lens& lens, PixelSize size);

/// Through the world's camera. With none, it frames all that is drawn, from the front right and above.
[[nodiscard]] View game_view(const LiveWorld& world, ModelCache& models, PixelSize size);

}  // namespace tenon
