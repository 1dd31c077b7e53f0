// The canvas that systems draw on. It converts shapes and text to quads for the renderer, and does not need
// OpenGL.
#pragma once

#include "render/text/text_cache.hpp"

#include <tenon/overlay.hpp>

namespace tenon {

/// Throws std::invalid_argument if an image that code has made cannot be uploaded. Null is accepted.
void require_drawable(const Image* image);

class OverlayPainter final : public OverlayCanvas {
public:
    explicit OverlayPainter(const World& world) : texts_(world) {}

    /// Starts a frame, and clears the quads of the previous one.
    void begin(const View& view);

    [[nodiscard]] const View& view() const override { return view_; }
    void draw(OverlayQuad quad) override;
    void draw(const OverlayText& text, const PixelRect& rect) override;

    [[nodiscard]] TextLayout& texts() { return texts_; }
    [[nodiscard]] std::span<const OverlayQuad> quads() const { return quads_; }

private:
    View view_;
    TextCache texts_;
    std::vector<OverlayQuad> quads_;
};

}  // namespace tenon
