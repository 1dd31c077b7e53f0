// A world's tweens.
#pragma once

#include "world/scheduling/running_tween.hpp"

#include <array>

namespace tenon {

struct SavedTween {
    Subscription id{};
    bool from_start = false;
    detail::TweenClock clock = detail::TweenClock::game;
    detail::TweenStep steps;
    TweenProgress progress;
};

class Tweens {
public:
    Tweens(SceneGraph& graph, const PluginStore& store, PluginCalls& calls, Activities& activities)
        : context_{.store = &store, .graph = &graph, .calls = &calls}, activities_(&activities) {}

    Subscription start(Plugin& owner, Tween tween, std::shared_ptr<Activity> parent);

    /// Continues a tween from a saved game. It keeps its `id`, unless that is in use.
    void restore(Plugin& owner, SavedTween tween);

    [[nodiscard]] detail::TweenClock clock_of(const RunningTween& tween) const {
        return static_cast<detail::TweenClock>(&tween.tracks() - tracks_.data());
    }

    void advance(double game_seconds, double real_seconds);
    void advance_fixed_step(double seconds);

    [[nodiscard]] bool any_running() const;

private:
    void advance(detail::TweenClock clock, double seconds);
    void finish_completed();

    TweenContext context_;
    Activities* activities_;
    std::array<TweenTracks, 3> tracks_;  // One for each TweenClock.
};

}  // namespace tenon
