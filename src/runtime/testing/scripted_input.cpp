#include "runtime/testing/scripted_input.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <cmath>

namespace tenon {
namespace {

bool is_analogue(const Control& control) {
    return control.device == Control::Device::gamepad_axis || control.device == Control::Device::mouse_axis;
}

bool is_trigger(const Control& control) {
    return control.device == Control::Device::gamepad_axis &&
           std::cmp_greater_equal(control.code, std::to_underlying(GamepadAxis::left_trigger));
}

/// Returns whether the control can give this value to its action or axis.
bool can_give(const Control& control, float value) {
    const float own = control.negated ? -value : value;
    if (!is_analogue(control)) {
        return own == 1;
    }
    return control.device == Control::Device::mouse_axis ||
           (own <= 1 && own >= (is_trigger(control) ? 0 : -1));
}

/// Returns the raw position of a stick or a trigger that reads as `wanted` after the dead zone.
Vec2 before_dead_zone(Vec2 wanted, float zone) {
    const float travel = glm::length(wanted);
    return travel > 0 ? wanted / travel * (zone + (std::min(travel, 1.0F) * (1 - zone))) : wanted;
}

}  // namespace

Result<Control> ScriptedInput::choose_control(std::string_view name, float value) const {
    if (!input_->knows(name) && !name.contains('.')) {
        const std::vector<std::string_view> names{std::from_range,
                                                  std::views::keys(input_->settings().bindings)};
        const std::string guess = did_you_mean(name, names);
        return fail(concat("there is no input action or axis ", quote(name),
                           guess.empty() ? "; a control has a name such as 'key.space'" : guess));
    }
    Result<std::vector<Control>> controls =
        parse_controls(input_->knows(name) ? input_->bindings(name) : std::vector{std::string{name}});
    if (!controls) {
        return std::unexpected{controls.error()};
    }
    std::erase_if(*controls, [value](const Control& each) { return value != 0 && !can_give(each, value); });
    if (controls->empty()) {
        return fail(concat(quote(name),
                           " has no control that can give this value; a key or a button gives 0 or 1, "
                           "and a stick gives from -1 to 1"));
    }
    return std::ranges::min(*controls, {}, [](const Control& each) {
        return each.device == Control::Device::mouse_axis ? 2 : is_analogue(each) ? 1 : 0;
    });
}

Result<> ScriptedInput::set(std::string_view name, float value) {
    if (!std::isfinite(value)) {
        return fail(concat("the value for ", quote(name), " should be a finite number"));
    }
    const Result<Control> control = choose_control(name, value);
    if (!control) {
        return std::unexpected{control.error()};
    }
    if (const auto used = controls_in_use_.find(name);
        used != controls_in_use_.end() && (value == 0 || used->second != *control)) {
        operate(used->second, 0);
        controls_in_use_.erase(used);
    }
    if (value != 0) {
        controls_in_use_.insert_or_assign(std::string{name}, *control);
    }
    if (value != 0 || !input_->knows(name)) {
        operate(*control, value);
    }
    return {};
}

void ScriptedInput::operate(Control control, float value) {
    value = std::exchange(control.negated, false) ? -value : value;
    if (control.device == Control::Device::mouse_axis) {
        mouse_speeds_[control.code] = value;
    } else if (control.device == Control::Device::gamepad_axis) {
        push_gamepad_axis(static_cast<GamepadAxis>(control.code), value);
    } else {
        input_->set_control(control, value);
    }
}

void ScriptedInput::push_gamepad_axis(GamepadAxis axis, float value) {
    input_->set_gamepad_connected(0, true);
    if (axis >= GamepadAxis::left_trigger) {
        input_->set_gamepad_axis(0, axis, before_dead_zone({value, 0}, InputState::trigger_dead_zone).x);
        return;
    }
    const int index = std::to_underlying(axis);
    Vec2& stick = sticks_.at(static_cast<std::size_t>(index / 2));
    stick[index % 2] = value;
    const Vec2 raw = before_dead_zone(stick, input_->settings().dead_zone);
    for (const int side : {0, 1}) {
        input_->set_gamepad_axis(0, static_cast<GamepadAxis>(index - (index % 2) + side), raw[side]);
    }
}

void ScriptedInput::move_mouse_axes() {
    if (const Vec2 moved{mouse_speeds_}; moved != Vec2{0}) {
        input_->move_mouse(input_->mouse_position() + moved, moved);
    }
    if (const Vec2 turned{mouse_speeds_.w, mouse_speeds_.z}; turned != Vec2{0}) {
        input_->turn_wheel(turned);
    }
}

}  // namespace tenon
