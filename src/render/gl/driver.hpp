// Whether the current context's driver will do. The headers in this folder include OpenGL, so they are for
// the renderer's own source files alone.
#pragma once

#include <tenon/diagnostic.hpp>

#include <string_view>

namespace tenon::gl {

inline constexpr std::string_view driver_cure =
    "install or update your graphics card's driver, or draw in software with Mesa (on Debian and Ubuntu: "
    "sudo apt install libegl-mesa0 libglx-mesa0 libgl1-mesa-dri, then set LIBGL_ALWAYS_SOFTWARE=1)";

/// Must pass before any other call, as epoxy aborts on one that the driver lacks.
[[nodiscard]] Result<> check_driver();

/// True if the processor does the drawing.
[[nodiscard]] bool is_software_driver();

}  // namespace tenon::gl
