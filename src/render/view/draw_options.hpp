// The options for drawing a frame, and the statistics that drawing reports.
#pragma once

#include "render/view/loose_mesh.hpp"
#include "render/view/overlay.hpp"
#include "render/view/picking.hpp"
#include "render/view/quality.hpp"

#include <span>

namespace tenon {

/// How surfaces are drawn. All but the first are for finding problems, and have no lighting.
enum class Shading : std::uint8_t { shaded, wireframe, unlit, normals, overdraw };

/// What an editor adds to the frame or hides from it.
struct DrawOptions {
    bool grid = false;  ///< Draws a grid on the plane y = 0, or facing an orthographic view along X or Z.
    bool sky = true;    ///< If false, the background is dark grey. The lighting does not change.
    /// Entities to outline, with their descendants. Outlines show through other objects.
    std::span<const Entity> outlined;
    float outline_width = 2;           ///< In device pixels.
    EntityFilter hidden;               ///< These entities are not drawn, cast no shadows and emit no light.
    std::span<const LooseMesh> extra;  ///< Drawn as if they were in the world.
    Quality quality = Quality::high;
    std::span<const OverlayQuad> overlay;  ///< Drawn last, over the world's debug lines.
    Shading shading = Shading::shaded;
    std::optional<double> time;  ///< The time that shaders and effects see, if it is not the world's.
    bool is_scene_view = false;  ///< See SceneCanvas::is_scene_view().
};

struct DrawStatistics {
    // These counts cover the meshes that were visible to the camera.
    std::size_t draw_calls = 0;
    std::size_t instances = 0;
    std::size_t triangles = 0;

    std::size_t shadow_draw_calls = 0;
    std::size_t lights = 0;                 ///< Besides the sun.
    std::size_t point_shadows_redrawn = 0;  ///< The point lights whose shadow maps were not in the cache.
    std::size_t probes_captured = 0;

    bool is_animated = false;    ///< Whether the picture changes with time, even if the world does not.
    bool is_unfinished = false;  ///< Whether the reflection probes or a system need another frame.

    // Wall-clock times, in seconds.
    double preparing = 0;  ///< Culling and batching.
    double drawing = 0;  ///< Time in the driver. With a GPU, the driver returns before the frame is finished.
};

}  // namespace tenon
