// An X server with no screen and no window manager, for as long as this object lasts.
#pragma once

#include "base/os/process.hpp"

namespace tenon::testing {

class VirtualDisplay {
public:
    explicit VirtualDisplay(std::vector<std::string> extra_arguments = {});

    /// What DISPLAY should be.
    [[nodiscard]] const std::string& name() const { return name_; }

private:
    os::Process server_;
    std::string name_;
};

}  // namespace tenon::testing
