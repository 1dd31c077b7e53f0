// HudPainter, and the text layout of HudPart.
#include <tenon/hud_behavior.hpp>

#include <algorithm>

namespace tenon {

std::shared_ptr<const TextBlock> HudPart::lay_out(StyledText text) const {
    thread_local std::vector<TextRun> scaled;
    scaled.assign_range(text.runs);
    std::ranges::for_each(scaled, [this](TextRun& run) { run.size *= scale; });
    text.runs = scaled;
    text.wrap_width = text.wrap_width > 0 ? std::max(std::round(text.wrap_width * scale), 1.0F) : 0;
    text.outline *= scale;
    text.alignment = is_mirrored ? 1 - text.alignment : text.alignment;
    text.right_to_left = text.right_to_left || is_mirrored;
    return texts->lay_out(text);
}

HudPainter::HudPainter(OverlayCanvas& canvas, const HudPart& part, const PixelRect& clip, const Vec2& extent)
    : canvas_(&canvas), part_(part),
      clip_(clip == no_clipping ? clip : PixelRect{clip.corner * part.scale, clip.size * part.scale}),
      extent_(extent) {}

HudPainter HudPainter::clipped(const PixelRect& rect) const {
    HudPainter other = *this;
    other.clip_ = clip_.within({part_.mirrored(rect).corner * part_.scale, rect.size * part_.scale});
    return other;
}

HudPainter HudPainter::unmirrored() const {
    HudPainter other = *this;
    other.part_.is_mirrored = false;
    return other;
}

Color HudPainter::faded(Color color) const {
    color.a *= part_.traits->opacity;
    return color;
}

void HudPainter::draw(const HudBox& box) const {
    const float scale = part_.scale;
    canvas_->draw({.center = part_.mirrored(box.rect).center() * scale,
                   .size = box.rect.size * scale,
                   .color = faded(box.color),
                   .image = box.image,
                   .corner_radius = box.corner_radius * scale,
                   .border = box.border * scale,
                   .blur = box.blur * scale,
                   .source = box.source,
                   .clip = clip_});
}

void HudPainter::line(const Vec2& from, const Vec2& to, const Color& color, float width) const {
    const Vec2 start = part_.mirrored({from}).corner * part_.scale;
    const Vec2 way = part_.mirrored({to}).corner * part_.scale - start;
    if (const float length = glm::length(way); length > 0) {
        const float pixels = width * part_.scale;
        canvas_->draw({.center = start + way / 2.0F,
                       .size = {length + pixels, pixels},
                       .color = faded(color),
                       .corner_radius = pixels,
                       .across = way / length,
                       .clip = clip_});
    }
}

Vec2 HudPainter::draw(const TextBlock& text, const PixelRect& rect, const Vec2& alignment,
                      const HudTextLook& look) const {
    const Vec2 size = text.size() / part_.scale;
    // Snap to whole pixels, so that the letters stay sharp.
    const Vec2 corner =
        glm::round(part_.mirrored({rect.corner + (rect.size - size) * alignment, size}).corner * part_.scale);
    const Vec2 shadow_offset = glm::round(look.shadow_offset * part_.scale);
    const PixelSize screen = canvas_->view().size;
    const PixelRect visible =
        clip_.within({.size = Vec2(screen.width, screen.height)}).inset(-glm::abs(shadow_offset));
    const std::vector<TextImage> images = text.images({visible.corner - corner, visible.size});
    const auto draw_images = [&](const Vec2& offset, const auto& color_of) {
        for (const TextImage& each : images) {
            canvas_->draw({.center = corner + offset + each.rect.center(),
                           .size = each.rect.size,
                           .color = faded(color_of(each)),
                           .image = each.image,
                           .clip = clip_});
        }
    };
    if (look.shadow_color.a > 0) {
        draw_images(shadow_offset, [&](const TextImage& /*image*/) { return look.shadow_color; });
    }
    draw_images(Vec2{0}, [&](const TextImage& image) {
        const Color tint = image.run < look.run_colors.size() ? look.run_colors[image.run] : Color{};
        return image.is_outline ? look.outline_color
                                : Color{look.color.r * tint.r, look.color.g * tint.g, look.color.b * tint.b,
                                        look.color.a * tint.a};
    });
    return corner / part_.scale;
}

}  // namespace tenon
