// Turns the keyboard, mouse and gamepad events from a window into the input that a frame and a fixed step
// each see.
#pragma once

#include "base/log.hpp"
#include "world/input/action_map.hpp"
#include "world/input/typing_state.hpp"

#include <array>
#include <bitset>

namespace tenon {

/// Everything that reaches a game between its frames is an InputEvent, so a recording needs to hold only
/// these.
struct InputEvent {
    enum class Kind : std::uint8_t {
        key,
        mouse_button,
        mouse_move,
        wheel,
        plug,
        button,
        axis,
        screen,
        text,
        composition,
        shortcut
    };

    Kind kind = Kind::key;
    int gamepad = 0;
    int code = 0;    ///< The key, button, axis or Unicode code point. A composition starts anew at a 0.
    Vec4 values{0};  ///< For a button, x is 1 if it is down. Otherwise, the setter's arguments.

    bool operator==(const InputEvent&) const = default;
};

class InputState final : public Input {
public:
    static constexpr float trigger_dead_zone = 0.05F;

    explicit InputState(Log* log = nullptr) : actions_(*this, log) {}

    void configure(InputSettings settings) { actions_.configure(std::move(settings)); }
    [[nodiscard]] const InputSettings& settings() const { return actions_.settings(); }

    // Call these between frames. Key repeats are ignored, and so is input for a gamepad that is not
    // connected.
    void set_key(Key key, bool down);
    void set_mouse_button(MouseButton button, bool down);
    void move_mouse(Vec2 position, Vec2 delta);
    void turn_wheel(Vec2 notches);
    void type_text(std::string_view utf8);
    void set_composition(std::string_view utf8);
    /// Call it when a letter is pressed with Ctrl. For 'v', it types `clipboard`.
    void press_shortcut(char letter, const std::function<std::string()>& clipboard);
    void set_screen_size(Vec2 pixels);
    void set_gamepad_connected(int gamepad, bool connected);
    void set_gamepad_button(int gamepad, GamepadButton button, bool down);

    /// `value` is the raw value from the device, with no dead zone applied.
    void set_gamepad_axis(int gamepad, GamepadAxis which, float value);

    /// Calls the setter above that matches the control, for a program that plays the game. A gamepad control
    /// applies to the first gamepad, and connects it.
    void set_control(const Control& control, float value);

    /// Call it when the window loses keyboard focus. It does not affect gamepads.
    void release_all();

    /// All the setters above call this function. An invalid event is ignored.
    void apply(const InputEvent& event);

    /// Emitted after each event that changed something.
    Signal<const InputEvent&> applied;

    void consume_press(Key key) override;
    void consume_press(MouseButton button) override;
    void consume_press(GamepadButton button) override;

    [[nodiscard]] bool knows(std::string_view name) const { return actions_.knows(name); }

    /// Returns the bindings that the player has changed.
    [[nodiscard]] Bindings changed_bindings() const { return actions_.changed_bindings(); }
    Signal<> rebound;

    /// Returns the text that the game has copied since the last call, for the system's clipboard.
    [[nodiscard]] std::optional<std::string> take_copied_text() { return typing_.take_new_copy(); }
    [[nodiscard]] Vec2 caret_position() const { return typing_.caret_position(); }

    using Input::axis;
    using Input::held;
    using Input::pressed;
    using Input::released;

    [[nodiscard]] bool held(std::string_view action) const override { return actions_.held(action); }
    [[nodiscard]] bool pressed(std::string_view action) const override { return actions_.pressed(action); }
    [[nodiscard]] bool released(std::string_view action) const override { return actions_.released(action); }
    [[nodiscard]] float axis(std::string_view name) const override { return actions_.axis(name); }
    [[nodiscard]] std::vector<std::string> bindings(std::string_view name) const override {
        return actions_.bindings(name);
    }
    bool rebind(std::string_view name, const std::vector<std::string>& controls) override;
    void reset_bindings() override;
    [[nodiscard]] std::string pressed_control() const override;

    [[nodiscard]] bool held(Key key) const override;
    [[nodiscard]] bool pressed(Key key) const override;
    [[nodiscard]] bool released(Key key) const override;
    [[nodiscard]] bool held(MouseButton button) const override;
    [[nodiscard]] bool pressed(MouseButton button) const override;
    [[nodiscard]] bool released(MouseButton button) const override;
    [[nodiscard]] Vec2 mouse_position() const override { return mouse_position_; }
    [[nodiscard]] Vec2 mouse_delta() const override { return unseen().mouse_delta; }
    [[nodiscard]] Vec2 mouse_wheel() const override { return unseen().mouse_wheel; }
    [[nodiscard]] Vec2 screen_size() const override { return screen_size_; }
    [[nodiscard]] bool cursor_locked() const override { return cursor_locked_; }
    void set_cursor_locked(bool locked) override;
    [[nodiscard]] bool text_input() const override { return typing_.is_on(); }
    void set_text_input(bool on) override { typing_.set_on(on); }
    [[nodiscard]] std::string typed_text() const override { return unseen().typed_text; }
    [[nodiscard]] std::string composition() const override { return typing_.composition(); }
    void set_caret_position(const Vec2& pixel) override { typing_.set_caret_position(pixel); }
    [[nodiscard]] bool pressed_shortcut(char letter) const override {
        return unseen().shortcuts.contains(letter);
    }
    void copy_text(std::string_view text) override { typing_.copy(text); }
    void consume_keyboard() override { actions_.consume_keyboard(); }
    [[nodiscard]] std::vector<std::string> actions() const override { return actions_.names(); }
    [[nodiscard]] bool held(GamepadButton button, int gamepad) const override;
    [[nodiscard]] bool pressed(GamepadButton button, int gamepad) const override;
    [[nodiscard]] bool released(GamepadButton button, int gamepad) const override;
    [[nodiscard]] float axis(GamepadAxis which, int gamepad) const override;

    void begin_fixed_step() {
        in_fixed_step_ = true;
        actions_.begin_fixed_step();
    }
    void end_fixed_step();
    void end_frame() {
        unseen_by_frame_ = {};
        actions_.end_frame();
    }

    /// Every key and button has a bit: keys first, then the mouse, and then each gamepad.
    using Buttons = std::bitset<512>;

private:
    using Axes = std::array<float, 6>;

    struct Events {
        Buttons pressed;
        Buttons released;
        Vec2 mouse_delta{0};
        Vec2 mouse_wheel{0};
        std::optional<Control> first_pressed;
        std::string typed_text;
        std::string shortcuts;
    };

    [[nodiscard]] bool has_gamepad(int gamepad) const override;
    [[nodiscard]] const Events& unseen() const { return in_fixed_step_ ? unseen_by_step_ : unseen_by_frame_; }

    // Each of these returns whether anything changed.
    bool change(const InputEvent& event);
    bool set_button(std::size_t bit, bool down, std::optional<Control> control = {});
    bool type(char32_t letter);
    void apply_text(InputEvent::Kind kind, std::string_view utf8);
    bool plug(int gamepad, bool connected);
    bool move_axis(int gamepad, GamepadAxis which, float value);

    void note_pressed(const Control& control);

    Buttons held_;
    Vec2 mouse_position_{0};
    Vec2 screen_size_{1280, 720};
    std::bitset<max_gamepads> connected_;
    std::array<Axes, max_gamepads> axes_{};

    // A frame may have no fixed step or several, so frames and steps each keep their own unseen events.
    Events unseen_by_frame_;
    Events unseen_by_step_;
    bool in_fixed_step_ = false;
    bool cursor_locked_ = false;

    ActionMap actions_;
    TypingState typing_;
};

}  // namespace tenon
