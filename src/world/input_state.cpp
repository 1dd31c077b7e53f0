#include "world/input_state.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tenon {
namespace {

constexpr std::size_t first_mouse_bit = 256;
constexpr std::size_t first_gamepad_bit = first_mouse_bit + 8;
constexpr std::size_t bits_per_gamepad = 16;

std::size_t bit_of(Key key) {
    return std::to_underlying(key);
}

std::size_t bit_of(MouseButton button) {
    return first_mouse_bit + std::to_underlying(button);
}

std::size_t bit_of(GamepadButton button, int gamepad) {
    return first_gamepad_bit + (static_cast<std::size_t>(gamepad) * bits_per_gamepad) +
           std::to_underlying(button);
}

bool is_gamepad(int number) {
    return number >= 0 && number < max_gamepads;
}

bool has(const InputState::Buttons& buttons, GamepadButton button, int gamepad) {
    for (int each = 0; each < max_gamepads; ++each) {
        if ((gamepad == any_gamepad || gamepad == each) && buttons[bit_of(button, each)]) {
            return true;
        }
    }
    return false;
}

/// A stick's dead zone is round, so that it keeps its direction and does not cling to the axes.
float past_dead_zone(const std::array<float, 6>& axes, GamepadAxis which) {
    const std::size_t index = std::to_underlying(which);
    const bool is_stick = which < GamepadAxis::left_trigger;
    const float value = axes.at(index);
    const float travel = std::hypot(value, is_stick ? axes.at(index ^ 1U) : 0);
    const float zone = is_stick ? InputState::stick_dead_zone : InputState::trigger_dead_zone;
    return travel > zone ? value / travel * (std::min(travel, 1.0F) - zone) / (1 - zone) : 0;
}

}  // namespace

void InputState::set_button(std::size_t bit, bool down) {
    if (held_[bit] != down) {
        held_[bit] = down;
        for (Events* events : {&unseen_by_frame_, &unseen_by_step_}) {
            (down ? events->pressed : events->released).set(bit);
        }
    }
}

void InputState::set_key(Key key, bool down) {
    set_button(bit_of(key), down);
}

void InputState::set_mouse_button(MouseButton button, bool down) {
    set_button(bit_of(button), down);
}

void InputState::move_mouse(Vec2 position, Vec2 delta) {
    mouse_position_ = position;
    unseen_by_frame_.mouse_delta += delta;
    unseen_by_step_.mouse_delta += delta;
}

void InputState::turn_wheel(Vec2 notches) {
    unseen_by_frame_.mouse_wheel += notches;
    unseen_by_step_.mouse_wheel += notches;
}

void InputState::set_gamepad_connected(int gamepad, bool connected) {
    if (!is_gamepad(gamepad)) {
        return;
    }
    connected_[static_cast<std::size_t>(gamepad)] = connected;
    if (!connected) {
        axes_.at(static_cast<std::size_t>(gamepad)) = {};
        for (std::size_t button = 0; button < bits_per_gamepad; ++button) {
            set_button(bit_of(GamepadButton::south, gamepad) + button, false);
        }
    }
}

void InputState::set_gamepad_button(int gamepad, GamepadButton button, bool down) {
    if (is_gamepad(gamepad) && has_gamepad(gamepad)) {
        set_button(bit_of(button, gamepad), down);
    }
}

void InputState::set_gamepad_axis(int gamepad, GamepadAxis which, float value) {
    if (is_gamepad(gamepad) && has_gamepad(gamepad)) {
        axes_.at(static_cast<std::size_t>(gamepad)).at(std::to_underlying(which)) = value;
    }
}

void InputState::release_all() {
    for (std::size_t bit = 0; bit < first_gamepad_bit; ++bit) {
        set_button(bit, false);
    }
}

bool InputState::held(Key key) const {
    return held_[bit_of(key)];
}

bool InputState::pressed(Key key) const {
    return unseen().pressed[bit_of(key)];
}

bool InputState::released(Key key) const {
    return unseen().released[bit_of(key)];
}

bool InputState::held(MouseButton button) const {
    return held_[bit_of(button)];
}

bool InputState::pressed(MouseButton button) const {
    return unseen().pressed[bit_of(button)];
}

bool InputState::released(MouseButton button) const {
    return unseen().released[bit_of(button)];
}

bool InputState::held(GamepadButton button, int gamepad) const {
    return has(held_, button, gamepad);
}

bool InputState::pressed(GamepadButton button, int gamepad) const {
    return has(unseen().pressed, button, gamepad);
}

bool InputState::released(GamepadButton button, int gamepad) const {
    return has(unseen().released, button, gamepad);
}

float InputState::axis(GamepadAxis which, int gamepad) const {
    float furthest = 0;
    for (int each = 0; each < max_gamepads; ++each) {
        if (gamepad == any_gamepad || gamepad == each) {
            const float value = past_dead_zone(axes_.at(static_cast<std::size_t>(each)), which);
            furthest = std::abs(value) > std::abs(furthest) ? value : furthest;
        }
    }
    return furthest;
}

bool InputState::has_gamepad(int gamepad) const {
    return gamepad == any_gamepad ? connected_.any()
                                  : is_gamepad(gamepad) && connected_[static_cast<std::size_t>(gamepad)];
}

void InputState::end_fixed_step() {
    unseen_by_step_ = {};
    in_fixed_step_ = false;
}

}  // namespace tenon
