// Runs an exported game as a player would.
#pragma once

#include "support/programs.hpp"
#include "support/scratch.hpp"

namespace tenon::testing {

/// Runs an exported game with its own home folder and nothing on its PATH.
inline Outcome play_exported(const std::filesystem::path& program, const Scratch& home,
                             std::vector<std::string> arguments, bool traces_libraries = false) {
    return run_program(
        {.program = program,
         .arguments = std::move(arguments),
         .folder = home.path(),
         .environment = {{"PATH", ""},
                         {"LD_LIBRARY_PATH", {}},
                         {"DISPLAY", {}},
                         {"XDG_DATA_HOME", home.path()},
                         {"LD_DEBUG", traces_libraries ? std::optional{"libs"} : std::nullopt}}});
}

}  // namespace tenon::testing
