// Names and paths that are specific to this operating system.
#pragma once

#include <string>
#include <string_view>

namespace tenon::os {

inline constexpr const char* null_device = "/dev/null";

/// The environment variable that lists additional folders to search for shared libraries.
inline constexpr const char* library_path_variable = "LD_LIBRARY_PATH";

/// A value for PATH that contains only the system's program folders.
inline constexpr const char* system_program_path = "/usr/bin:/bin:/snap/bin";

/// The program that opens a file in the desktop's default application.
inline constexpr const char* desktop_opener = "xdg-open";

/// Returns the file name that CMake gives to a shared library target called `name`.
[[nodiscard]] inline std::string library_file_name(std::string_view name) {
    return std::string{"lib"}.append(name).append(".so");
}

}  // namespace tenon::os
