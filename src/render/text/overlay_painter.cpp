#include "render/text/overlay_painter.hpp"

#include "assets/image.hpp"

#include <tenon/text.hpp>

#include <stdexcept>

namespace tenon {

void require_drawable(const Image* image) {
    if (image != nullptr &&
        (image->width < 1 || image->height < 1 || std::max(image->width, image->height) > max_image_size ||
         std::ssize(image->pixels) != std::int64_t{image->width} * image->height)) {
        throw std::invalid_argument{concat(
            "cannot draw an image of ", image->width, " by ", image->height, " with ", image->pixels.size(),
            " pixels; give it width times height pixels, and sides from 1 to ", max_image_size)};
    }
}

void OverlayPainter::begin(const View& view) {
    view_ = view;
    quads_.clear();
    texts_.begin();
}

void OverlayPainter::draw(OverlayQuad quad) {
    require_drawable(quad.image.get());
    if (quad.color.a > 0) {  // A full-screen image that has faded out would still cost its fill rate.
        quads_.push_back(std::move(quad));
    }
}

void OverlayPainter::draw(const OverlayText& text, const PixelRect& rect) {
    const TextRun run{.text = text.text, .size = text.size};
    const std::shared_ptr<const TextBlock> block =
        texts_.lay_out({.runs = {&run, 1},
                        .font = &text.font,
                        .wrap_width = std::fmax(std::round(rect.size.x), 1.0F),
                        .alignment = text.alignment.x});
    // Snap to whole pixels, so that the letters stay sharp.
    const Vec2 corner = glm::round(rect.corner + (rect.size - block->size()) * text.alignment);
    for (const TextImage& letters : block->images({-corner, Vec2(view().size.width, view().size.height)})) {
        const Vec2 center = corner + letters.rect.center();
        if (text.shadow) {
            quads_.push_back({center + std::ceil(std::round(text.size) / 20),
                              letters.rect.size,
                              {.r = 0, .g = 0, .b = 0, .a = 0.6F * text.color.a},
                              letters.image});
        }
        quads_.push_back({center, letters.rect.size, text.color, letters.image});
    }
}

}  // namespace tenon
