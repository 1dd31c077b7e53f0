// The cost of a physics frame, compared with the same scene simulated directly in Jolt.
#include "assets/models/model_cache.hpp"
#include "authoring/settings/physics_settings.hpp"
#include "jolt/bare_jolt.hpp"
#include "runtime/game.hpp"
#include "workloads.hpp"

#include <random>

namespace tenon::bench {
namespace {

/// Counts every contact, sleep and wake event in the world.
struct EventCount : ComponentPlugin {
    std::int64_t events = 0;

    void on_start() override {
        const auto count = [this](const auto& /*event*/) { ++events; };
        physics().subscribe(*this,
                            {.contact_began = count, .contact_ended = count, .slept = count, .woke = count});
    }
};
TENON_COMPONENT(EventCount, "Benchmark/Event Count");

/// Returns settings with room for all the contacts of that many boxes.
PhysicsSettings settings_for(std::span<const Place> boxes) {
    PhysicsSettings settings{.worker_threads = 0};
    settings.max_contacts = settings.max_events =
        std::max(settings.max_contacts, 10 * static_cast<std::uint32_t>(boxes.size()));
    return settings;
}

/// The same scene as BareJolt, in a Tenon game.
struct BoxGame {
    explicit BoxGame(std::span<const Place> places)
        : game(registry_with("jolt"), assets, models, log,
               {.systems = make_object({{"tenon.physics", encode_physics_settings(settings_for(places))}})}) {
        game.start();
        floor = game.world().create("Floor");
        floor.transform().set_position({0, -0.5F, 0});
        floor.add<Collider>()->size = {400, 1, 400};
        floor.add<EventCount>();
        for (const Place& place : places) {
            const Entity box = boxes.emplace_back(game.world().create("Box"));
            box.transform().set_position({place[0], place[1], place[2]});
            box.add<MeshRenderer>();
            box.add<Collider>();
            box.add<RigidBody>();
        }
        require(game.world().service<Physics>()->raycast({0, 1, 0}, {0, -1, 0}).has_value(),
                "the bodies are made");
    }

    Folder folder;
    Log log;
    AssetLibrary assets{folder.path};
    ModelCache models{assets, log};
    Game game;
    Entity floor;
    std::vector<Entity> boxes;
};

/// Puts Jolt's boxes to sleep when Tenon's fall asleep, so that both do the same work. Tenon keeps a bouncing
/// or drifting body awake for longer than Jolt would.
void copy_sleep(BoxGame& tenon, BareJolt& bare) {
    bare.stop_sleeping_by_itself();
    Physics& physics = *tenon.game.world().service<Physics>();
    for (std::size_t box = 0; box < tenon.boxes.size(); ++box) {
        if (physics.is_asleep(tenon.boxes[box])) {
            bare.put_to_sleep(box);
        }
    }
}

/// Times each step separately, alternating between Tenon and Jolt so that both get the same noise. Every run
/// simulates the same steps, so the result is the mean of each step's fastest time.
void compare_steps(benchmark::State& state, std::span<const Place> places, int untimed, std::size_t timed) {
    std::vector<Best> product(timed);
    std::vector<Best> baseline(timed);
    const PhysicsSettings settings = settings_for(places);
    while (state.KeepRunning()) {
        BoxGame tenon{places};
        BareJolt bare{places, settings.max_bodies, settings.max_contacts, 0};
        for (int step = 0; step < untimed; ++step) {
            tenon.game.step();
            bare.step();
        }
        for (std::size_t step = 0; step < timed; ++step) {
            product[step].time([&] { tenon.game.step(); });
            baseline[step].time([&] { bare.step(); });
            if (untimed == 0) {  // After untimed steps, all boxes are already asleep.
                copy_sleep(tenon, bare);
            }
        }
        for (std::size_t box = 0; box < places.size(); ++box) {
            const Vec3 place = tenon.boxes[box].transform().position();
            require(bare.place_of(box) == Place{place.x, place.y, place.z},
                    "both simulate the same, to the bit");
        }
        require(tenon.log.errors() + tenon.log.warnings() == 0, "nothing is dropped");
        state.counters["events"] = static_cast<double>(tenon.floor.read<EventCount>()->events);
    }
    const auto mean = [](std::span<const Best> steps) {
        double sum = 0;
        for (const Best& step : steps) {
            sum += step.milliseconds();
        }
        return sum / static_cast<double>(steps.size());
    };
    state.counters["tenon_ms"] = mean(product);
    state.counters["baseline_ms"] = mean(baseline);
    state.counters["ratio"] = mean(product) / mean(baseline);
}

/// Eight loose layers of boxes, the lowest at a height of 2 m, fall into a heap over four seconds.
void falling_boxes(benchmark::State& state) {
    std::mt19937 random{1};
    const auto shift = [&random] { return static_cast<float>(random() % 1000) / 2000; };
    std::vector<Place> places;
    const auto side = static_cast<int>(std::ceil(std::sqrt(static_cast<double>(state.range(0)) / 8)));
    for (int index = 0; index < state.range(0); ++index) {
        const Vec3 cell = Vec3(index % side, index / (side * side), (index / side) % side) * 1.6F;
        places.push_back({cell.x - 20 + shift(), cell.y + 2 + shift(), cell.z - 20 + shift()});
    }
    compare_steps(state, places, 0, 240);
}
BENCHMARK(falling_boxes)->Arg(5'000)->Iterations(4)->Unit(benchmark::kMillisecond);
BENCHMARK(falling_boxes)->Arg(50'000)->Iterations(1)->Unit(benchmark::kMillisecond);

void sleeping_boxes(benchmark::State& state) {
    std::vector<Place> places;
    for (int index = 0; index < state.range(0); ++index) {
        const Vec3 cell = Vec3(index % 250, 0, index / 250) * 1.5F;
        places.push_back({cell.x - 190, 0.5F, cell.z - 190});
    }
    compare_steps(state, places, 40, 100);
}
BENCHMARK(sleeping_boxes)->Arg(500)->Arg(50'000)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tenon::bench
