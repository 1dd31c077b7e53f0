// Makes the package test.sparks available for this object's lifetime, in this process and in those that a
// test starts.
#pragma once

#include "base/os/machine.hpp"

#include <cstdlib>

namespace tenon::testing {

struct PrebuiltPackage {
    PrebuiltPackage() { ::setenv("TENON_PACKAGE_PATH", (os::engine_folder() / "test-packages").c_str(), 1); }
    PrebuiltPackage(const PrebuiltPackage&) = delete;
    PrebuiltPackage& operator=(const PrebuiltPackage&) = delete;
    ~PrebuiltPackage() { hide(); }

    static void hide() { ::unsetenv("TENON_PACKAGE_PATH"); }
};

}  // namespace tenon::testing
