// The behaviours of the four built-in components.
#include "hud/layout.hpp"

#include <tenon/content.hpp>

namespace tenon {
namespace {

void paint_plain_text(const HudPainter& painter, std::string_view text, const AssetRef& font, float size,
                      const Vec2& alignment, const HudTextLook& look) {
    const HudPart& part = painter.part();
    const TextRun run{.text = part.translate(text), .size = size};
    painter.draw(*part.lay_out({.runs = {&run, 1},
                                .font = &font,
                                .wrap_width = std::max(part.rect.size.x, 1e-3F),
                                .alignment = alignment.x}),
                 part.rect, alignment, look);
}

struct ImageBehavior : HudBehaviorOf<HudImage> {
    void paint(const HudImage& image, HudPainter& painter) const override {
        painter.draw({.rect = painter.part().rect,
                      .color = image.color,
                      .corner_radius = image.corner_radius,
                      .image = image.texture ? image.world().content().image(image.texture) : nullptr});
    }
};

struct BarBehavior : HudBehaviorOf<HudBar> {
    void paint(const HudBar& bar, HudPainter& painter) const override {
        const PixelRect& rect = painter.part().rect;
        painter.draw({rect, bar.background, bar.corner_radius});
        if (bar.value > 0) {
            painter.draw({{rect.corner, rect.size * Vec2{std::min(bar.value, 1.0F), 1}},
                          bar.color,
                          bar.corner_radius});
        }
    }
};

struct ButtonBehavior : HudBehaviorOf<HudButton> {
    [[nodiscard]] HudRole describe(const HudButton& button, const HudPart& /*part*/,
                                   HudTraits& /*traits*/) const override {
        return {.takes_pointer = true, .focusable = true, .takes_focus = button.takes_focus};
    }

    void paint(const HudButton& button, HudPainter& painter) const override {
        painter.draw({painter.part().rect, button.focused() ? button.focus_color : button.color,
                      button.corner_radius});
        paint_plain_text(painter, button.text, button.font, button.font_size, Vec2{0.5F},
                         {button.text_color});
    }

    bool handle(HudButton& button, const HudPart& part, const HudInput& input) const override {
        if (input.kind == HudInput::Kind::click) {
            World& world = button.world();
            if (const std::string action = button.action; !action.empty()) {
                (button.target ? button.target.entity() : part.entity).call(action);
            }
            world.emit(ButtonClicked{.button = part.entity});
        }
        return input.kind == HudInput::Kind::click;
    }
};

struct TextBehavior : HudBehaviorOf<HudText> {
    void paint(const HudText& text, HudPainter& painter) const override {
        Vec2 alignment = share_of(text.anchor);
        if (text.alignment != TextAlignment::automatic) {
            alignment.x = static_cast<float>(std::min<int>(std::to_underlying(text.alignment), 3) - 1) / 2;
        }
        const float scale = painter.part().scale;
        paint_plain_text(
            painter, text.text, text.font, text.font_size, alignment,
            {.color = text.color,
             .shadow_color = {.r = 0, .g = 0, .b = 0, .a = text.shadow ? 0.6F * text.color.a : 0},
             .shadow_offset = Vec2{std::ceil(std::round(text.font_size * scale) / 20) / scale}});
    }
};

TENON_HUD_BEHAVIOR(ImageBehavior);
TENON_HUD_BEHAVIOR(BarBehavior);
TENON_HUD_BEHAVIOR(ButtonBehavior);
TENON_HUD_BEHAVIOR(TextBehavior);

}  // namespace
}  // namespace tenon
