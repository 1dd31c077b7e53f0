// Turns the keyboard, mouse and gamepad events from a window into the input that a frame and a fixed step
// each see. The actions and axes are in input_actions.cpp, and typing is in input_text.cpp.
#pragma once

#include "base/log.hpp"
#include "world/input/input_map.hpp"

#include <array>
#include <bitset>
#include <set>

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

    explicit InputState(Log* log = nullptr) : log_(log) {}

    void configure(InputSettings settings);
    [[nodiscard]] const InputSettings& settings() const { return settings_; }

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

    [[nodiscard]] bool knows(std::string_view name) const { return actions_.contains(name); }

    /// Returns the bindings that the player has changed.
    [[nodiscard]] Bindings changed_bindings() const;
    Signal<> rebound;

    /// Returns the text that the game has copied since the last call, for the system's clipboard.
    [[nodiscard]] std::optional<std::string> take_copied_text();
    [[nodiscard]] Vec2 caret_position() const { return caret_position_; }

    using Input::axis;
    using Input::held;
    using Input::pressed;
    using Input::released;

    [[nodiscard]] bool held(std::string_view action) const override;
    [[nodiscard]] bool pressed(std::string_view action) const override;
    [[nodiscard]] bool released(std::string_view action) const override;
    [[nodiscard]] float axis(std::string_view name) const override;
    [[nodiscard]] std::vector<std::string> bindings(std::string_view name) const override;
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
    [[nodiscard]] bool text_input() const override { return text_input_; }
    void set_text_input(bool on) override { text_input_ = on; }
    [[nodiscard]] std::string typed_text() const override { return unseen().typed_text; }
    [[nodiscard]] std::string composition() const override { return text_input_ ? composition_ : ""; }
    void set_caret_position(const Vec2& pixel) override { caret_position_ = pixel; }
    [[nodiscard]] bool pressed_shortcut(char letter) const override {
        return unseen().shortcuts.contains(letter);
    }
    void copy_text(std::string_view text) override;
    void consume_keyboard() override;
    [[nodiscard]] std::vector<std::string> actions() const override;
    [[nodiscard]] bool held(GamepadButton button, int gamepad) const override;
    [[nodiscard]] bool pressed(GamepadButton button, int gamepad) const override;
    [[nodiscard]] bool released(GamepadButton button, int gamepad) const override;
    [[nodiscard]] float axis(GamepadAxis which, int gamepad) const override;

    void begin_fixed_step() { in_fixed_step_ = true; }
    void end_fixed_step();
    void end_frame() {
        unseen_by_frame_ = {};
        is_keyboard_consumed_ = false;
    }

    /// Every key and button has a bit: keys first, then the mouse, each gamepad, and the actions.
    using Buttons = std::bitset<768>;

private:
    void hide_press_from_actions(const Control& control);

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

    struct Action {
        std::size_t bit = 0;
        std::vector<Control> controls;
    };

    static constexpr std::size_t first_action_bit = Buttons{}.size() - InputSettings::most_names;

    [[nodiscard]] bool has_gamepad(int gamepad) const override;
    [[nodiscard]] const Events& unseen() const { return in_fixed_step_ ? unseen_by_step_ : unseen_by_frame_; }

    // Each of these returns whether anything changed.
    bool change(const InputEvent& event);
    bool set_button(std::size_t bit, bool down, std::optional<Control> control = {});
    bool type(char32_t letter);
    bool compose(char32_t letter);
    void apply_text(InputEvent::Kind kind, std::string_view utf8);
    bool plug(int gamepad, bool connected);
    bool move_axis(int gamepad, GamepadAxis which, float value);

    /// Returns nothing unless `name` is the name of a control. An action with the same name takes priority.
    [[nodiscard]] std::optional<Control> control_named(std::string_view name) const;

    /// Returns nothing unless `name` is the name of a key or a button.
    template <class Ask>
    [[nodiscard]] std::optional<bool> ask_button(std::string_view name, Ask ask) const;

    void note_pressed(const Control& control);
    [[nodiscard]] const Action* find_action(std::string_view name) const;
    [[nodiscard]] bool is_hidden(const Control& control) const {
        return is_keyboard_consumed_ && control.device == Control::Device::key;
    }
    [[nodiscard]] float value_of(const Control& control) const;
    [[nodiscard]] float movement_of(const Action& action) const;
    void update_actions();

    Log* log_;
    InputSettings settings_;
    std::map<std::string, Action, std::less<>> actions_;
    mutable std::set<std::string, std::less<>> unknown_names_;

    Buttons held_;
    Buttons consumed_;  // The actions that are held only by a press that a user interface has handled.
    Vec2 mouse_position_{0};
    Vec2 screen_size_{1280, 720};
    std::bitset<max_gamepads> connected_;
    std::array<Axes, max_gamepads> axes_{};

    // A frame may have no fixed step or several, so frames and steps each keep their own unseen events.
    Events unseen_by_frame_;
    Events unseen_by_step_;
    bool in_fixed_step_ = false;
    bool cursor_locked_ = false;
    bool text_input_ = false;
    bool is_keyboard_consumed_ = false;
    std::string composition_;
    Vec2 caret_position_{0};
    std::string copied_text_;
    bool has_new_copy_ = false;
};

}  // namespace tenon
