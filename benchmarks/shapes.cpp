// Scenes with unusual structures. Each is loaded, run for a frame and destroyed. The baseline is a flat scene
// with the same number of components.
#include "assets/models/model_cache.hpp"
#include "document/json/json.hpp"
#include "runtime/game.hpp"
#include "workloads.hpp"
#include "world/loading/scene_loading.hpp"

#include <tenon/text.hpp>

namespace tenon::bench {
namespace {

constexpr int numbered_types = 200;

/// Registers Unit under 200 more names, because an entity can have only one component of each type.
std::shared_ptr<const Registry> registry_with_many_types() {
    static const Registration many{[](Registrar& registrar) {
        static std::array<std::string, numbered_types> names;
        for (int number = 0; std::string& name : names) {
            PluginType type =
                detail::plugin_type<Unit, ComponentPlugin>(__FILE__, __LINE__, "Benchmark/Numbered");
            type.name = name = concat("Unit", number++);
            type.key = detail::key_of(name);
            registrar.add_type(type);
        }
    }};
    return registry();
}

/// `fields` returns the JSON fields of each entity, given its number. Numbers start at 1, and are also the
/// ids.
void measure_shape(benchmark::State& state, const Folder& folder, std::int64_t entities,
                   std::int64_t components, const std::function<std::string(std::int64_t)>& fields) {
    std::string text = R"({"tenon": 1, "entities": {)";
    for (std::int64_t number = 1; number <= entities; ++number) {
        text += concat('"', number, R"(": {"position": [1, 0, 0], )", fields(number), "},");
    }
    const std::filesystem::path scene = folder.path / "shape.scene";
    require(write_file(scene, to_json(parse_json(text + "}}").value().value)).has_value(),
            "the scene can be written");
    const std::filesystem::path flat = folder.write_flat_scene(components);
    const std::shared_ptr<const Registry> types = registry_with_many_types();
    const auto play = [&](const std::filesystem::path& file) {
        Log log;
        AssetLibrary assets{folder.path};
        ModelCache models{assets, log};
        Game game{types, assets, models, log};
        game.start();
        require(load_scene_file(game.world(), file) && log.errors() + log.warnings() == 0, "the scene loads");
        game.step();
        std::int64_t found = 0;
        for (const EntityRecord* record : game.world().graph().all_records()) {
            benchmark::DoNotOptimize(record->world_position());
            found +=
                std::ranges::count_if(record->slots, [](const Slot& slot) { return slot.plugin != nullptr; });
        }
        require(found == components, "every component is there");
    };
    Best product;
    Best baseline;
    while (state.KeepRunning()) {
        baseline.time([&] { play(flat); });
        product.time([&] { play(scene); });
    }
    report(state, product, baseline);
}

constexpr std::string_view one_unit = R"("components": {"Unit": {"health": 5}})";

void one_parent(benchmark::State& state) {
    measure_shape(state, {}, state.range(0), state.range(0), [](std::int64_t number) {
        return concat(number > 1 ? R"("parent": "1", )" : "", one_unit);
    });
}
BENCHMARK(one_parent)->Arg(100'000)->Iterations(3)->Unit(benchmark::kMillisecond);

void deep_chain(benchmark::State& state) {
    measure_shape(state, {}, state.range(0), state.range(0), [](std::int64_t number) {
        return concat(number > 1 ? concat(R"("parent": ")", number - 1, "\", ") : "", one_unit);
    });
}
BENCHMARK(deep_chain)->Arg(10'000)->Iterations(5)->Unit(benchmark::kMillisecond);

void many_prefab_files(benchmark::State& state) {
    const Folder folder;
    measure_shape(state, folder, state.range(0), state.range(0), [&](std::int64_t number) {
        const std::string path = concat(number, ".prefab");
        require(
            write_scratch_file(folder.path / path, concat(R"({"tenon": 1, "id": ")", number,
                                                          R"(", "entities": {"root": {)", one_unit, "}}}"))
                .has_value(),
            "the prefab can be written");
        return concat(R"("prefab": {"$asset": ")", path, R"(", "id": ")", number, "\"}");
    });
}
BENCHMARK(many_prefab_files)->Arg(500)->Arg(5'000)->Iterations(5)->Unit(benchmark::kMillisecond);

/// The argument is the number of entities. Each has 200 components.
void many_components(benchmark::State& state) {
    std::string components = R"("components": {)";
    for (int number = 0; number < numbered_types; ++number) {
        components += concat("\"Unit", number, R"(": {"health": 5},)");
    }
    measure_shape(state, {}, state.range(0), state.range(0) * numbered_types,
                  [&](std::int64_t /*number*/) { return components + '}'; });
}
BENCHMARK(many_components)->Arg(100)->Iterations(5)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tenon::bench
