// Renders without a display, through EGL.
#pragma once

#include "render/renderer.hpp"

#include <tenon/diagnostic.hpp>

#include <memory>

namespace tenon {

/// An OpenGL context with no window. It stays current on the thread that created it until it is destroyed, so
/// that thread must have no other context.
class HeadlessContext {
public:
    /// Fails if the machine has no driver for OpenGL 4.1.
    [[nodiscard]] static Result<std::unique_ptr<HeadlessContext>> create();

    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

private:
    HeadlessContext(void* display, void* context) : display_(display), context_(context) {}

    void* display_;
    void* context_;
};

/// Draws the game's view in a new context. If a context is already current, use Viewport::capture instead.
[[nodiscard]] Result<Image> capture_headless(const LiveWorld& world, ModelCache& models, PixelSize size,
                                             const DrawOptions& options = {});

}  // namespace tenon
