#include "world/scheduling/tweens.hpp"

#include <algorithm>

namespace tenon {

Subscription Tweens::start(Plugin& owner, Tween tween, std::shared_ptr<Activity> parent) {
    const auto running = std::make_shared<RunningTween>(context_, tracks_[std::to_underlying(tween.clock_)],
                                                        std::move(tween.root_));
    running->parent = std::move(parent);
    const Subscription id = activities_->add(owner, running);
    const RunningTween* original = running->has_ended() ? nullptr : running->begin();
    if (original != nullptr) {
        activities_->cancel(*running);
    }
    return original != nullptr ? original->id() : id;
}

void Tweens::restore(Plugin& owner, SavedTween tween) {
    const auto running = std::make_shared<RunningTween>(context_, tracks_[std::to_underlying(tween.clock)],
                                                        std::move(tween.steps));
    activities_->reserve_ids_up_to(std::to_underlying(tween.id));
    activities_->add(owner, running, activities_->find(tween.id) == nullptr ? tween.id : Subscription{});
    running->from_start = tween.from_start;
    running->begin_at(tween.progress);
}

void Tweens::advance(double game_seconds, double real_seconds) {
    advance(detail::TweenClock::game, game_seconds);
    advance(detail::TweenClock::real, real_seconds);
    finish_completed();
}

void Tweens::advance_fixed_step(double seconds) {
    advance(detail::TweenClock::fixed_steps, seconds);
    finish_completed();
}

bool Tweens::any_running() const {
    return !context_.completed.empty() || !std::ranges::all_of(tracks_, &TweenTracks::empty);
}

void Tweens::advance(detail::TweenClock clock, double seconds) {
    TweenTracks& tracks = tracks_[std::to_underlying(clock)];
    if (seconds <= 0 || tracks.empty()) {
        return;
    }
    std::vector<TweenNode*> others;
    tracks.advance(seconds, others);
    // Writing a value can run plugin code, which may cancel any of these tweens.
    std::vector<std::shared_ptr<RunningTween>> kept;
    kept.reserve(others.size());
    for (const TweenNode* node : others) {
        kept.push_back(node->tween->shared());
    }
    for (TweenNode* node : others) {
        node->tween->advance(*node);
    }
}

void Tweens::finish_completed() {
    std::vector<Subscription> completed = std::exchange(context_.completed, {});
    std::ranges::sort(completed);
    for (const Subscription id : completed) {
        if (Activity* tween = activities_->find(id)) {
            activities_->finish(*tween);
        }
    }
}

}  // namespace tenon
