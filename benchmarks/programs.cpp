// Measurements that need a whole process: peak memory, and the start-up time of an exported game.
#include "assets/models/model_cache.hpp"
#include "base/os/machine.hpp"
#include "base/os/process.hpp"
#include "document/json/json.hpp"
#include "project/code/loading.hpp"
#include "render/frame/draw_list.hpp"
#include "render/view/cameras.hpp"
#include "runtime/game.hpp"
#include "runtime/profile_trace.hpp"
#include "workloads.hpp"
#include "world/loading/scene_loading.hpp"

#include <tenon/text.hpp>

#include <ranges>

namespace tenon::bench {
namespace {

namespace fs = std::filesystem;

/// Runs a program until it exits, and returns its output.
std::string run_to_end(const Folder& folder, const fs::path& program, std::vector<std::string> arguments,
                       bool has_shader_cache = true) {
    os::Process process =
        os::Process::start(
            {.program = program,
             .arguments = std::move(arguments),
             .folder = folder.path,
             .environment = {{"XDG_DATA_HOME", folder.path / ".data"},
                             {"MESA_SHADER_CACHE_DISABLE", has_shader_cache ? "false" : "true"},
                             {"__GL_SHADER_DISK_CACHE", has_shader_cache ? "1" : "0"}}})
            .value();
    require(process.wait() == 0, concat("the program succeeds: ", process.errors()).c_str());
    return process.output();
}

constexpr std::string_view meter = R"(#include <fstream>
#include <iostream>
static struct Meter {
    ~Meter() {
        std::ifstream status{"/proc/self/status"};
        std::string word;
        while (status >> word && word != "VmHWM:") {}
        if (status >> word && Unit::total > 0) std::cout << word << ' ' << Unit::total;
    }
} meter;
)";

/// Measures the peak memory of `tenon run --headless`, including all its libraries.
void peak_memory(benchmark::State& state) {
    const Folder folder;
    const fs::path tenon = os::engine_folder() / "bin/tenon";
    folder.write_unit_plugin(meter);
    const fs::path scene = folder.write_flat_scene(state.range(0));
    while (state.KeepRunning()) {
        const std::string said = run_to_end(folder, tenon, {"run", scene, "--headless", "--frames", "1"});
        require(said.ends_with(concat(' ', Folder::flat_health(state.range(0)))), "every value is loaded");
        state.counters["mib"] = std::stod(said) / 1024;
    }
}
BENCHMARK(peak_memory)->Arg(100'000)->Arg(1'000'000)->Iterations(1)->Unit(benchmark::kMillisecond);

/// Measures the wall-clock time from starting the program until it has shown one frame in its window and
/// exited.
void exported_start(benchmark::State& state) {
    const Folder folder;
    run_to_end(folder, os::engine_folder() / "bin/tenon", {"export", folder.copy_platformer(), "-o", "out"});
    Best product;
    Best without_window;
    Best first_start;
    while (state.KeepRunning()) {
        first_start.time_on_the_clock(
            [&] { run_to_end(folder, folder.path / "out/skyhop", {"--frames", "1"}, false); });
        product.time_on_the_clock([&] { run_to_end(folder, folder.path / "out/skyhop", {"--frames", "1"}); });
        without_window.time_on_the_clock(
            [&] { run_to_end(folder, folder.path / "out/skyhop", {"--frames", "1", "--headless"}); });
    }
    report(state, product, without_window);
    state.counters["first_start_ms"] = first_start.milliseconds();
}
BENCHMARK(exported_start)->Iterations(7)->Unit(benchmark::kMillisecond);

/// Plays the recording, and times each frame. With `trace_file`, it does what `tenon run --profile` does.
void time_playthrough(const Project& project, const Recording& recording, std::span<Best> frames,
                      const fs::path& trace_file = {}) {
    Log log;
    AssetLibrary assets{project.root()};
    ModelCache models{assets, log};
    const std::shared_ptr<const Registry> code = load_project_code(project, log);
    Game game{code, assets, models, log, game_settings_of(project, *code, log)};
    std::optional<ProfileTrace> trace;
    if (!trace_file.empty()) {
        game.start_profiling();
        trace = ProfileTrace::create(trace_file, *game.profiler(), "Benchmark").value();
    }
    const ProfilerScope profiled{game.profiler().get()};
    game.start();
    require(load_scene_file(game.world(), assets.locate(project.start_scene()).value()).has_value(),
            "the title loads");
    const DrawOptions options;
    PointShadowCache shadows;
    DrawList list;
    for (std::size_t index = 0; index < frames.size(); ++index) {
        frames[index].time([&] {
            game.replay(recording.frames[index]);
            const View view = game_view(game.world(), models, {});
            game.draw_overlay(view);
            list.build({game.world(), models, options}, {.view = view}, shadows);
            if (trace) {
                trace->write_new_spans();
            }
        });
    }
    require(game.world().find("Win Screen").active() && log.errors() == 0, "the game is won");
}

double mean_of(std::span<const Best> frames) {
    return std::ranges::fold_left(std::views::transform(frames, &Best::milliseconds), 0.0, std::plus{}) /
           static_cast<double>(frames.size());
}

/// Times the frames of a playthrough: scripts, physics, the HUD, culling and batching. The graphics driver is
/// excluded.
void platformer_frames(benchmark::State& state) {
    const Folder folder;
    const Project project = Project::find(folder.copy_platformer()).value();
    const Value report =
        parse_json(run_to_end(folder, os::engine_folder() / "bin/tenon",
                              {"test", project.root() / "tests/playthrough.test.lua", "--record", "--json"}))
            .value()
            .value;
    const Recording recording =
        read_recording(folder.path / report["tests"].items().front()["recording"].text()).value();
    std::vector<Best> frames(recording.frames.size());
    std::vector<Best> profiled(recording.frames.size());
    while (state.KeepRunning()) {
        time_playthrough(project, recording, frames);
        time_playthrough(project, recording, profiled, folder.path / "trace.json");
    }
    state.counters["tenon_ms"] = mean_of(frames);
    state.counters["profiler_ms"] = mean_of(profiled) - mean_of(frames);
}
BENCHMARK(platformer_frames)->Iterations(3)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tenon::bench
