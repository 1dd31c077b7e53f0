// Work whose time should grow at most linearly with its size. Each baseline is the same work at a tenth of
// the size.
#include "authoring/scripts/batch_edit.hpp"
#include "project/code/loading.hpp"
#include "started_game.hpp"

#include <tenon/levels.hpp>
#include <tenon/store.hpp>
#include <tenon/text.hpp>

namespace tenon::bench {
namespace {

/// `work` prepares a job of that size, and times the relevant part.
void measure_scaling(benchmark::State& state, void (*work)(std::int64_t size, Best& best)) {
    Best product;
    Best baseline;
    while (state.KeepRunning()) {
        work(state.range(0) / 10, baseline);
        work(state.range(0), product);
    }
    report(state, product, baseline);
}

void write_input(const std::filesystem::path& file, const std::string& content) {
    require(write_scratch_file(file, content).has_value(), "the file can be written");
}

void store_keys(benchmark::State& state) {
    measure_scaling(state, [](std::int64_t size, Best& best) {
        StartedGame test;
        Store& store = test.game.world().store();
        best.time([&] {
            for (int number = 0; number < size; ++number) {
                store.set(concat("key ", number), number);
            }
        });
        require(std::ssize(store.keys()) == size, "every key is stored");
    });
}
BENCHMARK(store_keys)->Arg(100'000)->Iterations(3)->Unit(benchmark::kMillisecond);

/// Loading the level a second time drops each of its persistent entities, because they already exist.
void persistent_entities(benchmark::State& state) {
    measure_scaling(state, [](std::int64_t size, Best& best) {
        StartedGame test;
        std::string text = R"({"tenon": 1, "entities": {)";
        for (std::int64_t number = 1; number <= size; ++number) {
            text +=
                concat('"', number, R"(": {"name": "E)", number, R"(", "components": {"Persistent": {}}},)");
        }
        write_input(test.folder.path / "level.scene", text + "}}");
        test.assets.refresh();
        const auto load = [&] {
            test.game.world().levels().load(AssetRef{.path = "level.scene"});
            test.game.step();
        };
        load();
        best.time(load);
        require(std::ssize(test.game.world().graph().all_records()) == size, "each entity is there once");
    });
}
BENCHMARK(persistent_entities)->Arg(20'000)->Iterations(3)->Unit(benchmark::kMillisecond);

/// Each collider is a child of the previous one. They are either static bodies, or parts of one dynamic body.
template <bool OnOneBody>
void collider_chain(benchmark::State& state) {
    measure_scaling(state, [](std::int64_t size, Best& best) {
        StartedGame test{registry_with("jolt")};
        Entity link = test.game.world().create("Top");
        if constexpr (OnOneBody) {
            link.add<RigidBody>();
        }
        for (std::int64_t number = 0; number < size; ++number) {
            link = test.game.world().create("Link", link);
            link.transform().set_position({1, 0, 0});
            link.add<Collider>();
        }
        best.time([&] { test.game.step(); });
        require(test.game.world().service<Physics>()->raycast({size, 5, 0}, {0, -1, 0}).has_value(),
                "the last collider is in place");
    });
}
BENCHMARK(collider_chain<false>)
    ->Name("static_collider_chain")
    ->Arg(5'000)
    ->Iterations(3)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(collider_chain<true>)
    ->Name("body_collider_chain")
    ->Arg(5'000)
    ->Iterations(3)
    ->Unit(benchmark::kMillisecond);

/// The first reference to a texture creates its .meta file.
void first_references(benchmark::State& state) {
    measure_scaling(state, [](std::int64_t size, Best& best) {
        const Folder folder;
        for (std::int64_t number = 0; number < size; ++number) {
            write_input(folder.path / concat(number, ".png"), "");
        }
        AssetLibrary assets{folder.path};
        best.time([&] {
            for (std::int64_t number = 0; number < size; ++number) {
                require(assets.reference_to(folder.path / concat(number, ".png")).value().id.has_value(),
                        "the texture has an id");
            }
        });
    });
}
BENCHMARK(first_references)->Arg(2'000)->Iterations(3)->Unit(benchmark::kMillisecond);

void script_over_files(benchmark::State& state) {
    measure_scaling(state, [](std::int64_t size, Best& best) {
        const Folder folder;
        for (std::int64_t number = 0; number < size; ++number) {
            write_input(folder.path / concat(number, ".scene"),
                        R"({"tenon": 1, "entities": {"1": {"name": "A"}}})");
        }
        write_input(folder.path / "tenon.json", R"({"tenon": 1, "packages": [{"id": "tenon.lua"}]})");
        write_input(folder.path / "edit.lua", R"(
            for _, path in ipairs(tenon.project.files(".scene")) do
                tenon.project.open(path)
                tenon.world.find("A").name = "B"
            end)");
        const Project project = Project::find(folder.path).value();
        Log log;
        const std::shared_ptr<const Registry> types = load_project_code(project, log);
        best.time([&] {
            const auto changed = run_batch_edit(project, types, {.script = folder.path / "edit.lua"}, log);
            require(changed && std::ssize(*changed) == size, "every scene is changed");
        });
    });
}
BENCHMARK(script_over_files)->Arg(1'000)->Iterations(3)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tenon::bench
