#include "world/input/action_map.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {

void ActionMap::configure(InputSettings settings) {
    settings_ = std::move(settings);
    actions_.clear();
    for (const auto& [name, controls] : std::views::take(settings_.bindings, InputSettings::most_names)) {
        actions_.emplace(name, Action{.bit = actions_.size(), .controls = controls});
    }
    update();
}

const ActionMap::Action* ActionMap::find_action(std::string_view name) const {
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

float ActionMap::value_of(const Control& control) const {
    const float sign = control.negated ? -1 : 1;
    switch (control.device) {
    case Control::Device::key:
        return devices_->held(static_cast<Key>(control.code)) && !is_hidden(control) ? sign : 0;
    case Control::Device::mouse_button:
        return devices_->held(static_cast<MouseButton>(control.code)) ? sign : 0;
    case Control::Device::gamepad_button:
        return devices_->held(static_cast<GamepadButton>(control.code)) ? sign : 0;
    case Control::Device::gamepad_axis:
        return sign * devices_->axis(static_cast<GamepadAxis>(control.code));
    case Control::Device::mouse_axis:
        break;
    }
    return 0;
}

float ActionMap::movement_of(const Action& action) const {
    const Vec4 moved{devices_->mouse_delta(), devices_->mouse_wheel().y, devices_->mouse_wheel().x};
    float sum = 0;
    for (const Control& control : action.controls) {
        if (control.device == Control::Device::mouse_axis) {
            sum += control.negated ? -moved[control.code] : moved[control.code];
        }
    }
    return sum;
}

bool ActionMap::is_down(const Action& action) const {
    return std::ranges::any_of(action.controls,
                               [this](const Control& control) { return value_of(control) > 0.5F; });
}

void ActionMap::update() {
    for (const Action& action : std::views::values(actions_)) {
        if (const bool down = is_down(action); held_[action.bit] != down) {
            held_[action.bit] = down;
            consumed_[action.bit] = false;
            for (Changes* changes : {&unseen_by_frame_, &unseen_by_step_}) {
                (down ? changes->pressed : changes->released).set(action.bit);
            }
        }
    }
}

std::optional<Control> ActionMap::control_named(std::string_view name) const {
    if (!name.contains('.') || knows(name)) {
        return std::nullopt;
    }
    const Result<Control> control = parse_control(name);
    return control ? std::optional{*control} : std::nullopt;
}

template <class Ask>
std::optional<bool> ActionMap::ask_button(std::string_view name, Ask ask) const {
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

void ActionMap::consume_keyboard() {
    is_keyboard_consumed_ = true;
    for (const Action& action : std::views::values(actions_)) {
        for (const Control& control : action.controls) {
            if (is_hidden(control) && devices_->pressed(static_cast<Key>(control.code))) {
                consume_press(control);
            }
        }
    }
}

std::vector<std::string> ActionMap::names() const {
    return {std::from_range, std::views::keys(actions_)};
}

void ActionMap::consume_press(const Control& control) {
    for (const Action& action : std::views::values(actions_)) {
        if (std::ranges::contains(action.controls, control)) {
            consumed_[action.bit] = consumed_[action.bit] || unseen_by_frame_.pressed[action.bit];
            unseen_by_frame_.pressed[action.bit] = unseen_by_step_.pressed[action.bit] = false;
        }
    }
}

bool ActionMap::held(std::string_view action) const {
    if (const std::optional<bool> own =
            ask_button(action, [this](auto button) { return devices_->held(button); })) {
        return *own;
    }
    const Action* found = find_action(action);
    return found != nullptr && held_[found->bit] && !consumed_[found->bit] &&
           (!is_keyboard_consumed_ || is_down(*found));
}

// A turn of the mouse wheel counts as both a press and a release.

bool ActionMap::pressed(std::string_view action) const {
    if (const std::optional<bool> own =
            ask_button(action, [this](auto button) { return devices_->pressed(button); })) {
        return *own;
    }
    const Action* found = find_action(action);
    return found != nullptr && (unseen().pressed[found->bit] || movement_of(*found) > 0);
}

bool ActionMap::released(std::string_view action) const {
    if (const std::optional<bool> own =
            ask_button(action, [this](auto button) { return devices_->released(button); })) {
        return *own;
    }
    const Action* found = find_action(action);
    return found != nullptr && (unseen().released[found->bit] || movement_of(*found) > 0);
}

float ActionMap::axis(std::string_view name) const {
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

std::vector<std::string> ActionMap::bindings(std::string_view name) const {
    const Action* action = find_action(name);
    return {std::from_range, std::views::transform(
                                 action != nullptr ? std::span{action->controls} : std::span<const Control>{},
                                 [](const Control& control) { return to_string(control); })};
}

bool ActionMap::rebind(std::string_view name, const std::vector<std::string>& controls) {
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
    held_[action.bit] = is_down(action);
    return true;
}

Bindings ActionMap::changed_bindings() const {
    Bindings own;
    for (const auto& [name, action] : actions_) {
        if (action.controls != settings_.bindings.at(name)) {
            own.emplace(name, action.controls);
        }
    }
    return own;
}

}  // namespace tenon
