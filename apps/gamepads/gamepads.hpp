// Reads gamepads through SDL, with or without a window of SDL's. For the main thread.
#pragma once

#include "world/input/input_state.hpp"

#include <tenon/diagnostic.hpp>

#include <memory>

struct SDL_Gamepad;

namespace tenon {

class Gamepads {
public:
    /// Having no gamepad is no error: one may be plugged in later.
    [[nodiscard]] static Result<std::unique_ptr<Gamepads>> open();

    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    ~Gamepads();

    /// Passes on what happened since the last call, and takes SDL's events about gamepads off its queue.
    void poll(InputState& input);

private:
    Gamepads() = default;

    void follow_plugging(InputState& input);
    void replay_buttons(InputState& input) const;

    /// Null for a number that is free.
    std::array<SDL_Gamepad*, max_gamepads> devices_{};
};

}  // namespace tenon
