// What several widgets paint: frames, images and one-style text.
#pragma once

#include "theme/style.hpp"

namespace tenon::ui {

/// Paints a style's shadow, fill and border.
void paint_frame(const HudPainter& painter, const PixelRect& rect, const Style& style,
                 const StyleColors& colors);

/// Paints an image whose margins do not stretch. They are left, top, right and bottom.
void paint_nine_slice(const HudPainter& painter, const HudBox& box, const Vec4& slices);

/// Paints all of a texture, as large as fits.
void paint_icon(const HudPainter& painter, const PixelRect& rect, const AssetRef& texture,
                const Color& color);

/// Paints the ring that shows the focus.
void paint_focus_ring(const HudPainter& painter, const PixelRect& rect, const Style& style);

/// Lays out a text that is not translated. With a `wrap_width` of 0, it does not wrap.
[[nodiscard]] std::shared_ptr<const TextBlock> plain_text(const HudPart& part, const Style& style,
                                                          std::string_view text, float wrap_width = 0);

/// Returns the size of a text after translation.
[[nodiscard]] Vec2 text_size(const HudPart& part, const Style& style, std::string_view text);

/// Paints one line that is not translated, cut off at the sides of the rectangle.
void paint_line(const HudPainter& painter, const PixelRect& rect, const Style& style, std::string_view text,
                const Color& color, float alignment = 0);

/// Returns the mouse pointer, in the space of the part's behaviour.
[[nodiscard]] Vec2 pointer_of(const HudPart& part, const Plugin& component);

/// Does for a control what every describe() must.
[[nodiscard]] HudRole describe_control(const HudControl& control, const HudPart& part, StyleKind kind,
                                       HudTraits& traits);

}  // namespace tenon::ui
