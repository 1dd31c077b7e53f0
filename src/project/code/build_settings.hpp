// The configurations in which a project's code can be built. Each has its own build folder.
#pragma once

namespace tenon {

struct BuildSettings {
    /// Defines TENON_EDITOR and includes the packages' editor sources. If false, the code is built as for a
    /// game.
    bool for_editor = false;

    /// Builds without optimisation and with full debug information.
    bool debug = false;

    /// Also compiles the *.test.cpp files.
    bool with_tests = false;

    bool operator==(const BuildSettings&) const = default;
};

}  // namespace tenon
