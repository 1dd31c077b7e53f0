// The cost of C++ hot reload: the wait after a save, the swap itself, and the crash guard around every
// callback.
#include "base/os/machine.hpp"
#include "project/code/reloader.hpp"
#include "workloads.hpp"
#include "world/live_world.hpp"

#include <tenon/text.hpp>

namespace tenon::bench {
namespace {

struct Ticker : ComponentPlugin {
    std::int64_t ticks = 0;
    void on_update(float /*seconds*/) override { ++ticks; }
};
TENON_COMPONENT(Ticker, "Benchmark/Ticker");

namespace fs = std::filesystem;

/// Returns the source of a component that shows which revision of its code is running.
std::string mover_source(int number, int revision) {
    return concat("#include <tenon/tenon.hpp>\nstruct Mover", number, R"( : tenon::ComponentPlugin {
    float speed = 1;
    int health = 100;
    bool active = true;
    tenon::Vec3 direction{0, 0, 1};
    TENON_ATTRIBUTES(speed, health, active, direction)
    void on_update(float) override { transform().set_position({speed, )",
                  revision, ", 0}); }\n};\nTENON_COMPONENT(Mover", number, ", \"Mover", number, "\");\n");
}

Entity create_mover(LiveWorld& world) {
    const Entity entity = world.create("Mover");
    world.components().add_from_code(*EntityRecord::of(entity), *world.registry().find("Mover0"));
    return entity;
}

/// A built project with every package and many source files, and a playing world with instances of the first
/// file's component.
class RunningProject {
public:
    RunningProject(int sources, int instances) {
        for (int number = 0; number < sources; ++number) {
            write(number, 0);
        }
        world.set_registry(built());
        world.start();
        for (int index = 0; index < instances; ++index) {
            last_ = create_mover(world);
        }
    }

    /// Saves code that no compiler cache has seen.
    void save() {
        revision_ = static_cast<int>(ids_.next().value % 10'000'000);
        reloader_.files_changed(std::array{write(0, revision_)});
    }

    std::shared_ptr<const Registry> built() {
        std::shared_ptr<const Registry> code = reloader_.wait();
        require(code != nullptr, "the project builds");
        return code;
    }

    void require_new_code_runs() {
        world.run(FramePhase::update, 0);
        require(last_.transform().position() == Vec3{1, revision_, 0}, "the new code runs");
    }

    Folder folder;
    Log log;
    AssetLibrary assets{folder.path};
    LiveWorld world{registry(), assets, log, 1};

private:
    fs::path write(int number, int revision) const {
        const fs::path file = folder.path / "plugins" / concat("mover", number, ".cpp");
        require(write_file(file, mover_source(number, revision)).has_value(), "the source can be written");
        return file;
    }

    [[nodiscard]] Project with_every_package() const {
        std::vector<std::string> entries;
        for (const fs::directory_entry& package :
             fs::directory_iterator{os::engine_folder() / "lib/tenon/packages"}) {
            entries.push_back(concat(R"({"id": "tenon.)", package.path().filename().native(), R"("})"));
        }
        require(write_file(folder.path / "tenon.json",
                           concat(R"({"tenon": 1, "packages": [)", join_text(entries, ", "), "]}"))
                    .has_value(),
                "the project can be written");
        return Project::find(folder.path).value();
    }

    Reloader reloader_{with_every_package(), log};
    IdSource ids_;
    Entity last_;
    int revision_ = 0;
};

void run_compiler(const fs::path& folder, const std::vector<std::string>& arguments) {
    os::ProcessSettings command{.program = TENON_COMPILER,
                                .arguments = {"-std=c++23", "-O2", "-g1", "-fPIC", "-fvisibility=hidden",
                                              "-Winvalid-pch", "-Werror", "-isystem", TENON_GLM_INCLUDE,
                                              "-isystem", os::engine_folder() / "include"},
                                .folder = folder};
    command.arguments.append_range(arguments);
    require(os::Process::start(command).value().wait() == 0, "the compiler succeeds");
}

void save_to_running(benchmark::State& state) {
    RunningProject project{static_cast<int>(state.range(0)), 1};
    const fs::path bare = project.folder.path / ".bare";
    require(write_file(bare / "header.hpp", "#include <tenon/tenon.hpp>\n").has_value(), "it can be written");
    run_compiler(bare, {"header.hpp"});
    Best product;
    Best baseline;
    while (state.KeepRunning()) {
        product.time_on_the_clock([&] {
            project.save();
            project.world.set_registry(project.built());
            project.require_new_code_runs();
        });
        baseline.time_on_the_clock([&] {
            run_compiler(bare,
                         {"-include", "header.hpp", "../plugins/mover0.cpp", "-shared", "-o", "bare.so"});
        });
    }
    report(state, product, baseline);
}
BENCHMARK(save_to_running)->Arg(50)->Arg(500)->Iterations(7)->Unit(benchmark::kMillisecond);

/// Times swapping in new code. The baseline is creating the same number of instances from code.
void swap_code(benchmark::State& state) {
    const int instances = static_cast<int>(state.range(0));
    RunningProject project{1, instances};
    Best product;
    Best baseline;
    while (state.KeepRunning()) {
        project.save();
        const std::shared_ptr<const Registry> code = project.built();
        product.time([&] { project.world.set_registry(code); });
        project.require_new_code_runs();

        LiveWorld fresh{code, project.assets, project.log, 1};
        baseline.time([&] {
            for (int index = 0; index < instances; ++index) {
                create_mover(fresh);
            }
        });
    }
    report(state, product, baseline);
}
BENCHMARK(swap_code)->Arg(10'000)->Iterations(5)->Unit(benchmark::kMillisecond);

/// Times the update callbacks. The baseline is the same loop over the same instances, without the crash
/// guard.
void guarded_updates(benchmark::State& state) {
    const Folder folder;
    Log log;
    AssetLibrary assets{folder.path};
    LiveWorld world{registry(), assets, log, 1};
    world.start();
    for (int index = 0; index < state.range(0); ++index) {
        world.create("Ticker").add<Ticker>();
    }
    constexpr int frames = 100;
    const auto unguarded = [&] {
        for (Plugin* plugin : world.plugins().list(FramePhase::update)) {
            if (PluginState::has(*plugin, PluginState::running)) {
                plugin->on_update(0);
            }
        }
    };
    Best product;
    Best baseline;
    while (state.KeepRunning()) {
        product.time([&] {
            for (int frame = 0; frame < frames; ++frame) {
                world.run(FramePhase::update, 0);
            }
        });
        baseline.time([&] {
            for (int frame = 0; frame < frames; ++frame) {
                unguarded();
            }
        });
    }
    world.each<const Ticker>([&](Entity, const Ticker& ticker) {
        require(ticker.ticks == 2 * state.iterations() * frames, "each instance is updated in each frame");
    });
    report(state, product, baseline);
}
BENCHMARK(guarded_updates)->Arg(100'000)->Iterations(30)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tenon::bench
