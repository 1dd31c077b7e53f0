// The functions of InputState that handle actions and axes.
#include "world/input/input_state.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {

void InputState::configure(InputSettings settings) {
    settings_ = std::move(settings);
    actions_.clear();
    for (const auto& [name, controls] : std::views::take(settings_.bindings, InputSettings::most_names)) {
        actions_.emplace(name, Action{.bit = first_action_bit + actions_.size(), .controls = controls});
    }
    update_actions();
}

const InputState::Action* InputState::find_action(std::string_view name) const {
    if (const auto found = actions_.find(name); found != actions_.end()) {
        return &found->second;
    }
    if (log_ != nullptr && unknown_names_.emplace(name).second) {
        const std::vector<std::string_view> names{std::from_range, std::views::keys(actions_)};
        log_->error(control_named(name)
                        ? concat(quote(name), " is a control, not an action; bind it to an action")
                        : unknown_input_message(name, names));
    }
    return nullptr;
}

float InputState::value_of(const Control& control) const {
    const float sign = control.negated ? -1 : 1;
    switch (control.device) {
    case Control::Device::key:
        return held(static_cast<Key>(control.code)) && !is_hidden(control) ? sign : 0;
    case Control::Device::mouse_button:
        return held(static_cast<MouseButton>(control.code)) ? sign : 0;
    case Control::Device::gamepad_button:
        return held(static_cast<GamepadButton>(control.code)) ? sign : 0;
    case Control::Device::gamepad_axis:
        return sign * axis(static_cast<GamepadAxis>(control.code));
    case Control::Device::mouse_axis:
        break;
    }
    return 0;
}

float InputState::movement_of(const Action& action) const {
    const Vec4 moved{mouse_delta(), mouse_wheel().y, mouse_wheel().x};
    float sum = 0;
    for (const Control& control : action.controls) {
        if (control.device == Control::Device::mouse_axis) {
            sum += control.negated ? -moved[control.code] : moved[control.code];
        }
    }
    return sum;
}

void InputState::update_actions() {
    for (const Action& action : std::views::values(actions_)) {
        set_button(action.bit, std::ranges::any_of(action.controls, [this](const Control& control) {
                       return value_of(control) > 0.5F;
                   }));
    }
}

std::optional<Control> InputState::control_named(std::string_view name) const {
    if (!name.contains('.') || knows(name)) {
        return std::nullopt;
    }
    const Result<Control> control = parse_control(name);
    return control ? std::optional{*control} : std::nullopt;
}

template <class Ask>
std::optional<bool> InputState::ask_button(std::string_view name, Ask ask) const {
    const std::optional<Control> control = control_named(name);
    if (!control) {
        return std::nullopt;
    }
    switch (control->device) {
    case Control::Device::key:
        return ask(static_cast<Key>(control->code));
    case Control::Device::mouse_button:
        return ask(static_cast<MouseButton>(control->code));
    case Control::Device::gamepad_button:
        return ask(static_cast<GamepadButton>(control->code));
    default:
        return std::nullopt;
    }
}

void InputState::consume_press(Key key) {
    hide_press_from_actions({.device = Control::Device::key, .code = std::to_underlying(key)});
}

void InputState::consume_press(MouseButton button) {
    hide_press_from_actions({.device = Control::Device::mouse_button, .code = std::to_underlying(button)});
}

void InputState::consume_press(GamepadButton button) {
    hide_press_from_actions({.device = Control::Device::gamepad_button, .code = std::to_underlying(button)});
}

void InputState::consume_keyboard() {
    is_keyboard_consumed_ = true;
    for (const Action& action : std::views::values(actions_)) {
        for (const Control& control : action.controls) {
            if (is_hidden(control) && pressed(static_cast<Key>(control.code))) {
                hide_press_from_actions(control);
            }
        }
    }
}

std::vector<std::string> InputState::actions() const {
    return {std::from_range, std::views::keys(actions_)};
}

void InputState::hide_press_from_actions(const Control& control) {
    for (const Action& action : std::views::values(actions_)) {
        if (std::ranges::contains(action.controls, control)) {
            consumed_[action.bit] = consumed_[action.bit] || unseen_by_frame_.pressed[action.bit];
            unseen_by_frame_.pressed[action.bit] = unseen_by_step_.pressed[action.bit] = false;
        }
    }
}

bool InputState::held(std::string_view action) const {
    if (const std::optional<bool> own = ask_button(action, [this](auto button) { return held(button); })) {
        return *own;
    }
    const Action* found = find_action(action);
    const auto is_down = [this](const Control& control) { return value_of(control) > 0.5F; };
    return found != nullptr && held_[found->bit] && !consumed_[found->bit] &&
           (!is_keyboard_consumed_ || std::ranges::any_of(found->controls, is_down));
}

// A turn of the mouse wheel counts as both a press and a release.

bool InputState::pressed(std::string_view action) const {
    if (const std::optional<bool> own = ask_button(action, [this](auto button) { return pressed(button); })) {
        return *own;
    }
    const Action* found = find_action(action);
    return found != nullptr && (unseen().pressed[found->bit] || movement_of(*found) > 0);
}

bool InputState::released(std::string_view action) const {
    if (const std::optional<bool> own =
            ask_button(action, [this](auto button) { return released(button); })) {
        return *own;
    }
    const Action* found = find_action(action);
    return found != nullptr && (unseen().released[found->bit] || movement_of(*found) > 0);
}

float InputState::axis(std::string_view name) const {
    if (const std::optional<Control> control = control_named(name)) {
        return value_of(*control) + movement_of({.controls = {*control}});
    }
    const Action* action = find_action(name);
    if (action == nullptr) {
        return 0;
    }
    float lowest = 0;
    float highest = 0;
    for (const Control& control : action->controls) {
        lowest = std::min(lowest, value_of(control));
        highest = std::max(highest, value_of(control));
    }
    return lowest + highest + movement_of(*action);
}

std::vector<std::string> InputState::bindings(std::string_view name) const {
    const Action* action = find_action(name);
    return {std::from_range, std::views::transform(
                                 action != nullptr ? std::span{action->controls} : std::span<const Control>{},
                                 [](const Control& control) { return to_string(control); })};
}

bool InputState::rebind(std::string_view name, const std::vector<std::string>& controls) {
    const Result<std::vector<Control>> parsed = parse_controls(controls);
    if (!parsed && log_ != nullptr) {
        log_->error(concat("cannot rebind ", quote(name), ": ", parsed.error().message));
    }
    if (!parsed || find_action(name) == nullptr) {
        return false;
    }
    Action& action = actions_.find(name)->second;
    action.controls = *parsed;
    // The key that the player just chose is still down, and must not count as a press.
    held_[action.bit] =
        std::ranges::any_of(*parsed, [this](const Control& each) { return value_of(each) > 0.5F; });
    rebound.notify();
    return true;
}

void InputState::reset_bindings() {
    configure(settings_);
    rebound.notify();
}

Bindings InputState::changed_bindings() const {
    Bindings own;
    for (const auto& [name, action] : actions_) {
        if (action.controls != settings_.bindings.at(name)) {
            own.emplace(name, action.controls);
        }
    }
    return own;
}

std::string InputState::pressed_control() const {
    return unseen().first_pressed ? to_string(*unseen().first_pressed) : "";
}

}  // namespace tenon
