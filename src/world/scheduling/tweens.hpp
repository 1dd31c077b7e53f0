// A world's tweens.
#pragma once

#include "world/scheduling/running_tween.hpp"

#include <array>

namespace tenon {

class Tweens {
public:
    Tweens(SceneGraph& graph, const PluginStore& store, PluginCalls& calls, Activities& activities)
        : context_{.store = &store, .graph = &graph, .calls = &calls}, activities_(&activities) {}

    Subscription start(Plugin& owner, Tween tween, std::shared_ptr<Activity> parent);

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
