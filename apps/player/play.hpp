// Playing a project or a scene from start to end, as `tenon run` does.
#pragma once

#include "base/log.hpp"
#include "render/view/quality.hpp"
#include "render/view/view.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace tenon {

struct RunOptions {
    std::string path = ".";
    bool exported = false;  ///< Whether this is an exported game, which builds nothing.
    bool verify = false;    ///< Only load the code and the start scene.
    bool headless = false;
    bool watch = false;
    bool debug_build = false;
    std::optional<std::uint64_t> frames;  ///< Empty to play until stopped.
    std::string dump;                     ///< Empty for none, and "-" for standard output.
    std::string screenshot;               ///< Empty for none.
    std::string record;                   ///< Likewise.
    std::string replay;                   ///< Likewise.
    std::string store;                    ///< Empty for the user's own in a window, and for none without.
    std::optional<std::uint64_t> seed;
    bool statistics = false;

    // Each overrules the game's Display.
    std::optional<PixelSize> size;
    std::optional<bool> fullscreen;
    std::optional<bool> vsync;

    Quality quality = Quality::automatic;
};

/// Plays on past whatever errors it can. All of them go to the log.
void play(const RunOptions& options, Log& log);

}  // namespace tenon
