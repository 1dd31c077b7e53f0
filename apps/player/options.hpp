// What the arguments of `tenon run` ask for.
#pragma once

#include "render/view/quality.hpp"
#include "render/view/view.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace tenon {

struct RunOptions {
    std::string path = ".";
    bool exported = false;  ///< Whether this is an exported game, which builds nothing.
    bool verify = false;    ///< Only load the code and the start scene, and do not play.
    bool prints_version = false;
    bool adds_to_menu = false;
    bool headless = false;
    bool watch = false;
    bool debug_build = false;
    std::optional<std::uint64_t> frames;  ///< If not set, the game plays until it is stopped.
    std::string dump;                ///< The file to dump to, or "-" for standard output. Empty for no dump.
    std::string screenshot;          ///< Empty for no screenshot.
    std::string record;              ///< Empty for no recording.
    std::string replay;              ///< Empty for no replay.
    bool allows_divergence = false;  ///< If set, a replay that diverges is only a warning.
    std::string save_state;          ///< The saved game to write at the end, or empty.
    std::string load_state;          ///< The saved game to start from, or empty.
    /// The save data file. If empty, a windowed game uses the user's file, and a headless game uses no file.
    std::string store;
    std::optional<std::uint64_t> seed;
    bool statistics = false;
    std::string profile;  ///< The trace to write, or empty.

    // Each of these overrides the game's Display setting.
    std::optional<PixelSize> size;
    std::optional<bool> fullscreen;
    std::optional<bool> vsync;

    Quality quality = Quality::automatic;
};

}  // namespace tenon
