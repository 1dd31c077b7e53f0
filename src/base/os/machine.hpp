// Facts about the machine that Tenon runs on, and about where on it Tenon is.
#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string_view>

namespace tenon::os {

/// The folder that holds the running engine's bin/, lib/ and share/: a build folder or an installation.
[[nodiscard]] std::filesystem::path engine_folder();

/// Where this user's programs keep what they can make again. Empty if the user has no home.
[[nodiscard]] std::filesystem::path user_cache_folder();

/// Where they keep what they cannot. Empty if the user has no home.
[[nodiscard]] std::filesystem::path user_data_folder();

/// Whether the processor has a feature such as "avx2" or "sse4.2". Empty for a name that is not known.
[[nodiscard]] std::optional<bool> cpu_supports(std::string_view feature);

/// The program of that name in a folder of PATH.
[[nodiscard]] std::optional<std::filesystem::path> find_program(std::string_view name);

/// Whether the environment names a display on which a window could open.
[[nodiscard]] bool has_display();

/// The bundled cursor libraries look for themes only under their own prefix. Call this before a window opens.
void use_system_cursors();

/// On a machine with no sound card, ALSA prints several lines of its own. Call this before opening a device.
void silence_sound_driver();

/// From now on, the system ends this process, without a core file, once it has used that much processor time.
/// Allocations fail beyond that many bytes.
void limit_this_process(std::chrono::seconds processor_time, std::size_t memory);

/// Whether standard output is a terminal on which the user has not turned colour off.
[[nodiscard]] bool output_takes_color();

}  // namespace tenon::os
