// The arguments of `tenon run`. The command line declares them for its help, and the player to act on them.
#pragma once

#include "authoring/files/rewrite.hpp"
#include "base/text.hpp"
#include "player/play.hpp"

#include <CLI/CLI.hpp>

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tenon {

inline constexpr int max_picture_side = 8192;

inline constexpr const char* run_summary = "Build what is stale, then play a project or a scene";

/// Empty unless all of `text` is a number that fits.
template <class Integer>
std::optional<Integer> parse_whole_number(std::string_view text) {
    Integer value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    return error == std::errc{} && end == text.end() ? std::optional{value} : std::nullopt;
}

/// Reads "1280x720".
inline std::optional<PixelSize> parse_pixel_size(std::string_view text) {
    const std::size_t cross = text.find('x');
    if (cross == std::string_view::npos) {
        return std::nullopt;
    }
    const int width = parse_whole_number<int>(text.substr(0, cross)).value_or(0);
    const int height = parse_whole_number<int>(text.substr(cross + 1)).value_or(0);
    const auto fits = [](int side) { return side >= 1 && side <= max_picture_side; };
    if (!fits(width) || !fits(height)) {
        return std::nullopt;
    }
    return PixelSize{.width = width, .height = height};
}

/// Parsing `command` fills `options`, which must outlive it.
inline void add_run_options(CLI::App& command, RunOptions& options) {
    const auto set_frames = [&options](const std::string& text) {
        options.frames = parse_whole_number<std::uint64_t>(text);
        if (!options.frames) {
            throw CLI::ValidationError{"--frames", "give a whole number from 0 up, such as 120"};
        }
    };
    const auto set_size = [&options](const std::string& text) {
        const std::optional<PixelSize> size = parse_pixel_size(text);
        if (!size) {
            throw CLI::ValidationError{"--size", "give a width and a height from 1 to " +
                                                     std::to_string(max_picture_side) + ", such as 1280x720"};
        }
        options.size = *size;
    };

    command
        .add_option("PATH", options.path, "A project or a scene (default: the project around this folder)")
        ->type_name("");
    command.add_flag("--headless", options.headless, "Open no window, and advance exactly 1/60 s a frame");
    command.add_flag("--watch", options.watch, "Reload code and assets as they change, and play on");
    command.add_flag("--debug-build", options.debug_build,
                     "Build the project's code without optimising, for a debugger");
    command.add_flag("--debug", options.debug_build, "Run under gdb, with such a build");
    command.add_option_function<std::string>("--frames", set_frames, "Stop after N frames")->type_name("N");
    command
        .add_option("--dump", options.dump, "At the end, write every entity as JSON; - for standard output")
        ->type_name("FILE")
        ->check([](const std::string& file) {
            // As when the name is forgotten, and the scene's takes its place.
            return is_tenon_file(file) || category_of(file) != AssetCategory::any
                       ? "the dump would replace " + quote(file) + "; give a name such as state.json"
                       : "";
        });
    command.add_option("--screenshot", options.screenshot, "At the end, write what the camera sees")
        ->type_name("PNG")
        ->check([](const std::string& file) {
            return lower_case(file).ends_with(".png") ? ""
                                                      : "the name must end in .png, unlike " + quote(file);
        });
    command
        .add_option_function<std::string>("--size", set_size,
                                          "Of the window and the screenshot (default: 1280x720)")
        ->type_name("WxH");
    command
        .add_option_function<std::string>(
            "--quality", [&options](const std::string& name) { options.quality = *quality_named(name); },
            "Of the picture (default: high, but low in a window that is drawn in software)")
        ->check(CLI::IsMember{std::vector<std::string>{quality_names.begin(), quality_names.end()}})
        ->type_name("LEVEL");
}

}  // namespace tenon
