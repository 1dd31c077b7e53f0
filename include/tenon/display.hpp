// How the game's window is shown. A plugin reaches this as world().display().
#pragma once

#include <tenon/attributes.hpp>

namespace tenon {

/// It starts as the project's settings say. A change shows in the next frame, and the store keeps it. The
/// editor's Game view pays no heed.
struct Display {
    bool fullscreen = false;
    bool vsync = true;

    /// In pixels. With 0 a window has 1280 by 720, and the full screen what the desktop has.
    int width = 0;
    int height = 0;

    TENON_BUILT_IN_ATTRIBUTES(fullscreen, vsync, width, height)

    bool operator==(const Display&) const = default;
};

}  // namespace tenon
