// What a caller can ask of a picture, and what it learns about the cost.
#pragma once

#include "render/view/loose_mesh.hpp"
#include "render/view/overlay.hpp"
#include "render/view/picking.hpp"
#include "render/view/quality.hpp"

#include <span>

namespace tenon {

/// What an editor adds to the picture, or takes from it.
struct DrawOptions {
    bool grid = false;                 ///< On the plane y = 0, or facing an orthographic view along X or Z.
    bool sky = true;                   ///< Without it the background is dark grey, and the light is the same.
    std::span<const Entity> outlined;  ///< Each with all below it. The outline shows through other things.
    float outline_width = 2;           ///< Device pixels.
    EntityFilter hidden;               ///< Neither drawn, nor casting shadows, nor giving light.
    std::span<const LooseMesh> extra;  ///< Drawn as if they were in the world.
    Quality quality = Quality::high;
    std::span<const OverlayQuad> overlay;  ///< Drawn last, over the world's debug lines.
};

struct DrawStatistics {
    // Of the meshes that the camera saw.
    std::size_t draw_calls = 0;
    std::size_t instances = 0;
    std::size_t triangles = 0;

    std::size_t shadow_draw_calls = 0;

    // Seconds on the clock.
    double preparing = 0;  ///< Culling and batching.
    double drawing = 0;    ///< In the driver, which with a graphics card returns before the picture is done.
};

}  // namespace tenon
