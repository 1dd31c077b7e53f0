// A camera's place and lens, and the size of its picture. Needs no OpenGL.
#pragma once

#include "assets/models/bounds.hpp"

#include <optional>

namespace tenon {

class LiveWorld;
class ModelCache;
class World;

/// In device pixels.
struct PixelSize {
    int width = 1280;
    int height = 720;

    bool operator==(const PixelSize&) const = default;
};

struct Lens {
    float field_of_view = 60;  ///< Degrees, from top to bottom.
    float near_plane = 0.1F;   ///< Metres.
    float far_plane = 1000;
};

/// Pixel coordinates start at the top left corner of the picture; the first pixel's centre is (0.5, 0.5).
struct View {
    Mat4 world_to_camera{1};
    Mat4 projection{1};  ///< Perspective or orthographic, by OpenGL's conventions.
    PixelSize size;

    [[nodiscard]] Vec3 position() const;
    [[nodiscard]] Vec3 forward() const { return -Vec3{glm::transpose(world_to_camera)[2]}; }
    [[nodiscard]] bool is_orthographic() const { return projection[2][3] == 0; }
    [[nodiscard]] Mat4 world_to_clip() const { return projection * world_to_camera; }

    /// Starts on the near plane.
    [[nodiscard]] Ray ray_through(const Vec2& pixel) const;

    /// Empty for a point behind the camera. It may lie outside the picture.
    [[nodiscard]] std::optional<Vec2> to_screen(const Vec3& point) const;
};

/// Looks along the rotation's -Z. A lens that could show nothing is brought into range.
[[nodiscard]] View perspective_view(const Vec3& position, const Quat& rotation, const Lens& lens,
                                    PixelSize size);

/// How far from the centre of `bounds` a camera must be to see all of it, from any side.
[[nodiscard]] float framing_distance(const Bounds& bounds, const Lens& lens, PixelSize size);

/// Through the world's camera. With none, it frames all that is drawn, from the front right and above.
[[nodiscard]] View game_view(const LiveWorld& world, ModelCache& models, PixelSize size);

/// The size that the game takes its picture to have.
[[nodiscard]] PixelSize screen_of(const World& world);

}  // namespace tenon
