#include "base/os/machine.hpp"

#include "base/assert.hpp"
#include "base/file.hpp"

#include <dlfcn.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cstdlib>
#include <ranges>

namespace tenon::os {
namespace {

namespace fs = std::filesystem;

std::string variable(const char* name) {
    const char* value =
        std::getenv(name);  // NOLINT(concurrency-mt-unsafe): Tenon sets variables only as it starts
    return value != nullptr ? value : "";
}

fs::path user_folder(const char* name, const char* below_home) {
    if (fs::path folder = variable(name); folder.is_absolute()) {
        return folder;
    }
    const fs::path home = variable("HOME");
    return home.is_absolute() ? home / below_home : fs::path{};
}

using AlsaErrorHandler = void(const char*, int, const char*, int, const char*, ...);

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): ALSA requires this signature
void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

}  // namespace

fs::path engine_folder() {
    // Uses the location of the engine's library, because the program may be a third party's and may be
    // anywhere.
    Dl_info library{};
    TENON_ASSERT(::dladdr(reinterpret_cast<const void*>(&variable), &library) != 0);
    return full_path(library.dli_fname).parent_path().parent_path();
}

fs::path user_cache_folder() {
    return user_folder("XDG_CACHE_HOME", ".cache");
}

fs::path user_data_folder() {
    return user_folder("XDG_DATA_HOME", ".local/share");
}

std::optional<bool> cpu_supports(std::string_view feature) {
    // __builtin_cpu_supports only accepts string literals.
    const std::initializer_list<std::pair<std::string_view, bool>> features{
        {"sse2", __builtin_cpu_supports("sse2")},     {"sse4.1", __builtin_cpu_supports("sse4.1")},
        {"sse4.2", __builtin_cpu_supports("sse4.2")}, {"popcnt", __builtin_cpu_supports("popcnt")},
        {"lzcnt", __builtin_cpu_supports("lzcnt")},   {"bmi", __builtin_cpu_supports("bmi")},
        {"bmi2", __builtin_cpu_supports("bmi2")},     {"f16c", __builtin_cpu_supports("f16c")},
        {"fma", __builtin_cpu_supports("fma")},       {"avx", __builtin_cpu_supports("avx")},
        {"avx2", __builtin_cpu_supports("avx2")},     {"avx512f", __builtin_cpu_supports("avx512f")},
    };
    for (const auto& [name, supported] : features) {
        if (name == feature) {
            return supported;
        }
    }
    return std::nullopt;
}

std::optional<std::filesystem::path> find_program(std::string_view name) {
    for (const auto folder : std::views::split(variable("PATH"), ':')) {
        std::filesystem::path program = std::filesystem::path{std::string_view{folder}} / name;
        if (program.is_absolute() && ::access(program.c_str(), X_OK) == 0) {
            return program;
        }
    }
    return std::nullopt;
}

std::string local_date_and_time(std::chrono::system_clock::time_point moment) {
    const std::time_t seconds = std::chrono::system_clock::to_time_t(moment);
    std::tm local{};
    ::localtime_r(&seconds, &local);
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", &local)};
}

bool output_takes_color() {
    return isatty(STDOUT_FILENO) != 0 && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
}

void silence_sound_driver() {
    if (void* const alsa = ::dlopen("libasound.so.2", RTLD_NOW | RTLD_NODELETE)) {
        if (auto* const set_handler =
                reinterpret_cast<int (*)(AlsaErrorHandler*)>(::dlsym(alsa, "snd_lib_error_set_handler"))) {
            set_handler(&ignore_alsa_error);
        }
    }
}

void use_system_cursors() {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread reads the environment this early
    ::setenv("XCURSOR_PATH", "~/.local/share/icons:~/.icons:/usr/share/icons:/usr/share/pixmaps", 0);
}

void limit_this_process(std::chrono::seconds processor_time, [[maybe_unused]] std::size_t memory) {
    const auto limit = [](auto resource, rlim_t most) {
        const rlimit both{.rlim_cur = most, .rlim_max = most};
        ::setrlimit(resource, &both);
    };
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_CPU, static_cast<rlim_t>(processor_time.count()));
#ifndef __SANITIZE_ADDRESS__  // AddressSanitizer maps terabytes of memory.
    limit(RLIMIT_DATA, memory);
#endif
}

bool has_display() {
    return !variable("DISPLAY").empty() || !variable("WAYLAND_DISPLAY").empty();
}

}  // namespace tenon::os
