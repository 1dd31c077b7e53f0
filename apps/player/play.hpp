// Playing a project or a scene from start to end, as `tenon run` does.
#pragma once

#include "base/log.hpp"
#include "render/quality.hpp"
#include "render/view.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace tenon {

struct RunOptions {
    std::string path = ".";
    bool headless = false;
    bool watch = false;
    bool debug_build = false;
    std::optional<std::uint64_t> frames;  ///< Empty to play until stopped.
    std::string dump;                     ///< Empty for none, and "-" for standard output.
    std::string screenshot;               ///< Empty for none.
    PixelSize size;
    Quality quality = Quality::automatic;
};

/// Plays on past whatever errors it can. All of them go to the log.
void play(const RunOptions& options, Log& log);

}  // namespace tenon
