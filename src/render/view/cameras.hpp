// Turns a world's cameras into the list of views that make up a picture. Does not need OpenGL.
#pragma once

#include "render/view/view.hpp"

#include <tenon/components/camera.hpp>

#include <span>
#include <vector>

namespace tenon {

class LiveWorld;
class ModelCache;

/// One bit for each RenderLayer.
using RenderLayerMask = std::uint16_t;
inline constexpr RenderLayerMask all_render_layers = 0xFFFF;

[[nodiscard]] constexpr RenderLayerMask mask_of(RenderLayer layer) {
    return static_cast<RenderLayerMask>(1U << (std::to_underlying(layer) % 16U));
}

struct OverlayView {
    View view;
    RenderLayer layer = RenderLayer::layer_1;
};

/// What one camera draws. It points into the camera, so use it before the world changes.
struct CameraView {
    View view;
    glm::ivec2 corner{0};  ///< The top left corner of the view in the picture, in pixels.
    RenderLayerMask layers = all_render_layers;
    std::vector<OverlayView> overlays;
    std::span<const PostEffect> post_effects;
};

/// The views of a picture, in the order in which they are drawn. Pixels that none covers are black.
struct ViewList {
    /// Makes a list with one view, which shows all layers.
    ViewList(const View& only) : size(only.size), views{{.view = only}} {}

    ViewList(PixelSize whole, std::vector<CameraView> parts) : size(whole), views(std::move(parts)) {}

    PixelSize size;
    std::vector<CameraView> views;
};

/// Returns the views of the cameras that are seen on the screen. If there are none, the view is framed to
/// show everything that is drawn, from the front right and above.
[[nodiscard]] ViewList game_views(const LiveWorld& world, ModelCache& models, PixelSize size);

/// Returns the view of the current camera, for converting between the world and the pixels of the whole
/// screen.
[[nodiscard]] View game_view(const LiveWorld& world, ModelCache& models, PixelSize size);

/// Returns what that camera sees, at that size, whatever its output is.
[[nodiscard]] CameraView view_of(const Camera& camera, PixelSize size);

/// Returns the size of the picture that a camera draws, given the size of the screen.
[[nodiscard]] PixelSize picture_size_of(const Camera& camera, PixelSize screen);

/// Returns the layers that the current camera draws, which leaves out those of overlay cameras.
[[nodiscard]] RenderLayerMask scenery_layers(const World& world);

/// Returns the cameras that render to a texture, by rising priority.
[[nodiscard]] std::vector<const Camera*> texture_cameras(const World& world);

}  // namespace tenon
