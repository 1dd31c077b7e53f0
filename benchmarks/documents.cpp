// Loading, saving and editing the flat scene.
#include "assets/models/model_cache.hpp"
#include "authoring/stage.hpp"
#include "workloads.hpp"
#include "world/loading/scene_loading.hpp"

#include <malloc.h>
#include <simdjson.h>

#include <fstream>

namespace tenon::bench {
namespace {

/// Returns freed memory to the system, so that each run pays for new pages, like a program that loads once.
void return_freed_memory() {
    malloc_trim(0);
}

/// Times loading a file into a live world. The baseline is simdjson reading and parsing the same file.
void load_flat(benchmark::State& state) {
    const Folder folder;
    const std::filesystem::path file = folder.write_flat_scene(state.range(0));
    Best product;
    Best baseline;
    while (state.KeepRunning()) {
        return_freed_memory();
        {
            simdjson::dom::parser parser;
            baseline.time([&] {
                require(parser.load(file.string()).error() == simdjson::SUCCESS, "simdjson parses the scene");
            });
        }
        return_freed_memory();
        Log log;
        AssetLibrary assets{folder.path};
        LiveWorld world{registry(), assets, log, 1};
        world.start();
        product.time([&] {
            require(load_scene_file(world, file) && log.errors() + log.warnings() == 0, "the scene loads");
        });
        std::int64_t health = 0;
        world.each<const Unit>([&](Entity, const Unit& unit) { health += unit.active ? unit.health : 0; });
        require(health == Folder::flat_health(state.range(0)), "every value is loaded");
    }
    report(state, product, baseline);
}
BENCHMARK(load_flat)->Arg(100'000)->Iterations(21)->Unit(benchmark::kMillisecond);
BENCHMARK(load_flat)->Arg(1'000'000)->Iterations(2)->Unit(benchmark::kMillisecond);

struct Editor {
    explicit Editor(std::int64_t entities)
        : scene(&stage.add(OpenScene::read(stage.world(), folder.write_flat_scene(entities)).value())) {}

    void rename(Entity entity, std::int64_t number) {
        require(stage
                    .edit("Rename",
                          [&](Edit& edit) {
                              return edit.set(entity, {"name"}, Value::string(std::to_string(number)));
                          })
                    .has_value(),
                "the edit is made");
    }

    Folder folder;
    Log log;
    AssetLibrary assets{folder.path};
    ModelCache models{assets, log};
    Selection selection;
    Stage stage{registry(), assets, models, log, selection};
    OpenScene* scene;
};

/// Times the editor's Save. The baseline is simdjson printing the same document and writing it. CPU time
/// excludes the wait for the disk.
void save_flat(benchmark::State& state) {
    Editor editor{state.range(0)};
    simdjson::dom::parser parser;
    const simdjson::dom::element parsed = parser.load(editor.scene->file().string());
    Best product;
    Best baseline;
    while (state.KeepRunning()) {
        return_freed_memory();
        baseline.time(
            [&] { std::ofstream{editor.folder.path / "baseline.json"} << simdjson::minify(parsed); });
        editor.rename(editor.scene->live().roots().front(), state.iterations());
        return_freed_memory();
        product.time([&] { require(editor.scene->save().has_value(), "the scene is saved"); });
    }
    require(Document::read(editor.scene->file()).value().to_value() == editor.scene->document()->to_value(),
            "the file is the document");
    report(state, product, baseline);
}
BENCHMARK(save_flat)->Arg(100'000)->Iterations(7)->Unit(benchmark::kMillisecond);
BENCHMARK(save_flat)->Arg(1'000'000)->Iterations(2)->Unit(benchmark::kMillisecond);

/// Times renaming, moving and deleting one entity and undoing those edits, 100 times. The baseline is the
/// same work in a scene that is 100 times smaller. Only the cost of deleting grows with the scene.
void edit_flat(benchmark::State& state) {
    const auto run = [](Editor& editor) {
        const std::vector<Entity> groups = editor.scene->live().roots();
        for (int round = 0; round < 100; ++round) {
            const Entity entity = groups[0].children().front();
            editor.rename(entity, round);
            require(editor.stage.edit(
                        "Move", [&](Edit& edit) { return edit.move({&entity, 1}, {.parent = groups[1]}); }) &&
                        editor.stage.edit("Delete", [&](Edit& edit) { return edit.destroy({&entity, 1}); }) &&
                        !entity,
                    "the edits are made");
            while (editor.stage.history().done() > 0) {
                editor.stage.undo();
            }
        }
        require(!editor.scene->modified(), "undo restores the scene");
    };
    Editor large{state.range(0)};
    Editor small{state.range(0) / 100};
    Best product;
    Best baseline;
    while (state.KeepRunning()) {
        baseline.time([&] { run(small); });
        product.time([&] { run(large); });
    }
    report(state, product, baseline);
}
BENCHMARK(edit_flat)->Arg(100'000)->Arg(1'000'000)->Iterations(7)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tenon::bench
