#include "gamepads/gamepads.hpp"

#include <tenon/text.hpp>

#include <SDL3/SDL.h>

#include <algorithm>
#include <span>
#include <utility>

namespace tenon {
namespace {

// Tenon's buttons and axes have the same numbers as SDL's.
constexpr int last_button = SDL_GAMEPAD_BUTTON_DPAD_RIGHT;
constexpr int last_axis = SDL_GAMEPAD_AXIS_RIGHT_TRIGGER;
static_assert(last_button == std::to_underlying(GamepadButton::dpad_right) &&
              last_axis == std::to_underlying(GamepadAxis::right_trigger));

void read_state(SDL_Gamepad* device, int number, InputState& input) {
    for (int button = 0; button <= last_button; ++button) {
        input.set_gamepad_button(number, static_cast<GamepadButton>(button),
                                 SDL_GetGamepadButton(device, static_cast<SDL_GamepadButton>(button)));
    }
    for (int index = 0; index <= last_axis; ++index) {
        const auto axis = static_cast<GamepadAxis>(index);
        const float value =
            static_cast<float>(SDL_GetGamepadAxis(device, static_cast<SDL_GamepadAxis>(index))) /
            SDL_JOYSTICK_AXIS_MAX;
        const bool counts_downward = axis == GamepadAxis::left_y || axis == GamepadAxis::right_y;
        input.set_gamepad_axis(number, axis, counts_downward ? -value : value);
    }
}

}  // namespace

Result<std::unique_ptr<Gamepads>> Gamepads::open() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (!SDL_InitSubSystem(SDL_INIT_GAMEPAD)) {
        return std::unexpected{Diagnostic{.severity = Severity::warning,
                                          .message = concat("playing without gamepads: ", SDL_GetError())}};
    }
    return std::unique_ptr<Gamepads>{new Gamepads};
}

Gamepads::~Gamepads() {
    for (SDL_Gamepad* device : devices_) {
        if (device != nullptr) {
            SDL_CloseGamepad(device);
        }
    }
    SDL_QuitSubSystem(SDL_INIT_GAMEPAD);
}

void Gamepads::poll(InputState& input) {
    SDL_UpdateGamepads();
    replay_buttons(input);
    update_connections(input);
    for (int number = 0; SDL_Gamepad* device : devices_) {
        input.set_gamepad_connected(number, device != nullptr);
        if (device != nullptr) {
            read_state(device, number, input);
        }
        ++number;
    }
}

/// Forwards the button events, because polling the state would miss a tap between two frames.
void Gamepads::replay_buttons(InputState& input) const {
    SDL_Event event;
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_EVENT_JOYSTICK_AXIS_MOTION,
                          SDL_EVENT_FINGER_DOWN - 1) > 0) {
        if ((event.type != SDL_EVENT_GAMEPAD_BUTTON_DOWN && event.type != SDL_EVENT_GAMEPAD_BUTTON_UP) ||
            event.gbutton.button > last_button) {
            continue;
        }
        if (const SDL_Gamepad* device = SDL_GetGamepadFromID(event.gbutton.which)) {
            input.set_gamepad_button(static_cast<int>(std::ranges::find(devices_, device) - devices_.begin()),
                                     static_cast<GamepadButton>(event.gbutton.button), event.gbutton.down);
        }
    }
}

void Gamepads::update_connections(InputState& input) {
    for (int number = 0; SDL_Gamepad*& device : devices_) {
        if (device != nullptr && !SDL_GamepadConnected(device)) {
            SDL_CloseGamepad(std::exchange(device, nullptr));
            input.set_gamepad_connected(number, false);
        }
        ++number;
    }
    int count = 0;
    const std::unique_ptr<SDL_JoystickID, decltype(&SDL_free)> ids{SDL_GetGamepads(&count), &SDL_free};
    for (const SDL_JoystickID id : std::span{ids.get(), static_cast<std::size_t>(count)}) {
        const SDL_Gamepad* opened = SDL_GetGamepadFromID(id);
        auto* const vacant = std::ranges::find(devices_, nullptr);
        if (vacant != devices_.end() && (opened == nullptr || !std::ranges::contains(devices_, opened))) {
            *vacant = SDL_OpenGamepad(id);
        }
    }
}

}  // namespace tenon
