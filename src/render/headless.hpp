// Drawing with no display, through EGL.
#pragma once

#include "render/renderer.hpp"

#include <tenon/diagnostic.hpp>

#include <memory>

namespace tenon {

/// An OpenGL context with no window. It is current on the thread that made it for as long as it lasts, so
/// that thread must have no other.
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

/// Writes the game's view as a PNG file, with a context of its own. Where one is current already, use
/// Viewport::capture.
[[nodiscard]] Result<> save_screenshot(const LiveWorld& world, ModelCache& models, PixelSize size,
                                       const std::filesystem::path& file, const DrawOptions& options = {});

}  // namespace tenon
