// Information about the machine that Tenon runs on, and where Tenon is installed.
#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string_view>

namespace tenon::os {

/// Returns the folder that contains the running engine's bin/, lib/ and share/. It is a build folder or an
/// installation.
[[nodiscard]] std::filesystem::path engine_folder();

/// Returns the user's folder for cached data, or an empty path if the user has no home folder.
[[nodiscard]] std::filesystem::path user_cache_folder();

/// Returns the user's folder for persistent data, or an empty path if the user has no home folder.
[[nodiscard]] std::filesystem::path user_data_folder();

/// Returns whether the CPU has a feature such as "avx2" or "sse4.2", or nullopt for an unknown name.
[[nodiscard]] std::optional<bool> cpu_supports(std::string_view feature);

/// Searches the folders in PATH for a program.
[[nodiscard]] std::optional<std::filesystem::path> find_program(std::string_view name);

/// Returns whether the environment variables specify a display that a window could open on.
[[nodiscard]] bool has_display();

/// Makes the system's cursor themes available, since the bundled cursor libraries only search their own
/// prefix. Call this before a window opens.
void use_system_cursors();

/// Suppresses the errors that ALSA prints on a machine with no sound card. Call this before opening a device.
void silence_sound_driver();

/// Sets resource limits. The system kills this process, without a core dump, once it has used
/// `processor_time`. Allocations beyond `memory` bytes fail.
void limit_this_process(std::chrono::seconds processor_time, std::size_t memory);

/// Returns that moment in the user's time zone, such as "2026-03-14 09:26".
[[nodiscard]] std::string local_date_and_time(std::chrono::system_clock::time_point moment);

/// Returns whether standard output is a terminal and the user has not disabled colour.
[[nodiscard]] bool output_takes_color();

}  // namespace tenon::os
