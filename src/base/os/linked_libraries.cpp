#include "base/os/linked_libraries.hpp"

#include "base/os/process.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <array>
#include <ranges>

namespace tenon::os {

namespace fs = std::filesystem;

bool comes_from_the_host(std::string_view library) {
    constexpr std::array prefixes{"ld-linux",      "libc.so",  "libm.so",    "libmvec.so",    "libdl.so",
                                  "libpthread.so", "librt.so", "libanl.so",  "libutil.so",    "libresolv.so",
                                  "libGL.so",      "libGLX",   "libGLES",    "libGLdispatch", "libEGL",
                                  "libOpenGL",     "libX",     "libxcb",     "libwayland",    "libdrm",
                                  "libasound",     "libpulse", "libpipewire"};
    return std::ranges::any_of(prefixes, [&](const char* prefix) { return library.starts_with(prefix); });
}

Result<std::map<std::string, fs::path>> linked_libraries(const fs::path& file) {
    return os::Process::start({.program = "/lib64/ld-linux-x86-64.so.2", .arguments = {"--list", file}})
        .and_then([&](os::Process loader) -> Result<std::map<std::string, fs::path>> {
            if (loader.wait() != 0) {
                return fail(concat("cannot list the libraries that ", file.filename().native(),
                                   " links to: ", loader.errors()));
            }
            // Each line is "\tNAME => PATH (ADDRESS)", or "\tPATH (ADDRESS)" for a library that is requested
            // by path.
            std::map<std::string, fs::path> libraries;
            for (const auto piece : std::views::split(loader.output(), '\n')) {
                std::string_view line{piece};
                line = line.substr(0, line.rfind(" (")).substr(line.starts_with('\t') ? 1 : 0);
                constexpr std::string_view arrow = " => ";
                const std::size_t middle = line.find(arrow);
                libraries.emplace(line.substr(0, middle), middle == std::string_view::npos
                                                              ? line
                                                              : line.substr(middle + arrow.size()));
            }
            return libraries;
        });
}

}  // namespace tenon::os
