// A camera's place and projection, and the size of its picture.
#pragma once

#include <tenon/math.hpp>

#include <optional>

namespace tenon {

class World;

/// In device pixels.
struct PixelSize {
    int width = 1280;
    int height = 720;

    bool operator==(const PixelSize&) const = default;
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

/// The size of the game's picture.
[[nodiscard]] PixelSize screen_of(const World& world);

/// The view through the current camera, at that size. If no camera is active, it is framed to show the whole
/// scene.
[[nodiscard]] View game_view(const World& world);

}  // namespace tenon
