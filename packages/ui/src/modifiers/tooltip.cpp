// HudTooltip.
#include "theme/painting.hpp"

#include <tenon/ui/modifiers.hpp>

namespace tenon::ui {
namespace {

struct TooltipBehavior : HudBehaviorOf<HudTooltip> {
    [[nodiscard]] HudRole describe(const HudTooltip& /*tooltip*/, const HudPart& /*part*/,
                                   HudTraits& /*traits*/) const override {
        return {.takes_pointer = true};
    }

    void paint_on_top(const HudTooltip& tooltip, HudPainter& painter) const override {
        constexpr float widest = 380;
        constexpr float gap = 8;
        const HudPart& part = painter.part();
        const bool rests = part.state == HudState::hovered || part.state == HudState::focused;
        if (!rests || part.is_captured || part.state_seconds < tooltip.delay || tooltip.text.empty()) {
            return;
        }
        const Style style{part, tooltip.world(), StyleKind::tooltip};
        const StyleColors colors = style.colors(HudState::normal);
        const std::shared_ptr<const TextBlock> text =
            plain_text(part, style, part.translate(tooltip.text), widest);
        const Vec2 size = (text->size() / part.scale) + (2.0F * style.padding);
        const float below = part.rect.corner.y + part.rect.size.y + gap;
        const Vec2 wanted{part.rect.center().x - (size.x / 2), below + size.y + gap < part.screen_size.y
                                                                   ? below
                                                                   : part.rect.corner.y - gap - size.y};
        const PixelRect rect{glm::max(glm::min(wanted, part.screen_size - size - gap), gap), size};
        const HudPainter plain = painter.unmirrored();
        paint_frame(plain, rect, style, colors);
        plain.draw(*text, rect, Vec2{0.5F}, {colors.text});
    }
};

TENON_HUD_BEHAVIOR(TooltipBehavior);

}  // namespace

void HudTooltip::describe(Description<HudTooltip>& type) {
    type.icon("message");
    type.attribute(&HudTooltip::text).multiline().translated();
    type.attribute(&HudTooltip::delay).range(0, 3).tooltip("Seconds.");
}

TENON_COMPONENT(HudTooltip, "UI/Tooltip");

}  // namespace tenon::ui
