// The display settings of the game's window. A plugin gets them from `world().display()`.
#pragma once

#include <tenon/attributes.hpp>

namespace tenon {

/// The window mode, vsync, resolution and rendering quality. The initial values come from the project's
/// settings. A change takes effect in the next frame, and is kept in the save data. The editor's Game view
/// ignores these settings.
struct Display {
    enum class Quality : std::uint8_t {
        automatic,  ///< Low with software rendering, and otherwise high.
        low,
        medium,
        high,
    };

    bool fullscreen = false;
    bool vsync = true;

    /// The width and height in pixels. If they are 0, a window is 1280 by 720, and full screen uses the
    /// desktop's resolution.
    int width = 0;
    int height = 0;

    Quality quality = Quality::automatic;
    TENON_BUILT_IN_ATTRIBUTES(fullscreen, vsync, width, height, quality)

    bool operator==(const Display&) const = default;
};

}  // namespace tenon
