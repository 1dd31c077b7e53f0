// HudSlider.
#include "binding/changes.hpp"
#include "theme/painting.hpp"

#include <tenon/ui/controls.hpp>

#include <algorithm>

namespace tenon::ui {
namespace {

struct SliderBehavior : HudBehaviorOf<HudSlider> {
    static float share_of(const HudSlider& slider) {
        const float share = (slider.value - slider.minimum) / (slider.maximum - slider.minimum);
        return share > 0 ? std::min(share, 1.0F) : 0;
    }

    static float knob_size(const HudPart& part) { return std::min(part.rect.size.y, 22.0F); }

    /// Returns the line along which the knob's centre moves.
    static PixelRect travel_of(const HudPart& part, const Style& style) {
        return part.rect.inset({style.padding.x + (knob_size(part) / 2), part.rect.size.y / 2});
    }

    [[nodiscard]] HudRole describe(const HudSlider& slider, const HudPart& part,
                                   HudTraits& traits) const override {
        return describe_control(slider, part, StyleKind::slider, traits);
    }

    void paint(const HudSlider& slider, HudPainter& painter) const override {
        const HudPart& part = painter.part();
        const Style style{part, slider, StyleKind::slider};
        const StyleColors colors = style.colors(part);
        const float knob = knob_size(part);
        const float thickness = knob * 0.3F;
        const PixelRect travel = travel_of(part, style);
        const PixelRect track = travel.inset(-Vec2{knob, thickness} / 2.0F);
        const float filled = (knob / 2) + (travel.size.x * share_of(slider));
        paint_frame(painter, part.rect, style, colors);
        painter.draw({track,
                      with_opacity(mixed(style.theme().control, style.theme().text, 0.12F), colors.text.a),
                      thickness});
        painter.draw({{track.corner, {filled, thickness}}, colors.accent, thickness});
        painter.draw(
            {{Vec2{track.corner.x + filled, track.center().y} - (knob / 2), Vec2{knob}}, colors.text, knob});
    }

    bool handle(HudSlider& slider, const HudPart& part, const HudInput& input) const override {
        const double range = double{slider.maximum} - slider.minimum;
        double steps = slider.step > 0 ? std::abs(range) / slider.step : 0;
        double share = 0;
        if (input.kind == InputKind::press || input.kind == InputKind::drag) {
            const PixelRect travel = travel_of(part, Style{part, slider, StyleKind::slider});
            share = (input.point.x - travel.corner.x) / std::max(travel.size.x, 1.0F);
        } else if (input.kind == InputKind::move && input.direction.y == 0 &&
                   part.screen->focus() == part.entity) {
            steps = steps > 0 ? steps : 20;
            share = share_of(slider) + (input.direction.x / steps);
        } else {
            return false;
        }
        share = steps > 0 && share < 1 ? std::round(share * steps) / steps : share;
        const auto value = static_cast<float>(slider.minimum + (range * std::clamp(share, 0.0, 1.0)));
        if (std::exchange(slider.value, value) != value) {
            announce_change(slider);
        }
        return true;
    }
};

TENON_HUD_BEHAVIOR(SliderBehavior);

}  // namespace

void HudSlider::describe(Description<HudSlider>& type) {
    type.check(check_style);
    type.icon("sliders").shelf(Shelf::ui).preset("Slider", "sliders", R"({"value": 0.5})");
    type.attribute(&HudSlider::step)
        .at_least(0)
        .tooltip("If it is 0, the pointer sets any value, and a key moves it by a twentieth.");
}

TENON_COMPONENT(HudSlider, "UI/Slider");

}  // namespace tenon::ui
