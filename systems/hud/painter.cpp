#include "hud/painter.hpp"

#include "hud/layout.hpp"

#include <tenon/content.hpp>

#include <algorithm>

namespace tenon {
namespace {

class ElementPainter {
public:
    explicit ElementPainter(OverlayCanvas& canvas)
        : canvas_(&canvas), scale_(hud_scale(canvas.view().size)) {}

    void paint(const HudImage& image, const PixelRect& rect) const {
        canvas_->draw({.center = rect.center(),
                       .size = rect.size,
                       .color = image.color,
                       .image = image.world().content().image(image.texture),
                       .corner_radius = image.corner_radius * scale_});
    }

    void paint(const HudBar& bar, const PixelRect& rect) const {
        canvas_->fill(rect, bar.background, bar.corner_radius * scale_);
        if (bar.value > 0) {
            canvas_->fill({.corner = rect.corner, .size = rect.size * Vec2{std::min(bar.value, 1.0F), 1}},
                          bar.color, bar.corner_radius * scale_);
        }
    }

    void paint(const HudButton& button, const PixelRect& rect) const {
        canvas_->fill(rect, button.focused() ? button.focus_color : button.color,
                      button.corner_radius * scale_);
        canvas_->draw({.text = button.text,
                       .font = button.font,
                       .size = button.font_size * scale_,
                       .color = button.text_color},
                      rect);
    }

    void paint(const HudText& text, const PixelRect& rect) const {
        Vec2 alignment = share_of(text.anchor);
        if (text.alignment != TextAlignment::automatic) {
            alignment.x = static_cast<float>(std::min<int>(std::to_underlying(text.alignment), 3) - 1) / 2;
        }
        canvas_->draw({text.text, text.font, text.font_size * scale_, text.color, alignment, text.shadow},
                      rect);
    }

private:
    OverlayCanvas* canvas_;
    float scale_;
};

}  // namespace

void paint_hud(const World& world, OverlayCanvas& canvas) {
    const ElementPainter painter{canvas};
    for (const PlacedElement& placed : lay_out_hud(world, canvas.view())) {
        std::visit([&](const auto* component) { painter.paint(*component, placed.rect); }, placed.component);
    }
}

}  // namespace tenon
