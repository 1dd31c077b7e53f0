// The arguments of `tenon run`. The command line declares them for its help, and the player to act on them.
#pragma once

#include "assets/asset_index.hpp"
#include "player/play.hpp"
#include "runtime/settings/display_settings.hpp"

#include <tenon/text.hpp>

#include <CLI/CLI.hpp>

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tenon {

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

inline void add_number_option(CLI::App& command, const std::string& name,
                              std::optional<std::uint64_t>& target, const std::string& help) {
    const auto set = [name, &target](const std::string& text) {
        target = parse_whole_number<std::uint64_t>(text);
        if (!target) {
            throw CLI::ValidationError{name, "give a whole number from 0 up, such as 120"};
        }
    };
    command.add_option_function<std::string>(name, set, help)->type_name("N");
}

/// It refuses the name of an asset, as when the file's is forgotten and the scene's takes its place.
inline CLI::Option* add_output_option(CLI::App& command, const std::string& name, std::string& target,
                                      const std::string& help, const std::string& what,
                                      const std::string& example) {
    return command.add_option(name, target, help)->type_name("FILE")->check([=](const std::string& file) {
        return is_tenon_file(file) || category_of(file) != AssetCategory::any
                   ? concat("the ", what, " would replace ", quote(file), "; give a name such as ", example)
                   : "";
    });
}

inline void add_project_options(CLI::App& command, RunOptions& options) {
    command
        .add_option("PATH", options.path, "A project or a scene (default: the project around this folder)")
        ->type_name("");
    command.add_flag("--watch", options.watch, "Reload code and assets as they change, and play on");
    command.add_flag("--debug-build", options.debug_build,
                     "Build the project's code without optimising, for a debugger");
    command.add_flag("--debug", options.debug_build, "Run under gdb, with such a build");
}

inline void add_replay_options(CLI::App& command, RunOptions& options) {
    add_number_option(command, "--seed", options.seed,
                      "Of random numbers and spawned ids (default: 1 with --headless, else any)");
    add_output_option(command, "--store", options.store,
                      "Keep saves and settings there (default: the user's own, but none with --headless)",
                      "store", "saves.json");
    add_output_option(command, "--record", options.record,
                      "At the end, write the input, frame times and seed", "recording", "run.recording");
    command.add_option("--replay", options.replay, "Play a recording again, bit for bit")
        ->type_name("FILE")
        ->excludes("--seed", "--store");
}

/// Parsing `command` fills `options`, which must outlive it.
inline void add_run_options(CLI::App& command, RunOptions& options) {
    const auto set_size = [&options](const std::string& text) {
        options.size = parse_pixel_size(text);
        if (!options.size) {
            throw CLI::ValidationError{"--size", "give a width and a height from 1 to " +
                                                     std::to_string(max_picture_side) + ", such as 1280x720"};
        }
    };

    if (!options.exported) {
        add_project_options(command, options);
    } else {
        command.add_flag("--verify", options.verify, "Only check that the game's code and start scene load");
    }
    command.add_flag("--headless", options.headless,
                     "Open no window, and advance exactly one fixed step a frame");
    add_number_option(command, "--frames", options.frames, "Stop after N frames");
    add_replay_options(command, options);
    add_output_option(command, "--dump", options.dump,
                      "At the end, write every entity as JSON; - for standard output", "dump", "state.json");
    command.add_flag("--stats", options.statistics, "Show what each frame costs; F3 switches that too");
    command.add_flag_callback(
        "--fullscreen", [&options] { options.fullscreen = true; }, "Fill the screen; F11 switches that too");
    command.add_flag_callback("--windowed", [&options] { options.fullscreen = false; }, "Do not");
    command.add_flag_callback(
        "--vsync", [&options] { options.vsync = true; }, "Wait for the display after each frame");
    command.add_flag_callback("--no-vsync", [&options] { options.vsync = false; }, "Do not");
    command.add_option("--screenshot", options.screenshot, "At the end, write what the camera sees")
        ->type_name("PNG")
        ->check([](const std::string& file) {
            return lower_case(file).ends_with(".png") ? ""
                                                      : "the name must end in .png, unlike " + quote(file);
        });
    command
        .add_option_function<std::string>(
            "--size", set_size, "Of the window and the screenshot (default: the game's own, or 1280x720)")
        ->type_name("WxH");
    command
        .add_option_function<std::string>(
            "--quality", [&options](const std::string& name) { options.quality = *quality_named(name); },
            "Of the picture (default: high, but low in a window that is drawn in software)")
        ->check(CLI::IsMember{std::vector<std::string>{quality_names.begin(), quality_names.end()}})
        ->type_name("LEVEL");
}

}  // namespace tenon
