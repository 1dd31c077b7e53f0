// HudKeyBinding. It listens while it has the capture.
#include "binding/changes.hpp"
#include "controls/bindings.hpp"
#include "theme/painting.hpp"

namespace tenon::ui {
namespace {

struct KeyBindingBehavior : HudBehaviorOf<HudKeyBinding> {
    static constexpr double listening_seconds = 5;

    [[nodiscard]] HudRole describe(const HudKeyBinding& binding, const HudPart& part,
                                   HudTraits& traits) const override {
        return describe_control(binding, part, StyleKind::button, traits);
    }

    void paint(const HudKeyBinding& binding, HudPainter& painter) const override {
        const HudPart& part = painter.part();
        const Style style{part, binding, part.is_captured ? StyleKind::primary : StyleKind::button};
        const StyleColors colors = style.colors(part);
        const std::string control = binding.world().playing() ? bound_control(binding) : binding.action;
        const std::string title = part.is_captured  ? binding.prompt
                                  : control.empty() ? "–"
                                                    : control_title(control);
        paint_frame(painter, part.rect, style, colors);
        paint_line(painter, part.rect.inset({6, 0}), style, part.translate(title), colors.text, 0.5F);
        if (part.is_captured) {
            const PixelRect bar = part.rect.inset({style.corner_radius, 4});
            const auto left =
                static_cast<float>((binding.listens_until - binding.world().real_time()) / listening_seconds);
            painter.draw({{bar.corner + Vec2{0, bar.size.y - 2}, {bar.size.x * left, 2}},
                          with_opacity(colors.text, 0.6F)});
        }
    }

    /// No press reaches the game's actions while it listens.
    static void consume_all(Input& input) {
        input.consume_keyboard();
        for (const Enumerator& each : value_type<GamepadButton>().enumerators()) {
            input.consume_press(static_cast<GamepadButton>(each.value));
        }
        for (const Enumerator& each : value_type<MouseButton>().enumerators()) {
            input.consume_press(static_cast<MouseButton>(each.value));
        }
    }

    bool handle(HudKeyBinding& binding, const HudPart& part, const HudInput& input) const override {
        const double now = binding.world().real_time();
        if (input.kind == InputKind::click) {
            binding.listens_until = now + listening_seconds;
            part.screen->capture(part.entity);
            return true;
        }
        if (input.kind == InputKind::frame && part.is_captured) {
            const std::string control = binding.input().pressed_control();
            const bool binds = control != "key.escape" && suits_device(control, binding.device);
            consume_all(binding.input());
            if (binds || control == "key.escape" || control == "gamepad.east" || control == "mouse.left" ||
                now >= binding.listens_until) {
                part.screen->capture({});
            }
            if (binds) {
                bind_control(binding, control);
                announce_change(binding, control);
            }
        }
        return part.is_captured;
    }
};

TENON_HUD_BEHAVIOR(KeyBindingBehavior);

void check_key_binding(const HudKeyBinding& binding, AssetCheck& check) {
    check_style(binding, check);
    if (const std::string problem = check.input_problem(binding.action);
        !binding.action.empty() && !problem.empty()) {
        check.warning({"action"}, problem);
    }
}

}  // namespace

void HudKeyBinding::describe(Description<HudKeyBinding>& type) {
    type.check(check_key_binding);
    type.icon("keyboard").shelf(Shelf::ui).preset("Key Binding", "keyboard");
    type.attribute(&HudKeyBinding::action).tooltip("An action or an axis from the project's input settings.");
    type.attribute(&HudKeyBinding::negative).tooltip("Binds the negative direction of an axis.");
    type.attribute(&HudKeyBinding::prompt).translated().tooltip("Shown while it listens.");
}

TENON_COMPONENT(HudKeyBinding, "UI/Key Binding");

}  // namespace tenon::ui
