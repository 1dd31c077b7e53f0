// The cost of a frame when every entity moves, when none moves, and when many are spawned and destroyed.
#include "started_game.hpp"

#include <fstream>

namespace tenon::bench {
namespace {

struct Drifter : ComponentPlugin {
    Vec3 velocity{1, 0, 0.5F};
    void on_update(float seconds) override { transform().translate(velocity * seconds); }
};
TENON_COMPONENT(Drifter, "Benchmark/Drifter");

struct Playing : StartedGame {
    /// Creates `count` entities, in groups of 100.
    std::vector<Entity> fill(std::int64_t count) {
        std::vector<Entity> entities;
        for (std::int64_t index = 0; index < count; ++index) {
            const Entity group =
                index % 100 == 0 ? Entity{} : entities[static_cast<std::size_t>(index / 100 * 100)];
            entities.push_back(game.world().create("Thing", group));
        }
        return entities;
    }
};

/// The baseline, with no engine: objects in one array, each with a pointer to its parent.
struct PlainNode {
    Vec3 position{0};
    Quat rotation{1, 0, 0, 0};
    Vec3 scale{1};
    const PlainNode* parent = nullptr;
    Mat4 world{1};
};

struct PlainScript {
    virtual ~PlainScript() = default;
    virtual void update(float seconds) = 0;
};

struct PlainDrifter : PlainScript {
    PlainNode* node = nullptr;
    Vec3 velocity{1, 0, 0.5F};
    void update(float seconds) override { node->position += velocity * seconds; }
};

void run_plain_frame(std::span<PlainScript* const> scripts, std::span<PlainNode> nodes) {
    for (PlainScript* script : scripts) {
        benchmark::DoNotOptimize(script);  // Keeps the call virtual.
        script->update(static_cast<float>(Game::step_seconds));
    }
    for (PlainNode& node : nodes) {
        const glm::mat3 axes = glm::mat3_cast(node.rotation);
        const Mat4 own{Vec4{axes[0] * node.scale.x, 0}, Vec4{axes[1] * node.scale.y, 0},
                       Vec4{axes[2] * node.scale.z, 0}, Vec4{node.position, 1}};
        node.world = node.parent != nullptr ? node.parent->world * own : own;
    }
}

/// World matrices are computed on demand, so each frame reads all of them.
void moving_frame(benchmark::State& state) {
    Playing playing;
    const std::vector<Entity> entities = playing.fill(state.range(0));
    std::vector<const Transform*> transforms;
    std::vector<PlainNode> nodes(entities.size());
    std::vector<PlainDrifter> drifters(entities.size());
    std::vector<PlainScript*> scripts;
    for (std::size_t index = 0; index < entities.size(); ++index) {
        transforms.push_back(&entities[index].add<Drifter>()->transform());
        nodes[index].parent = index % 100 == 0 ? nullptr : &nodes[index / 100 * 100];
        drifters[index].node = &nodes[index];
        scripts.push_back(&drifters[index]);
    }
    const auto run_frame = [&] {
        playing.game.step();
        for (const Transform* transform : transforms) {
            benchmark::DoNotOptimize(transform->world_position());
        }
    };
    Best product;
    Best baseline;
    while (state.KeepRunning()) {
        for (int frame = 0; frame < 5; ++frame) {
            baseline.time([&] { run_plain_frame(scripts, nodes); });
        }
        for (int frame = 0; frame < 5; ++frame) {
            product.time(run_frame);
        }
    }
    require(transforms.back()->world_position() == Vec3{nodes.back().world[3]}, "both end in the same place");
    report(state, product, baseline);
}
BENCHMARK(moving_frame)->Arg(100'000)->Iterations(200)->Unit(benchmark::kMillisecond);
BENCHMARK(moving_frame)->Arg(1'000'000)->Iterations(20)->Unit(benchmark::kMillisecond);

struct Spinner : ComponentPlugin {
    float angle = 0;
    void on_update(float seconds) override { angle += seconds; }
};
TENON_COMPONENT(Spinner, "Benchmark/Spinner");

/// The hardest case for the profiler: very many tiny updates, whose types alternate. The baseline is the same
/// updates without it.
void profiled_frame(benchmark::State& state) {
    Playing playing;
    for (const Entity& entity : playing.fill(state.range(0))) {
        entity.add<Drifter>();
        entity.add<Spinner>();
    }
    Profiler profiler{1};
    const auto run_updates = [&](Profiler* active) {
        profiler.begin_frame(profiler.frames().back().number + 1);
        const ProfilerScope scope{active};
        playing.game.world().run(FramePhase::update, 0.01F);
    };
    Best product;
    Best baseline;
    while (state.KeepRunning()) {
        baseline.time([&] { run_updates(nullptr); });
        product.time([&] { run_updates(&profiler); });
    }
    require(std::ranges::contains(profiler.nodes(), "Spinner", &Profiler::Node::name),
            "the types are profiled");
    report(state, product, baseline);
}
BENCHMARK(profiled_frame)->Arg(100'000)->Iterations(1000)->Unit(benchmark::kMillisecond);

/// Times 1,000 idle frames. The baseline is 1,000 frames with 100 entities.
void idle_frames(benchmark::State& state) {
    std::array<Playing, 2> games;
    std::array<Best, 2> times;
    for (std::size_t which = 0; which < games.size(); ++which) {
        for (const Entity& entity : games.at(which).fill(which == 0 ? state.range(0) : 100)) {
            entity.add<Unit>();
            entity.add<MeshRenderer>();
        }
    }
    while (state.KeepRunning()) {
        for (std::size_t which = 0; which < games.size(); ++which) {
            times.at(which).time([&] {
                for (int frame = 0; frame < 1000; ++frame) {
                    games.at(which).game.step();
                }
            });
        }
    }
    require(std::cmp_equal(games[0].game.world().frame(), 1000 * state.iterations()), "the frames run");
    report(state, times[0], times[1]);
}
BENCHMARK(idle_frames)->Arg(100'000)->Arg(1'000'000)->Iterations(20)->Unit(benchmark::kMillisecond);

double resident_mib() {
    double size = 0;
    double resident_pages = 0;
    std::ifstream{"/proc/self/statm"} >> size >> resident_pages;
    return resident_pages / 256;
}

/// Each frame destroys the previous frame's 1,000 instances, and spawns 1,000 more. Reports the mean frame
/// time.
void churn(benchmark::State& state) {
    Playing playing;
    require(
        write_file(
            playing.folder.path / "shot.prefab",
            R"({"tenon": 1, "entities": {"root": {"components": {"Unit": {"health": 3}, "Drifter": {}}}}})")
            .has_value(),
        "the prefab can be written");
    const AssetRef prefab{.path = "shot.prefab"};
    LiveWorld& world = playing.game.world();
    std::vector<Entity> shots(1000);
    const auto run_frames = [&](std::int64_t frames) {
        for (std::int64_t frame = 0; frame < frames; ++frame) {
            for (Entity& shot : shots) {
                std::exchange(shot, world.spawn(prefab)).destroy();
            }
            playing.game.step();
        }
    };
    run_frames(100);
    const double before = resident_mib();
    Best whole;
    while (state.KeepRunning()) {
        whole.time([&] { run_frames(state.range(0)); });
    }
    require(world.entities_with<Unit>().size() == shots.size() && shots[0].transform().position().x > 0,
            "the latest are there, and move");
    state.counters["tenon_ms"] = whole.milliseconds() / static_cast<double>(state.range(0));
    state.counters["growth_mib"] = resident_mib() - before;
}
BENCHMARK(churn)->Arg(100'000)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tenon::bench
