// Reads gamepads through SDL, with or without an SDL window. Use it on the main thread only.
#pragma once

#include "world/input/input_state.hpp"

#include <tenon/diagnostic.hpp>

#include <memory>

struct SDL_Gamepad;

namespace tenon {

class Gamepads {
public:
    /// Succeeds even if no gamepad is connected, because one may be plugged in later.
    [[nodiscard]] static Result<std::unique_ptr<Gamepads>> open();

    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    ~Gamepads();

    /// Forwards the gamepad input since the last call, and removes the gamepad events from SDL's queue.
    void poll(InputState& input);

private:
    Gamepads() = default;

    void update_connections(InputState& input);
    void replay_buttons(InputState& input) const;

    /// Indexed by gamepad number. An unused number has a null entry.
    std::array<SDL_Gamepad*, max_gamepads> devices_{};
};

}  // namespace tenon
