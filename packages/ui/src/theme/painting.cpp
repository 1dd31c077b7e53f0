#include "theme/painting.hpp"

#include <tenon/content.hpp>
#include <tenon/world.hpp>

namespace tenon::ui {
namespace {

std::shared_ptr<const Image> image_for(const HudPainter& painter, const AssetRef& texture) {
    return painter.part().world->content().image(texture);
}

}  // namespace

void paint_frame(const HudPainter& painter, const PixelRect& rect, const Style& style,
                 const StyleColors& colors) {
    if (style.shadow > 0) {
        painter.draw({.rect = PixelRect{rect.corner + Vec2{0, style.shadow / 4}, rect.size}.inset(
                          Vec2{-style.shadow * 0.6F}),
                      .color = {.r = 0, .g = 0, .b = 0, .a = 0.4F * colors.fill.a},
                      .corner_radius = style.corner_radius + style.shadow,
                      .blur = style.shadow});
    }
    if (colors.image != nullptr) {
        paint_nine_slice(painter,
                         {.rect = rect, .color = colors.fill, .image = image_for(painter, *colors.image)},
                         style.slices);
    } else if (colors.fill.a > 0) {
        painter.draw({rect, colors.fill, style.corner_radius});
    }
    const HudPart& part = painter.part();
    const bool is_ring = part.state == HudState::focused && colors.border.a > 0.5F;
    if (colors.border.a > 0 && (style.border_width > 0 || is_ring)) {
        painter.draw({rect, colors.border, style.corner_radius,
                      std::max({style.border_width, is_ring ? 2.0F : 0.0F, 1 / part.scale})});
    }
}

void paint_nine_slice(const HudPainter& painter, const HudBox& box, const Vec4& slices) {
    const Vec2 pixels(box.image->width, box.image->height);
    const Vec2 before = glm::clamp(Vec2{slices.x, slices.y}, Vec2{0}, pixels);
    const Vec2 after = glm::clamp(Vec2{slices.z, slices.w}, Vec2{0}, pixels - before);
    const PixelRect rect = painter.part().mirrored(box.rect);
    const Vec2 shrink = glm::min(rect.size / glm::max(before + after, 1e-3F), 1.0F);
    // The pieces meet on whole pixels, so that no seams show.
    const auto snapped = [scale = painter.part().scale](const Vec2& point) {
        return glm::round(point * scale) / scale;
    };
    const std::array edges{snapped(rect.corner), snapped(rect.corner + before * shrink),
                           snapped(rect.corner + rect.size - after * shrink),
                           snapped(rect.corner + rect.size)};
    const std::array cuts{Vec2{0}, before / pixels, 1.0F - after / pixels, Vec2{1}};
    const auto cell = [](const std::array<Vec2, 4>& lines, std::size_t column, std::size_t row) {
        const Vec2 corner{lines.at(column).x, lines.at(row).y};
        return PixelRect{corner, Vec2{lines.at(column + 1).x, lines.at(row + 1).y} - corner};
    };
    const HudPainter plain = painter.unmirrored();
    for (std::size_t index = 0; index < 9; ++index) {
        if (const PixelRect piece = cell(edges, index % 3, index / 3); piece.size.x > 0 && piece.size.y > 0) {
            plain.draw({.rect = piece,
                        .color = box.color,
                        .image = box.image,
                        .source = cell(cuts, index % 3, index / 3)});
        }
    }
}

void paint_icon(const HudPainter& painter, const PixelRect& rect, const AssetRef& texture,
                const Color& color) {
    if (const std::shared_ptr<const Image> image = texture ? image_for(painter, texture) : nullptr) {
        const Vec2 pixels(image->width, image->height);
        const Vec2 size = pixels * std::min(rect.size.x / pixels.x, rect.size.y / pixels.y);
        painter.draw({.rect = {rect.center() - size / 2.0F, size}, .color = color, .image = image});
    }
}

void paint_focus_ring(const HudPainter& painter, const PixelRect& rect, const Style& style) {
    painter.draw({rect, style.theme().focus, style.corner_radius, 2});
}

std::shared_ptr<const TextBlock> plain_text(const HudPart& part, const Style& style, std::string_view text,
                                            float wrap_width) {
    const TextRun run{.text = text, .size = style.font_size, .bold = style.bold};
    return part.lay_out({.runs = {&run, 1},
                         .font = style.font,
                         .fallback_fonts = style.theme().fallback_fonts,
                         .wrap_width = wrap_width});
}

Vec2 text_size(const HudPart& part, const Style& style, std::string_view text) {
    return text.empty() ? Vec2{0} : plain_text(part, style, part.translate(text))->size() / part.scale;
}

void paint_line(const HudPainter& painter, const PixelRect& rect, const Style& style, std::string_view text,
                const Color& color, float alignment) {
    if (text.empty()) {
        return;
    }
    const std::shared_ptr<const TextBlock> block = plain_text(painter.part(), style, text);
    if (block->size().x > (rect.size.x * painter.part().scale) + 1) {
        painter.clipped(rect.inset({0, -8})).draw(*block, rect, {0, 0.5F}, {color});
    } else {
        painter.draw(*block, rect, {alignment, 0.5F}, {color});
    }
}

Vec2 pointer_of(const HudPart& part, const Plugin& component) {
    return part.mirrored({component.input().mouse_position() / part.scale}).corner;
}

HudRole describe_control(const HudControl& control, const HudPart& part, StyleKind kind, HudTraits& traits) {
    Style::describe(part, control, kind, traits);
    traits.disabled = traits.disabled || control.disabled;
    return {.takes_pointer = true, .focusable = true, .takes_focus = control.takes_focus};
}

}  // namespace tenon::ui
