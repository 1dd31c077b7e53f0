// What this operating system calls things.
#pragma once

#include <string>
#include <string_view>

namespace tenon::os {

inline constexpr const char* null_device = "/dev/null";

/// The environment variable that lists more folders in which to look for shared libraries.
inline constexpr const char* library_path_variable = "LD_LIBRARY_PATH";

/// A PATH that finds only the system's own programs.
inline constexpr const char* system_program_path = "/usr/bin:/bin:/snap/bin";

/// The program that opens a file in whichever application the desktop has for it.
inline constexpr const char* desktop_opener = "xdg-open";

/// The file that CMake makes for a shared library target of that name.
[[nodiscard]] inline std::string library_file_name(std::string_view name) {
    return std::string{"lib"}.append(name).append(".so");
}

}  // namespace tenon::os
