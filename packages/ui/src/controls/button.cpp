// HudPushButton and HudToggle.
#include "binding/changes.hpp"
#include "theme/painting.hpp"

#include <tenon/ui/controls.hpp>

namespace tenon::ui {
namespace {

struct PushButtonBehavior : HudBehaviorOf<HudPushButton> {
    /// Returns the room for the icon and the gap after it.
    static float icon_room(const HudPushButton& button, const Style& style) {
        return button.icon ? style.font_size * (button.text.empty() ? 1.2F : 1.6F) : 0;
    }

    [[nodiscard]] HudRole describe(const HudPushButton& button, const HudPart& part,
                                   HudTraits& traits) const override {
        traits.layout.add(button.text, static_cast<bool>(button.icon));
        return describe_control(button, part, StyleKind::button, traits);
    }

    [[nodiscard]] float content_width(const HudPushButton& button, const HudPart& part,
                                      HudChildren& /*children*/) const override {
        const Style style{part, button, StyleKind::button};
        return button.text.empty()
                   ? 0
                   : icon_room(button, style) + text_size(part, style, button.text).x + (2 * style.padding.x);
    }

    [[nodiscard]] float content_height(const HudPushButton& button, const HudPart& part,
                                       HudChildren& /*children*/, float /*width*/) const override {
        const Style style{part, button, StyleKind::button};
        return button.text.empty() ? 0 : text_size(part, style, button.text).y + (2 * style.padding.y);
    }

    void paint(const HudPushButton& button, HudPainter& painter) const override {
        const HudPart& part = painter.part();
        const Style style{part, button, StyleKind::button};
        const StyleColors colors = style.colors(part);
        PixelRect inner = part.rect.inset({4, 0});
        paint_frame(painter, part.rect, style, colors);
        if (const float room = icon_room(button, style); room > 0) {
            const float side = style.font_size * 1.2F;
            const float left = part.rect.center().x - ((room + text_size(part, style, button.text).x) / 2);
            paint_icon(painter, {{left, part.rect.center().y - (side / 2)}, Vec2{side}}, button.icon,
                       {.a = colors.text.a});
            inner = {inner.corner + Vec2{room, 0}, inner.size - Vec2{room, 0}};
        }
        paint_line(painter, inner, style, part.translate(button.text), colors.text, 0.5F);
    }

    bool handle(HudPushButton& button, const HudPart& part, const HudInput& input) const override {
        if (input.kind == InputKind::click) {
            button.on_click.invoke(button, part.entity);
            part.world->emit(ButtonClicked{.button = part.entity});
        }
        return input.kind == InputKind::click;
    }
};

struct ToggleBehavior : HudBehaviorOf<HudToggle> {
    static constexpr Vec2 track_size{48, 26};
    static constexpr float gap = 12;

    [[nodiscard]] HudRole describe(const HudToggle& toggle, const HudPart& part,
                                   HudTraits& traits) const override {
        traits.layout.add(toggle.text);
        return describe_control(toggle, part, StyleKind::toggle, traits);
    }

    [[nodiscard]] float content_width(const HudToggle& toggle, const HudPart& part,
                                      HudChildren& /*children*/) const override {
        const Style style{part, toggle, StyleKind::toggle};
        return toggle.text.empty()
                   ? 0
                   : track_size.x + gap + text_size(part, style, toggle.text).x + (2 * style.padding.x);
    }

    void paint(const HudToggle& toggle, HudPainter& painter) const override {
        const HudPart& part = painter.part();
        const Style style{part, toggle, StyleKind::toggle};
        const StyleColors colors = style.colors(part);
        const PixelRect inner = part.rect.inset({style.padding.x, 0});
        const Vec2 size =
            track_size * std::min({inner.size.x / track_size.x, inner.size.y / track_size.y, 1.0F});
        const PixelRect track{inner.corner + Vec2{0, (inner.size.y - size.y) / 2}, size};
        const float progress =
            style.progress(static_cast<float>(toggle.world().real_time() - toggle.switched_at));
        const float share = toggle.on ? progress : 1 - progress;
        const Color off =
            with_opacity(mixed(style.theme().control, style.theme().text, 0.12F), colors.text.a);
        paint_frame(painter, part.rect, style, colors);
        painter.draw({track, mixed(off, colors.accent, share), size.y});
        painter.draw({PixelRect{track.corner + Vec2{(size.x - size.y) * share, 0}, Vec2{size.y}}.inset(
                          Vec2{size.y / 8}),
                      {.a = colors.text.a},
                      size.y});
        paint_line(painter, {inner.corner + Vec2{size.x + gap, 0}, inner.size - Vec2{size.x + gap, 0}}, style,
                   part.translate(toggle.text), colors.text);
    }

    bool handle(HudToggle& toggle, const HudPart& /*part*/, const HudInput& input) const override {
        if (input.kind == InputKind::click) {
            toggle.on = !toggle.on;
            toggle.switched_at = toggle.world().real_time();
            announce_change(toggle);
        }
        return input.kind == InputKind::click;
    }
};

TENON_HUD_BEHAVIOR(PushButtonBehavior);
TENON_HUD_BEHAVIOR(ToggleBehavior);

}  // namespace

void HudPushButton::describe(Description<HudPushButton>& type) {
    type.check(check_style);
    type.icon("hand-pointer").shelf(Shelf::ui).preset("Push Button", "hand-pointer");
    type.attribute(&HudPushButton::style).tooltip("A style of the theme, such as primary.");
    type.attribute(&HudPushButton::text).translated();
}

void HudToggle::describe(Description<HudToggle>& type) {
    type.check(check_style);
    type.icon("toggle-on").shelf(Shelf::ui).preset("Toggle", "toggle-on", R"({"text": "Toggle"})");
    type.attribute(&HudToggle::text).translated();
}

TENON_COMPONENT(HudPushButton, "UI/Push Button");
TENON_COMPONENT(HudToggle, "UI/Toggle");

}  // namespace tenon::ui
