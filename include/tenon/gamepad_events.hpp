// What the world emits about gamepads. See Plugin::listen().
#pragma once

#include <tenon/attributes.hpp>

namespace tenon {

/// At the start of the frame after one was plugged in or out, and of the first frame for those that are in.
struct GamepadChanged {
    int gamepad = 0;
    bool connected = false;

    TENON_BUILT_IN_ATTRIBUTES(gamepad, connected)
};

}  // namespace tenon
