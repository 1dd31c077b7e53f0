#include "world/input/input_state.hpp"

#include <simdutf.h>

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

Vec4 flag_values(bool flag) {
    return {flag ? 1 : 0, 0, 0, 0};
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

/// A stick's dead zone is circular, so that the stick keeps its direction and does not snap to the axes.
float past_dead_zone(const std::array<float, 6>& axes, GamepadAxis which, float stick_zone) {
    const std::size_t index = std::to_underlying(which);
    const bool is_stick = which < GamepadAxis::left_trigger;
    const float value = axes.at(index);
    if (value == 0) {  // A fast path: most axes are at rest, and the HUD reads them every frame.
        return 0;
    }
    const float travel = std::hypot(value, is_stick ? axes.at(index ^ 1U) : 0);
    const float zone = is_stick ? stick_zone : InputState::trigger_dead_zone;
    return travel > zone ? value / travel * (std::min(travel, 1.0F) - zone) / (1 - zone) : 0;
}

}  // namespace

void InputState::set_key(Key key, bool down) {
    apply({.kind = InputEvent::Kind::key, .code = std::to_underlying(key), .values = flag_values(down)});
}

void InputState::set_mouse_button(MouseButton button, bool down) {
    apply({.kind = InputEvent::Kind::mouse_button,
           .code = std::to_underlying(button),
           .values = flag_values(down)});
}

void InputState::move_mouse(Vec2 position, Vec2 delta) {
    apply({.kind = InputEvent::Kind::mouse_move, .values = {position, delta}});
}

void InputState::turn_wheel(Vec2 notches) {
    apply({.kind = InputEvent::Kind::wheel, .values = {notches, 0, 0}});
}

void InputState::apply_text(InputEvent::Kind kind, std::string_view utf8) {
    constexpr std::size_t most_letters = 16384;  // Each is an event of the recording.
    std::u32string letters(utf8.size(), U'\0');
    letters.resize(
        std::min(simdutf::convert_utf8_to_utf32(utf8.data(), utf8.size(), letters.data()), most_letters));
    for (const char32_t letter : letters) {
        apply({.kind = kind, .code = static_cast<int>(letter)});
    }
}

void InputState::type_text(std::string_view utf8) {
    set_composition("");
    apply_text(InputEvent::Kind::text, utf8);
}

void InputState::set_composition(std::string_view utf8) {
    apply({.kind = InputEvent::Kind::composition});
    apply_text(InputEvent::Kind::composition, utf8);
}

void InputState::press_shortcut(char letter, const std::function<std::string()>& clipboard) {
    if (typing_.is_on() && letter == 'v') {
        type_text(clipboard());
    } else if (typing_.is_on() && letter >= 'a' && letter <= 'z') {
        apply({.kind = InputEvent::Kind::shortcut, .code = letter});
    }
}

bool InputState::type(char32_t letter) {
    const std::string text = typing_.text_of(letter);
    unseen_by_frame_.typed_text += text;
    unseen_by_step_.typed_text += text;
    return !text.empty();
}

void InputState::set_screen_size(Vec2 pixels) {
    apply({.kind = InputEvent::Kind::screen, .values = {pixels, 0, 0}});
}

void InputState::set_gamepad_connected(int gamepad, bool connected) {
    apply({.kind = InputEvent::Kind::plug, .gamepad = gamepad, .values = flag_values(connected)});
}

void InputState::set_gamepad_button(int gamepad, GamepadButton button, bool down) {
    apply({InputEvent::Kind::button, gamepad, std::to_underlying(button), flag_values(down)});
}

void InputState::set_gamepad_axis(int gamepad, GamepadAxis which, float value) {
    apply({InputEvent::Kind::axis, gamepad, std::to_underlying(which), {value, 0, 0, 0}});
}

void InputState::set_control(const Control& control, float value) {
    const bool down = value > 0.5F;
    value = control.negated ? -value : value;
    if (control.device == Control::Device::gamepad_button ||
        control.device == Control::Device::gamepad_axis) {
        set_gamepad_connected(0, true);
    }
    switch (control.device) {
    case Control::Device::key:
        set_key(static_cast<Key>(control.code), down);
        if (down && (held(Key::left_control) || held(Key::right_control))) {
            press_shortcut(static_cast<char>('a' + control.code - std::to_underlying(Key::a)),
                           [this] { return typing_.copied_text(); });
        }
        break;
    case Control::Device::mouse_button:
        set_mouse_button(static_cast<MouseButton>(control.code), down);
        break;
    case Control::Device::gamepad_button:
        set_gamepad_button(0, static_cast<GamepadButton>(control.code), down);
        break;
    case Control::Device::gamepad_axis:
        set_gamepad_axis(0, static_cast<GamepadAxis>(control.code), value);
        break;
    case Control::Device::mouse_axis: {
        Vec4 moved{0};
        moved[control.code] = value;
        move_mouse(mouse_position_ + Vec2{moved}, Vec2{moved});
        turn_wheel({moved.w, moved.z});
        break;
    }
    }
}

void InputState::release_all() {
    for (std::size_t bit = 0; bit < first_gamepad_bit; ++bit) {
        bit < first_mouse_bit ? set_key(static_cast<Key>(bit), false)
                              : set_mouse_button(static_cast<MouseButton>(bit - first_mouse_bit), false);
    }
}

void InputState::apply(const InputEvent& event) {
    if (is_gamepad(event.gamepad) && event.code >= 0 && change(event)) {
        actions_.update();
        applied.notify(event);
    }
}

bool InputState::change(const InputEvent& event) {
    using Kind = InputEvent::Kind;
    const auto code = static_cast<std::size_t>(event.code);
    const bool down = event.values.x != 0;
    const Vec2 pair{event.values};
    switch (event.kind) {
    case Kind::key:
        return code < first_mouse_bit && set_button(code, down, Control{Control::Device::key, event.code});
    case Kind::mouse_button:
        return first_mouse_bit + code < first_gamepad_bit &&
               set_button(first_mouse_bit + code, down, Control{Control::Device::mouse_button, event.code});
    case Kind::mouse_move:
        mouse_position_ = pair;
        unseen_by_frame_.mouse_delta += Vec2{event.values.z, event.values.w};
        unseen_by_step_.mouse_delta += Vec2{event.values.z, event.values.w};
        return true;
    case Kind::wheel:
        unseen_by_frame_.mouse_wheel += pair;
        unseen_by_step_.mouse_wheel += pair;
        return true;
    case Kind::screen:
        return pair.x >= 1 && pair.y >= 1 && std::exchange(screen_size_, pair) != pair;
    case Kind::text:
        return type(static_cast<char32_t>(code));
    case Kind::composition:
        return typing_.compose(static_cast<char32_t>(code));
    case Kind::shortcut:
        unseen_by_frame_.shortcuts += static_cast<char>(code);
        unseen_by_step_.shortcuts += static_cast<char>(code);
        return true;
    case Kind::plug:
        return plug(event.gamepad, down);
    case Kind::button:
        return code < bits_per_gamepad && has_gamepad(event.gamepad) &&
               set_button(bit_of(GamepadButton::south, event.gamepad) + code, down,
                          Control{Control::Device::gamepad_button, event.code});
    case Kind::axis:
        return code < Axes{}.size() && has_gamepad(event.gamepad) &&
               move_axis(event.gamepad, static_cast<GamepadAxis>(code), event.values.x);
    }
    return false;
}

bool InputState::set_button(std::size_t bit, bool down, std::optional<Control> control) {
    if (held_[bit] == down) {
        return false;
    }
    held_[bit] = down;
    for (Events* events : {&unseen_by_frame_, &unseen_by_step_}) {
        (down ? events->pressed : events->released).set(bit);
    }
    if (down && control) {
        note_pressed(*control);
    }
    return true;
}

bool InputState::plug(int gamepad, bool connected) {
    if (has_gamepad(gamepad) == connected) {
        return false;
    }
    connected_[static_cast<std::size_t>(gamepad)] = connected;
    axes_.at(static_cast<std::size_t>(gamepad)) = {};
    for (std::size_t button = 0; button < bits_per_gamepad; ++button) {
        set_button(bit_of(GamepadButton::south, gamepad) + button, false);
    }
    return true;
}

bool InputState::move_axis(int gamepad, GamepadAxis which, float value) {
    const float before =
        std::exchange(axes_.at(static_cast<std::size_t>(gamepad)).at(std::to_underlying(which)), value);
    if (std::abs(before) <= 0.5F && std::abs(value) > 0.5F) {
        note_pressed({Control::Device::gamepad_axis, std::to_underlying(which), value < 0});
    }
    return before != value;
}

void InputState::note_pressed(const Control& control) {
    for (Events* events : {&unseen_by_frame_, &unseen_by_step_}) {
        events->first_pressed = events->first_pressed.value_or(control);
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
            const float value =
                past_dead_zone(axes_.at(static_cast<std::size_t>(each)), which, settings().dead_zone);
            furthest = std::abs(value) > std::abs(furthest) ? value : furthest;
        }
    }
    return furthest;
}

std::string InputState::pressed_control() const {
    return unseen().first_pressed ? to_string(*unseen().first_pressed) : "";
}

void InputState::consume_press(Key key) {
    actions_.consume_press({.device = Control::Device::key, .code = std::to_underlying(key)});
}

void InputState::consume_press(MouseButton button) {
    actions_.consume_press({.device = Control::Device::mouse_button, .code = std::to_underlying(button)});
}

void InputState::consume_press(GamepadButton button) {
    actions_.consume_press({.device = Control::Device::gamepad_button, .code = std::to_underlying(button)});
}

bool InputState::rebind(std::string_view name, const std::vector<std::string>& controls) {
    const bool is_bound = actions_.rebind(name, controls);
    if (is_bound) {
        rebound.notify();
    }
    return is_bound;
}

void InputState::reset_bindings() {
    configure(settings());
    rebound.notify();
}

bool InputState::has_gamepad(int gamepad) const {
    return gamepad == any_gamepad ? connected_.any()
                                  : is_gamepad(gamepad) && connected_[static_cast<std::size_t>(gamepad)];
}

void InputState::set_cursor_locked(bool locked) {
    // Discard the mouse movement, so that moving the cursor to a menu button does not turn the camera.
    if (std::exchange(cursor_locked_, locked) != locked) {
        unseen_by_frame_.mouse_delta = unseen_by_step_.mouse_delta = Vec2{0};
    }
}

void InputState::end_fixed_step() {
    unseen_by_step_ = {};
    in_fixed_step_ = false;
    actions_.end_fixed_step();
}

}  // namespace tenon
