// Loading and spawning instances of a ten-entity prefab. The baseline is loading the same number of entities
// from a flat scene.
#include "workloads.hpp"
#include "world/loading/scene_loading.hpp"

#include <tenon/text.hpp>

#include <malloc.h>

namespace tenon::bench {
namespace {

void measure(benchmark::State& state,
             const std::function<void(LiveWorld&, const std::filesystem::path&)>& fill) {
    const std::int64_t instances = state.range(0);
    const Folder folder;
    const std::filesystem::path flat = folder.write_flat_scene(10 * instances);
    const std::filesystem::path scene = folder.write_instance_scene(instances);
    const auto time = [&](Best& best, const std::function<void(LiveWorld&)>& work) {
        malloc_trim(0);
        Log log;
        AssetLibrary assets{folder.path};
        LiveWorld world{registry(), assets, log, 1};
        world.start();
        best.time([&] { work(world); });
        std::int64_t health = 0;
        world.each<const Unit>([&](Entity, const Unit& unit) { health += unit.health; });
        return log.errors() + log.warnings() == 0 ? health : -1;
    };
    Best product;
    Best baseline;
    while (state.KeepRunning()) {
        time(baseline,
             [&](LiveWorld& world) { require(load_scene_file(world, flat).has_value(), "the scene loads"); });
        const std::int64_t parts = Folder::flat_health(10) - Folder::flat_health(1);
        require(time(product, [&](LiveWorld& world) { fill(world, scene); }) ==
                    (instances * (parts + 1000)) + (instances * (instances - 1) / 2),
                "every instance has its values");
    }
    report(state, product, baseline);
}

void load_instances(benchmark::State& state) {
    measure(state, [](LiveWorld& world, const std::filesystem::path& scene) {
        require(load_scene_file(world, scene).has_value(), "the scene loads");
    });
}
BENCHMARK(load_instances)->Arg(10'000)->Iterations(7)->Unit(benchmark::kMillisecond);
BENCHMARK(load_instances)->Arg(100'000)->Iterations(2)->Unit(benchmark::kMillisecond);

void spawn_instances(benchmark::State& state) {
    measure(state, [&](LiveWorld& world, const std::filesystem::path&) {
        const AssetRef prefab{.path = "unit.prefab"};
        for (int index = 0; index < state.range(0); ++index) {
            world.spawn(prefab, [index](Entity root) {
                root.set_name(concat("Inst_", index));
                root.transform().set_position({static_cast<float>(index), 0, 0});
                root.get<Unit>()->health = 1000 + index;
            });
        }
    });
}
BENCHMARK(spawn_instances)->Arg(10'000)->Iterations(7)->Unit(benchmark::kMillisecond);
BENCHMARK(spawn_instances)->Arg(100'000)->Iterations(2)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tenon::bench
