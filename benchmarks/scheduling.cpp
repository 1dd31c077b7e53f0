// The cost of tasks that wait, and of tweens that run.
#include "assets/models/model_cache.hpp"
#include "runtime/game.hpp"
#include "workloads.hpp"

namespace tenon::bench {
namespace {

constexpr float tween_seconds = 1000;

struct Sleeper : ComponentPlugin {
    struct Alarm {};

    bool is_awake = false;

    Task sleep(bool until_event) {
        if (until_event) {
            co_await wait_for<Alarm>();
        } else {
            co_await wait(1e6F);
        }
        is_awake = true;
    }
};
TENON_COMPONENT(Sleeper, "Benchmark/Sleeper");

struct TweenedDial : ComponentPlugin {
    float angle = 0;
    void on_start() override { start(tween(angle, 90, tween_seconds, Ease::out_cubic)); }
};
TENON_COMPONENT(TweenedDial, "Benchmark/Tweened Dial");

/// The arithmetic of TweenedDial, written by hand.
struct UpdatedDial : ComponentPlugin {
    float angle = 0;
    float from = 0;
    float to = 90;
    float length = tween_seconds;
    float time = 0;

    void on_update(float seconds) override {
        time += seconds;
        const float left = 1 - std::min(time / length, 1.0F);
        angle = from + ((to - from) * (1 - (left * left * left)));
    }
};
TENON_COMPONENT(UpdatedDial, "Benchmark/Updated Dial");

struct TweenedSlider : ComponentPlugin {
    void on_start() override { start(tween_position(entity(), Vec3{90}, tween_seconds, Ease::out_cubic)); }
};
TENON_COMPONENT(TweenedSlider, "Benchmark/Tweened Slider");

struct UpdatedSlider : ComponentPlugin {
    Vec3 from{0};
    Vec3 to{90};
    float length = tween_seconds;
    float time = 0;

    void on_update(float seconds) override {
        time += seconds;
        const float left = 1 - std::min(time / length, 1.0F);
        transform().set_position(from + (to - from) * (1 - (left * left * left)));
    }
};
TENON_COMPONENT(UpdatedSlider, "Benchmark/Updated Slider");

/// A game with that many entities, each with a component of the type.
template <class Component>
struct Crowd {
    explicit Crowd(std::int64_t count) {
        game.start();
        for (std::int64_t index = 0; index < count; ++index) {
            members.push_back(game.world().create("Member").template add<Component>());
        }
    }

    void step(int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            game.step();
        }
    }

    Folder folder;
    Log log;
    AssetLibrary assets{folder.path};
    ModelCache models{assets, log};
    Game game{registry(), assets, models, log};
    std::vector<Component*> members;
};

/// Times 1,000 frames. Half of the tasks wait for a time, and half for an event. The baseline has no tasks.
void waiting_tasks(benchmark::State& state) {
    Crowd<Sleeper> waiting{state.range(0)};
    Crowd<Sleeper> idle{state.range(0)};
    for (bool until_event = false; Sleeper* sleeper : waiting.members) {
        sleeper->start(sleeper->sleep(until_event = !until_event));
    }
    Best product;
    Best baseline;
    while (state.KeepRunning()) {
        baseline.time([&] { idle.step(1000); });
        product.time([&] { waiting.step(1000); });
    }
    require(!waiting.members.front()->is_awake, "the tasks are still waiting");
    waiting.game.world().emit(Sleeper::Alarm{});
    require(waiting.members.front()->is_awake, "the event wakes a task");
    report(state, product, baseline);
}
BENCHMARK(waiting_tasks)->Arg(10'000)->Arg(100'000)->Iterations(100)->Unit(benchmark::kMillisecond);

/// Times 100 frames of each.
template <class Tweened, class Updated>
void compare_with_updates(benchmark::State& state, auto value_of) {
    Crowd<Tweened> tweened{state.range(0)};
    Crowd<Updated> updated{state.range(0)};
    Best product;
    Best baseline;
    while (state.KeepRunning()) {
        baseline.time([&] { updated.step(100); });
        product.time([&] { tweened.step(100); });
    }
    const float value = value_of(*tweened.members.back());
    require(value > 1 && std::abs(value - value_of(*updated.members.back())) < 0.01F,
            "both reach the same value");
    report(state, product, baseline);
}

void attribute_tweens(benchmark::State& state) {
    compare_with_updates<TweenedDial, UpdatedDial>(state, [](const auto& dial) { return dial.angle; });
}
BENCHMARK(attribute_tweens)->Arg(10'000)->Arg(100'000)->Iterations(30)->Unit(benchmark::kMillisecond);

void position_tweens(benchmark::State& state) {
    compare_with_updates<TweenedSlider, UpdatedSlider>(
        state, [](const Plugin& slider) { return slider.transform().position().x; });
}
BENCHMARK(position_tweens)->Arg(10'000)->Arg(100'000)->Iterations(30)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tenon::bench
