// Checks whether the driver of the current context is supported. The headers in this folder include OpenGL,
// so only the renderer's own source files may include them.
#pragma once

#include <tenon/diagnostic.hpp>

#include <string_view>

namespace tenon::gl {

inline constexpr std::string_view driver_advice =
    "install or update your graphics card's driver, or draw in software with Mesa (on Debian and Ubuntu: "
    "sudo apt install libegl-mesa0 libglx-mesa0 libgl1-mesa-dri, then set LIBGL_ALWAYS_SOFTWARE=1)";

/// This must succeed before any other OpenGL call, because epoxy aborts on a function that the driver lacks.
[[nodiscard]] Result<> check_driver();

/// Returns true if the driver renders on the CPU.
[[nodiscard]] bool is_software_driver();

}  // namespace tenon::gl
