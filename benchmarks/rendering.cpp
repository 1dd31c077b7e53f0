// The engine's cost of drawing many copies of a model: culling, shadows and batching, without the driver.
#include "assets/models/model_cache.hpp"
#include "render/frame/draw_list.hpp"
#include "workloads.hpp"
#include "world/live_world.hpp"

#include <tenon/components/mesh_renderer.hpp>

namespace tenon::bench {
namespace {

void prepare_copies(benchmark::State& state) {
    const std::int64_t copies = state.range(0);
    const Folder folder;
    require(write_file(folder.path / "hut.mtl", "newmtl wall\nnewmtl roof\n") &&
                write_file(folder.path / "hut.obj", "mtllib hut.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n"
                                                    "usemtl wall\nf 1 2 3\nusemtl roof\nf 2 4 3\n"),
            "the model can be written");
    Log log;
    AssetLibrary assets{folder.path};
    ModelCache models{assets, log};
    LiveWorld world{registry(), assets, log, 1};
    const AssetRef hut = assets.reference_to(folder.path / "hut.obj").value();
    std::vector<Entity> entities;
    for (std::int64_t index = 0; index < copies; ++index) {
        const Entity entity = entities.emplace_back(world.create("Hut"));
        entity.transform().set_position(Vec3(index % 100, 0, index / 100 % 100) * Vec3{0.5, 0, -0.7} -
                                        Vec3{25, 0, 30});
        entity.add<MeshRenderer>()->mesh = {.model = hut};
    }
    const View view = perspective_view({0, 10, 0}, from_euler_angles({-15, 0, 0}), {}, {});
    DrawList list;
    std::vector<Mat4> matrices(entities.size());
    Best product;
    Best baseline;
    while (state.KeepRunning()) {
        baseline.time([&] {
            std::ranges::transform(entities, matrices.begin(),
                                   [](Entity each) { return each.transform().world_matrix(); });
            benchmark::DoNotOptimize(matrices.data());
        });
        product.time([&] { list.build(world, models, view, {}); });
    }
    const DrawStatistics drawn = list.statistics();
    require(std::cmp_equal(drawn.instances, 2 * copies) && log.errors() == 0, "every copy is drawn");
    report(state, product, baseline);
    state.counters["draw_calls"] = static_cast<double>(drawn.draw_calls);
    state.counters["shadow_draw_calls"] = static_cast<double>(drawn.shadow_draw_calls);
}
BENCHMARK(prepare_copies)->Arg(10'000)->Arg(100'000)->Iterations(50)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tenon::bench
