// Builds a View from a camera's transform, its lens and the image size. Does not need OpenGL.
#pragma once

#include <tenon/bounds.hpp>
#include <tenon/view.hpp>

namespace tenon {

struct Lens {
    float field_of_view = 60;  ///< Vertical, in degrees.
    float near_plane = 0.1F;   ///< In metres.
    float far_plane = 1000;
    std::optional<float> orthographic_height;  ///< In metres. If it is set, the field of view is not used.
};

/// The view looks along the rotation's -Z. Invalid lens values are clamped to a usable range.
[[nodiscard]] View view_through(const Vec3& position, const Quat& rotation, const Lens& lens, PixelSize size);

/// Returns how far from the centre of `bounds` a camera must be to see all of it, from any direction.
[[nodiscard]] float framing_distance(const Bounds& bounds, const Lens& lens, PixelSize size);

/// Returns a view that shows all of `bounds`, from the front right and above.
[[nodiscard]] View framing_view(Bounds bounds, PixelSize size);

}  // namespace tenon
