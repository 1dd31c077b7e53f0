#include "editor/support/editor_test.hpp"
#include "gamepads/gamepads.hpp"

#include <SDL3/SDL.h>

namespace tenon::testing {
namespace {

/// A virtual gamepad that is connected for the lifetime of the object.
class VirtualGamepad {
public:
    VirtualGamepad() {
        SDL_VirtualJoystickDesc description;
        SDL_INIT_INTERFACE(&description);
        description.type = SDL_JOYSTICK_TYPE_GAMEPAD;
        description.naxes = SDL_GAMEPAD_AXIS_COUNT;
        description.nbuttons = SDL_GAMEPAD_BUTTON_DPAD_RIGHT + 1;
        id_ = SDL_AttachVirtualJoystick(&description);
        joystick_ = SDL_OpenJoystick(id_);
        EXPECT_NE(joystick_, nullptr) << SDL_GetError();
    }
    VirtualGamepad(const VirtualGamepad&) = delete;
    VirtualGamepad& operator=(const VirtualGamepad&) = delete;
    ~VirtualGamepad() {
        SDL_CloseJoystick(joystick_);
        SDL_DetachVirtualJoystick(id_);
    }

    void set(SDL_GamepadButton button, bool down) const {
        SDL_SetJoystickVirtualButton(joystick_, button, down);
    }
    void set(SDL_GamepadAxis axis, Sint16 value) const { SDL_SetJoystickVirtualAxis(joystick_, axis, value); }

private:
    SDL_JoystickID id_;
    SDL_Joystick* joystick_;
};

/// Hides any real gamepads, by allowing only the vendor and product ids of a virtual one.
void ignore_real_gamepads() {
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
}

TEST(Gamepads, FollowPluggingAndMissNoTap) {
    ignore_real_gamepads();
    const std::unique_ptr<Gamepads> gamepads = must(Gamepads::open());
    InputState input;
    const auto next_frame = [&] {
        input.end_frame();
        gamepads->poll(input);
    };
    next_frame();
    EXPECT_FALSE(input.gamepad_connected());

    std::optional<VirtualGamepad> first{std::in_place};
    const VirtualGamepad second;
    next_frame();
    first->set(SDL_GAMEPAD_BUTTON_SOUTH, true);
    first->set(SDL_GAMEPAD_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    second.set(SDL_GAMEPAD_AXIS_RIGHTX, 3000);
    second.set(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, SDL_JOYSTICK_AXIS_MAX);
    next_frame();
    EXPECT_TRUE(input.pressed(GamepadButton::south, 0));
    EXPECT_FALSE(input.held(GamepadButton::south, 1));
    EXPECT_FLOAT_EQ(input.axis(GamepadAxis::left_y), 1);
    EXPECT_FLOAT_EQ(input.axis(GamepadAxis::right_trigger, 1), 1);
    EXPECT_EQ(input.axis(GamepadAxis::right_x), 0);

    for (const bool down : {true, false}) {
        second.set(SDL_GAMEPAD_BUTTON_DPAD_UP, down);
        SDL_UpdateJoysticks();
    }
    next_frame();
    EXPECT_TRUE(input.pressed(GamepadButton::dpad_up) && input.released(GamepadButton::dpad_up));
    EXPECT_FALSE(input.pressed(GamepadButton::south));

    first.reset();
    next_frame();
    EXPECT_TRUE(input.released(GamepadButton::south));
    EXPECT_EQ(input.axis(GamepadAxis::left_y), 0);
    EXPECT_TRUE(!input.gamepad_connected(0) && input.gamepad_connected(1));
    first.emplace();
    next_frame();
    EXPECT_TRUE(input.gamepad_connected(0));
}

using GameView = EditorTest;

TEST_F(GameView, TakesMouseAndGamepadOnlyDuringPlay) {
    ignore_real_gamepads();
    open_scene("{}");
    EXPECT_EQ(SDL_WasInit(SDL_INIT_GAMEPAD), 0);
    press("Ctrl+P");
    const Input& input = workspace().world().input();
    QWidget& view = find("game.view");
    {
        const VirtualGamepad gamepad;
        gamepad.set(SDL_GAMEPAD_BUTTON_EAST, true);
        EXPECT_TRUE(eventually([&] { return input.held(GamepadButton::east); }));
    }
    drag({view, {20, 30}}, {view, {120, 70}}, {.button = Qt::RightButton},
         [&] { EXPECT_TRUE(input.held(MouseButton::right)); });
    EXPECT_FALSE(input.held(MouseButton::right));
    EXPECT_EQ(input.mouse_position(), Vec2(120, 70) * static_cast<float>(view.devicePixelRatio()));

    QMouseEvent move{QEvent::MouseMove, QPointF{125, 60}, QPointF{}, Qt::NoButton, {}, {}};
    const Vec2 before = input.mouse_delta();
    QApplication::sendEvent(&view, &move);  // Send it directly, so that no frame consumes it first.
    EXPECT_EQ(input.mouse_delta() - before, Vec2(5, -10) * static_cast<float>(view.devicePixelRatio()));

    click(find("play.pause"));
    turn_wheel(view, 2);
    click(view);
    EXPECT_EQ(input.mouse_wheel(), Vec2(0, 2));
    EXPECT_TRUE(input.pressed(MouseButton::left));
    click(find("play.step"));
    EXPECT_FALSE(input.pressed(MouseButton::left));

    const QImage tinted = screenshot(window(), "paused");
    EXPECT_TRUE(find<QLabel>("play_notice").text().contains("temporary"));
    click(find("play.stop"));
    EXPECT_NE(screenshot(window(), "stopped").pixel(tinted.width() / 2, 4),
              tinted.pixel(tinted.width() / 2, 4));
    EXPECT_EQ(SDL_WasInit(SDL_INIT_GAMEPAD), 0);
}

}  // namespace
}  // namespace tenon::testing
