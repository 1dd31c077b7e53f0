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
    const auto whole = [](float length, float most) {
        return static_cast<int>(std::lround(std::fmin(std::fmax(length, 1.0F), most)));
    };
    const TextStyle style{.pixels = whole(text.size, 1000),
                          .wrap_width = whole(rect.size.x, 4000),
                          .alignment = std::fmin(std::fmax(text.alignment.x, 0.0F), 1.0F)};
    const std::shared_ptr<const Image> picture =
        text.text.empty() ? nullptr : texts_.picture_of(text.text, text.font, style);
    if (!picture) {
        return;
    }
    // Snap to whole pixels, so that the letters stay sharp.
    const Vec2 size(picture->width, picture->height);
    const Vec2 margin(Font::margin(style), 0);
    const Vec2 center =
        glm::round(rect.corner - margin + (rect.size - size + 2.0F * margin) * text.alignment) + size / 2.0F;
    if (text.shadow) {
        const float drop = std::ceil(static_cast<float>(style.pixels) / 20);
        quads_.push_back({center + drop, size, {.r = 0, .g = 0, .b = 0, .a = 0.6F * text.color.a}, picture});
    }
    quads_.push_back({center, size, text.color, picture});
}

}  // namespace tenon
