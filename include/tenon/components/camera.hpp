// The camera component.
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/plugin.hpp>
#include <tenon/post_effect.hpp>
#include <tenon/render_layer.hpp>

namespace tenon {

enum class CameraProjection : std::uint8_t { perspective, orthographic };

/// Where a camera's picture goes.
enum class CameraOutput : std::uint8_t {
    screen,   ///< To its viewport on the screen.
    overlay,  ///< Over the picture of the camera among its ancestors, or else of Camera::current().
    texture,  ///< To its render texture.
};

/// The viewpoint from which the game is rendered. It looks along its entity's forward axis, -Z, and ignores
/// the entity's scale.
class Camera : public ComponentPlugin {
public:
    float field_of_view = 60;  ///< The vertical field of view, in degrees.
    float near_plane = 0.1F;   ///< Metres. The smaller it is, the sooner distant surfaces flicker.
    float far_plane = 1000;    ///< Metres.

    /// Cameras with a higher priority are drawn over the others. Among equals, a smaller viewport is drawn
    /// over a larger one, and an older camera over a newer one.
    int priority = 0;

    CameraProjection projection = CameraProjection::perspective;
    float orthographic_height = 10;  ///< How many metres an orthographic camera shows from top to bottom.

    CameraOutput output = CameraOutput::screen;

    /// The left, top, width and height of the picture, as fractions of the screen.
    Vec4 viewport{0, 0, 1, 1};

    RenderLayers hidden_layers;  ///< These are not drawn, and cast no shadows in this camera's picture.

    /// The only layer that an overlay camera draws. Other cameras do not draw it.
    RenderLayer overlay_layer = RenderLayer::layer_1;

    /// An image of the project. Whatever uses that image shows this camera's picture instead.
    TextureRef render_texture;
    glm::ivec2 render_texture_size{512};  ///< Pixels.

    std::vector<PostEffect> post_effects;  ///< Applied in order, after those of the Environment.

    TENON_BUILT_IN_ATTRIBUTES(projection, field_of_view, orthographic_height, near_plane, far_plane, priority,
                              output, viewport, overlay_layer, render_texture, render_texture_size,
                              hidden_layers, post_effects)

    static void describe(Description<Camera>& description);

    /// Returns the camera from which the game is rendered, or null if there is none. If several cameras are
    /// seen on the screen, it is the one with the largest viewport.
    [[nodiscard]] static Camera* current(const World& world);

    /// Returns the same camera as current(), without marking it as changed.
    [[nodiscard]] static const Camera* read_current(const World& world);

    // Pixel coordinates are the same as in Input::mouse_position(). For a camera that renders to a texture,
    // they are in that texture.

    /// Returns the ray through a pixel, in world space. The ray starts on the near plane.
    [[nodiscard]] Ray ray_through(const Vec2& pixel) const;

    /// Converts a point in world space to pixel coordinates, which may be outside the screen. Returns nothing
    /// for a point behind the camera.
    [[nodiscard]] std::optional<Vec2> to_screen(const Vec3& point) const;
};

}  // namespace tenon
