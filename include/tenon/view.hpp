// A camera's pose and projection, and the size of the image that it renders.
#pragma once

#include <tenon/math.hpp>

#include <optional>

namespace tenon {

class World;

/// A size in device pixels.
struct PixelSize {
    int width = 1280;
    int height = 720;

    bool operator==(const PixelSize&) const = default;
};

/// A camera's view and projection matrices, and the size of its image. Pixel coordinates start at the top
/// left corner, and the centre of the first pixel is (0.5, 0.5).
struct View {
    Mat4 world_to_camera{1};
    Mat4 projection{1};  ///< Perspective or orthographic, by OpenGL's conventions.
    PixelSize size;

    /// Returns the camera's position in world space.
    [[nodiscard]] Vec3 position() const;
    [[nodiscard]] Vec3 forward() const { return -Vec3{glm::transpose(world_to_camera)[2]}; }
    [[nodiscard]] bool is_orthographic() const { return projection[2][3] == 0; }
    [[nodiscard]] Mat4 world_to_clip() const { return projection * world_to_camera; }

    /// Returns the ray through a pixel, in world space. The ray starts on the near plane.
    [[nodiscard]] Ray ray_through(const Vec2& pixel) const;

    /// Converts a point in world space to pixel coordinates, which may be outside the image. Returns nothing
    /// for a point behind the camera.
    [[nodiscard]] std::optional<Vec2> to_screen(const Vec3& point) const;
};

/// Returns the size of the game's screen.
[[nodiscard]] PixelSize screen_of(const World& world);

/// Returns the view from the current camera, at the size of the game's screen. If no camera is active, the
/// view is framed to show the whole scene.
[[nodiscard]] View game_view(const World& world);

}  // namespace tenon
