// The engine's own cost of drawing: culling, shadows, batching, lights and particles, without the driver.
#include "assets/models/model_cache.hpp"
#include "render/frame/draw_list.hpp"
#include "runtime/game.hpp"
#include "started_game.hpp"
#include "workloads.hpp"
#include "world/loading/scene_loading.hpp"

#include <tenon/effects/particle_emitter.hpp>

namespace tenon::bench {
namespace {

/// Does all the work of a frame that comes before the first call to OpenGL.
class FramePreparer {
public:
    void prepare(const LiveWorld& world, ModelCache& models) {
        list_.build({world, models, options_}, {.view = view}, shadows_);
    }

    [[nodiscard]] DrawStatistics statistics() const {
        DrawStatistics drawn;
        list_.count(drawn);
        return drawn;
    }

    const View view = view_through({0, 10, 0}, from_euler_angles({-15, 0, 0}), {}, {});

private:
    DrawOptions options_;
    PointShadowCache shadows_;
    DrawList list_;
};

/// Every mesh is in view, and casts a shadow.
void prepare_meshes(benchmark::State& state, bool is_held) {
    const std::int64_t copies = state.range(0);
    const Folder folder;
    std::string scene = R"({"tenon": 1, "entities": {"a0": {})";
    for (std::int64_t index = 0; index < copies; ++index) {
        const Vec3 position =
            (Vec3(index % 100, index / 10'000 % 100, index / 100 % 100) * Vec3{0.5, -0.1, -0.7}) -
            Vec3{25, 0, 30};
        scene += std::format(
            R"(, "b{}": {{"position": [{}, {}, {}], "components": {{"MeshRenderer": {{"mesh": {{"$asset": "hut.obj"}}}}}}}})",
            index, position.x, position.y, position.z);
    }
    require(write_file(folder.path / "huts.scene", scene + "}}") &&
                write_file(folder.path / "hut.mtl", "newmtl wall\nnewmtl roof\n") &&
                write_file(folder.path / "hut.obj", "mtllib hut.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n"
                                                    "usemtl wall\nf 1 2 3\nusemtl roof\nf 2 4 3\n"),
            "the files can be written");
    Log log;
    AssetLibrary assets{folder.path};
    ModelCache models{assets, log};
    LiveWorld world{registry(), assets, log, 1};
    require(load_scene_file(world, folder.path / "huts.scene").has_value(), "the scene loads");
    if (is_held) {
        world.each<MeshRenderer>([](Entity entity, MeshRenderer& /*renderer*/) {
            benchmark::DoNotOptimize(entity.get<MeshRenderer>());
        });
    }
    FramePreparer preparer;
    Best product;
    while (state.KeepRunning()) {
        product.time([&] { preparer.prepare(world, models); });
    }
    const DrawStatistics drawn = preparer.statistics();
    require(std::cmp_equal(drawn.instances, 2 * copies) && log.errors() == 0, "every copy is drawn");
    state.counters["tenon_ms"] = product.milliseconds();
    state.counters["draw_calls"] = static_cast<double>(drawn.draw_calls);
    state.counters["shadow_draw_calls"] = static_cast<double>(drawn.shadow_draw_calls);
}

void prepare_static(benchmark::State& state) {
    prepare_meshes(state, false);
}
BENCHMARK(prepare_static)->Arg(100'000)->Arg(1'000'000)->Iterations(30)->Unit(benchmark::kMillisecond);

void prepare_held(benchmark::State& state) {
    prepare_meshes(state, true);
}
BENCHMARK(prepare_held)->Arg(100'000)->Iterations(30)->Unit(benchmark::kMillisecond);

/// Every light is in view, from 10 to 100 m away, and reaches 2 to 6 m.
void cluster_lights(benchmark::State& state) {
    const View view = FramePreparer{}.view;
    Random random{1};
    std::vector<LightData> lights(static_cast<std::size_t>(state.range(0)));
    for (LightData& light : lights) {
        const Ray ray =
            view.ray_through(Vec2{random.value(), random.value()} * Vec2(view.size.width, view.size.height));
        light = {.position = ray.origin + (ray.direction * random.range(10, 100)),
                 .range = random.range(2, 6)};
    }
    LightClusters clusters;
    Best product;
    while (state.KeepRunning()) {
        std::ranges::shuffle(lights, random);  // Otherwise the processor learns the branches of a short list.
        product.time([&] { clusters.assign(lights, view); });
    }
    const std::set<std::int32_t> listed{std::from_range, clusters.table().subspan(LightClusters::count + 1)};
    require(listed.size() == lights.size(), "every light is in a cluster");
    state.counters["tenon_ms"] = product.milliseconds();
}
BENCHMARK(cluster_lights)->Arg(1'000)->Arg(10'000)->Iterations(100)->Unit(benchmark::kMillisecond);

/// The baseline's particle has what a game would need to draw it.
struct PlainParticle {
    Vec3 position{0};
    float age = 0;
    Vec3 velocity{0, 1, 0};
    float lifetime = 5;
    Vec2 size{1};
    float rotation = 0;
    Pixel color;
};

/// Particles live for five seconds under gravity and drag, so some are born and some die in each frame.
void particles(benchmark::State& state) {
    const auto count = static_cast<std::size_t>(state.range(0));
    PackageGame running{"effects"};
    Game& game = running.game;
    const Entity entity = game.world().create("Fountain");
    entity.transform().set_position({0, 0, -30});
    auto& emitter = *entity.add<effects::ParticleEmitter>();
    emitter.lifetime = 5;
    emitter.rate = static_cast<float>(count) / emitter.lifetime;
    emitter.max_particles = effects::ParticleEmitter::most_particles;
    emitter.gravity = {0, -1, 0};
    emitter.drag = 0.1F;
    for (int frame = 0; frame < 320; ++frame) {
        game.step();
    }

    std::vector<PlainParticle> plain(count);
    FramePreparer preparer;
    Best product;
    Best baseline;
    while (state.KeepRunning()) {
        baseline.time([&plain, gravity = emitter.gravity] {
            constexpr auto seconds = static_cast<float>(Game::step_seconds);
            for (PlainParticle& particle : plain) {
                particle.velocity = (particle.velocity + (gravity * seconds)) * (1 - (0.1F * seconds));
                particle.position += particle.velocity * seconds;
                particle.age += seconds / particle.lifetime;
            }
            benchmark::DoNotOptimize(plain.data());
        });
        product.time([&] {
            game.step();
            preparer.prepare(game.world(), running.models);
        });
    }
    const DrawStatistics drawn = preparer.statistics();
    require(drawn.instances > count * 99 / 100 && running.log.errors() == 0, "every particle is drawn");
    report(state, product, baseline);
    state.counters["draw_calls"] = static_cast<double>(drawn.draw_calls);
}
BENCHMARK(particles)->Arg(100'000)->Arg(1'000'000)->Iterations(100)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tenon::bench
