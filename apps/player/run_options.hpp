// The arguments of `tenon run`. The command-line tool declares them for its help, and the player uses them.
#pragma once

#include "assets/asset_index.hpp"
#include "base/file.hpp"
#include "base/text/parse_number.hpp"
#include "player/options.hpp"
#include "runtime/settings/display_settings.hpp"

#include <tenon/text.hpp>

#include <CLI/CLI.hpp>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace tenon {

inline constexpr const char* run_summary = "Build if needed, then play a project or a scene";

/// Parses a size such as "1280x720".
inline std::optional<PixelSize> parse_pixel_size(std::string_view text) {
    const std::size_t cross = text.find('x');
    if (cross == std::string_view::npos) {
        return std::nullopt;
    }
    const int width = parse_number<int>(text.substr(0, cross)).value_or(0);
    const int height = parse_number<int>(text.substr(cross + 1)).value_or(0);
    const auto fits = [](int side) { return side >= 1 && side <= max_picture_side; };
    if (!fits(width) || !fits(height)) {
        return std::nullopt;
    }
    return PixelSize{.width = width, .height = height};
}

inline void add_number_option(CLI::App& command, const std::string& name,
                              std::optional<std::uint64_t>& target, const std::string& help) {
    const auto set = [name, &target](const std::string& text) {
        target = parse_number<std::uint64_t>(text);
        if (!target) {
            throw CLI::ValidationError{name, "give a whole number from 0 up, such as 120"};
        }
    };
    command.add_option_function<std::string>(name, set, help)->type_name("N");
}

/// Adds an option for an output file. It rejects asset file names, so that a scene is not overwritten when
/// the user forgets the output name and the scene's path is taken for it.
inline CLI::Option* add_output_option(CLI::App& command, const std::string& name, std::string& target,
                                      const std::string& help, const std::string& what,
                                      const std::string& example) {
    return command.add_option(name, target, help)->type_name("FILE")->check([=](const std::string& file) {
        return is_tenon_file(file) || category_of(file) != AssetCategory::any
                   ? concat("the ", what, " would replace ", quote(file), "; give a name such as ", example)
                   : "";
    });
}

inline void refuse_shared_outputs(const RunOptions& options) {
    std::map<std::filesystem::path, std::string> options_by_file;
    for (const auto& [name, file] : {std::pair{"--store", options.store},
                                     {"--record", options.record},
                                     {"--save-state", options.save_state},
                                     {"--dump", options.dump},
                                     {"--profile", options.profile},
                                     {"--screenshot", options.screenshot}}) {
        if (file.empty()) {
            continue;
        }
        if (const auto [other, is_new] = options_by_file.try_emplace(full_path(file), name); !is_new) {
            throw CLI::ValidationError{
                name, concat(other->second, " also writes ", quote(file), "; give another name")};
        }
    }
}

inline void add_project_options(CLI::App& command, RunOptions& options) {
    command
        .add_option("PATH", options.path, "A project or a scene (default: the project around this folder)")
        ->type_name("");
    command.add_flag("--watch", options.watch, "Hot reload code and assets when they change");
    command.add_flag("--debug-build", options.debug_build,
                     "Build the project's code without optimising, for a debugger");
    command.add_flag("--debug", options.debug_build, "Run under gdb; implies --debug-build");
}

inline void add_replay_options(CLI::App& command, RunOptions& options) {
    add_number_option(command, "--seed", options.seed,
                      "Seed for random numbers and spawned ids (default: 1 with --headless, else random)");
    add_output_option(command, "--store", options.store,
                      "File for save data and settings (default: the user's file, or none with --headless)",
                      "save data", "saves.json");
    add_output_option(command, "--record", options.record,
                      "At the end, write the input, frame times and seed", "recording", "run.recording");
    add_output_option(command, "--save-state", options.save_state, "At the end, write a saved game",
                      "saved game", "game.save");
    command.add_option("--load-state", options.load_state, "Start from a saved game instead of a scene")
        ->type_name("FILE");
    command.add_option("--replay", options.replay, "Replay a recording, bit for bit")
        ->type_name("FILE")
        ->excludes("--seed", "--store", "--load-state");
    command
        .add_flag("--allow-divergence", options.allows_divergence,
                  "Only warn if the replay differs from the recording")
        ->needs("--replay");
}

/// Parsing `command` fills in `options`, which must outlive `command`.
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
        command.add_flag("--version", options.prints_version, "Only print the game's name and version");
        command.add_flag("--add-to-menu", options.adds_to_menu, "Only add the game to the application menu");
    }
    command.add_flag("--headless", options.headless,
                     "Open no window, and advance exactly one fixed step per frame");
    add_number_option(command, "--frames", options.frames, "Stop after N frames");
    add_replay_options(command, options);
    add_output_option(command, "--dump", options.dump,
                      "At the end, write every entity as JSON; - for standard output", "dump", "state.json");
    command.add_flag("--stats", options.statistics, "Show frame statistics; F3 toggles them");
    add_output_option(command, "--profile", options.profile,
                      "Write a trace of every frame, which Perfetto opens", "trace", "trace.json")
        ->expected(0, 1)
        ->default_str("trace.json")
        ->check([](const std::string& file) {
            return file.empty() || lower_case(file).ends_with(".json")
                       ? ""
                       : "the name " + quote(file) +
                             " must end in .json; put a project's path before --profile";
        });
    command.add_flag_callback(
        "--fullscreen", [&options] { options.fullscreen = true; }, "Start in fullscreen; F11 toggles it");
    command.add_flag_callback("--windowed", [&options] { options.fullscreen = false; }, "Start in a window");
    command.add_flag_callback(
        "--vsync", [&options] { options.vsync = true; }, "Wait for the display after each frame");
    command.add_flag_callback("--no-vsync", [&options] { options.vsync = false; }, "Turn vsync off");
    command
        .add_option("--screenshot", options.screenshot, "At the end, save a screenshot of the camera's view")
        ->type_name("PNG")
        ->check([](const std::string& file) {
            return lower_case(file).ends_with(".png") ? "" : "the name " + quote(file) + " must end in .png";
        });
    command
        .add_option_function<std::string>(
            "--size", set_size, "Window and screenshot size (default: the game's setting, or 1280x720)")
        ->type_name("WxH");
    command
        .add_option_function<std::string>(
            "--quality", [&options](const std::string& name) { options.quality = *quality_named(name); },
            "Rendering quality (default: high, or low in a window with software rendering)")
        ->check(CLI::IsMember{std::vector<std::string>{quality_names.begin(), quality_names.end()}})
        ->type_name("LEVEL");
    command.parse_complete_callback([&options] { refuse_shared_outputs(options); });
}

}  // namespace tenon
