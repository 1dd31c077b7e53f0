// Events that the world emits about gamepads. See Plugin::listen().
#pragma once

#include <tenon/attributes.hpp>

namespace tenon {

/// The event that the world emits at the start of the frame after a gamepad was connected or disconnected. It
/// is also emitted in the first frame for each gamepad that is already connected.
struct GamepadChanged {
    int gamepad = 0;
    bool connected = false;

    TENON_BUILT_IN_ATTRIBUTES(gamepad, connected)
};

}  // namespace tenon
