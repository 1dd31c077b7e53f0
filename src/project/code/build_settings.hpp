// The ways in which a project's code can be built. Each has a build folder of its own.
#pragma once

namespace tenon {

struct BuildSettings {
    /// With TENON_EDITOR defined, and the packages' editor sources. Otherwise as a game has it.
    bool for_editor = false;

    /// Not optimised, and with all that a debugger needs.
    bool debug = false;

    bool operator==(const BuildSettings&) const = default;
};

}  // namespace tenon
