// A virtual X server (Xvfb) without a window manager. It runs for the lifetime of this object.
#pragma once

#include "base/os/process.hpp"

namespace tenon::testing {

class VirtualDisplay {
public:
    explicit VirtualDisplay(std::vector<std::string> extra_arguments = {});

    /// Returns the value for the DISPLAY environment variable.
    [[nodiscard]] const std::string& name() const { return name_; }

private:
    os::Process server_;
    std::string name_;
};

}  // namespace tenon::testing
