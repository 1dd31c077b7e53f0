#include "world/scheduling/running_tween.hpp"

#include "world/scheduling/tween_places.hpp"

#include <tenon/curve.hpp>

#include <cmath>
#include <ranges>

namespace tenon {
namespace {

using detail::TweenStep;
using detail::TweenTarget;

/// Returns false if the change is of an attribute that a hot reload has removed, or has given another type.
bool has_its_attribute(const TweenNode* leaf) {
    if (!leaf->value || leaf->value->target().kind != TweenTarget::Kind::attribute) {
        return true;
    }
    try {
        const std::optional<TweenValue> current = leaf->value->read();
        return current && converted_like(leaf->from.value_or(leaf->step->to), *current, {}).count > 0;
    } catch (const std::invalid_argument&) {
        return false;
    }
}

}  // namespace

RunningTween::RunningTween(TweenContext& context, TweenTracks& tracks, TweenStep root)
    : context_(&context), tracks_(&tracks), steps_(std::move(root)), suspended_at_(tracks.now()) {
    build(root_, steps_);
}

void RunningTween::build(TweenNode& node, const TweenStep& step) {
    node.step = &step;
    node.tween = this;
    node.children.resize(step.steps.size());
    for (std::size_t index = 0; index < step.steps.size(); ++index) {
        node.children[index].parent = &node;
        build(node.children[index], step.steps[index]);
    }
    if (step.kind == TweenStep::Kind::change) {
        leaves_.push_back(&node);
    }
    if (step.target.kind != TweenTarget::Kind::none) {
        node.value.emplace(step.target, step.to.is_quaternion);
    }
}

void RunningTween::bind_values() {
    for (TweenNode* leaf : leaves_) {
        if (leaf->value) {
            leaf->value->bind(*context_->store);
        }
    }
}

RunningTween* RunningTween::begin() {
    bind_values();
    if (RunningTween* original = from_start && !parent ? saved_original() : nullptr) {
        original->awaits_restart_ = false;
        if (std::abs(original->steps_.seconds - steps_.seconds) < time_tolerance) {
            return original;
        }
        // The game has changed since it was saved. A new loop must find the values as they first were.
        if (std::isinf(original->steps_.total_seconds())) {
            original->jump(original->root_, false);
        }
    }
    claim_values(true);
    begin_step(root_, tracks_->now(), false);
    return nullptr;
}

void RunningTween::begin_at(const TweenProgress& progress) {
    bind_values();
    for (const auto& [leaf, range] : std::views::zip(leaves_, progress.ranges)) {
        if (range && leaf->value) {
            leaf->from = range->first;
            leaf->to = range->second;
        }
    }
    claim_values(true);
    awaits_restart_ = from_start;
    context_->has_saved_tweens = true;
    seconds_run_ = progress.seconds;
    is_seeking_ = true;
    is_catching_up_ = progress.seconds > 0;
    begin_step(root_, tracks_->now() - progress.seconds, false);
    end_overdue_changes();
    is_seeking_ = false;
}

RunningTween* RunningTween::saved_original() {
    const std::vector wanted =
        context_->has_saved_tweens ? wanted_values() : std::vector<TweenedValue::Identity>{};
    const auto writer = wanted.empty() ? context_->writers.end() : context_->writers.find(wanted.front());
    RunningTween* const other = writer != context_->writers.end() ? writer->second : nullptr;
    return other != nullptr && other->awaits_restart_ && &other->owner() == &owner() &&
                   other->claims_ == wanted
               ? other
               : nullptr;
}

std::vector<TweenedValue::Identity> RunningTween::wanted_values() {
    std::vector<TweenedValue::Identity> wanted;
    for (const TweenNode* leaf : leaves_) {
        if (leaf->value) {
            use_value(*leaf->value, [&wanted, leaf] {
                wanted.append_range(leaf->value->identities());
                return true;
            });
        }
    }
    return wanted;
}

bool RunningTween::claim_values(bool takes_over) {
    std::vector<TweenedValue::Identity> wanted = wanted_values();
    for (TweenedValue::Identity& identity : is_over() ? std::span<TweenedValue::Identity>{} : wanted) {
        if (const auto other = context_->writers.find(identity);
            other != context_->writers.end() && other->second != this) {
            if (!takes_over) {
                return false;
            }
            other->second->complete();
        }
        context_->writers.emplace(identity, this);
        claims_.push_back(std::move(identity));
    }
    return true;
}

void RunningTween::release_values() {
    for (const TweenedValue::Identity& identity : std::exchange(claims_, {})) {
        context_->writers.erase(identity);
    }
}

void RunningTween::resume() {
    const double lost = tracks_->now() - suspended_at_;
    resumed_at_ = tracks_->now();
    has_tracks_ = true;
    for (TweenNode* leaf : leaves_) {
        if (leaf->is_playing) {
            leaf->end += lost;
            tracks_->add(track_of(*leaf), *leaf, leaf->slot);
        }
    }
}

void RunningTween::suspend() {
    suspended_at_ = tracks_->now();
    seconds_run_ = seconds_run();
    for (const TweenNode* leaf : leaves_) {
        if (leaf->is_playing && has_tracks_) {
            tracks_->remove(leaf->slot);
        }
    }
    has_tracks_ = false;
}

void RunningTween::stop() {
    release_values();
}

void RunningTween::complete() {
    if (std::exchange(is_complete_, true)) {
        return;
    }
    suspend();
    for (TweenNode* leaf : leaves_) {
        leaf->is_playing = false;
    }
    release_values();
    context_->completed.push_back(id());
}

void RunningTween::advance(TweenNode& node) {
    const double now = tracks_->now();
    if (is_over() || !node.is_playing || !has_tracks_) {
        return;
    }
    if (node.end > now + time_tolerance) {
        write(node, track_of(node).progress(now));
        return;
    }
    node.is_playing = false;
    tracks_->remove(node.slot);
    is_catching_up_ = true;
    overdue_.assign({&node});
    end_overdue_changes();
}

void RunningTween::end_overdue_changes() {
    for (std::size_t next = 0; next < overdue_.size() && !is_over(); ++next) {
        // Loops inside loops could otherwise take years to reach the time that a damaged file gives.
        if (constexpr std::size_t most_changes = 100'000; is_seeking_ && next > most_changes) {
            complete();
        }
        TweenNode& ended = *overdue_[next];
        write(ended, ended.is_backwards() ? 0 : 1);
        end_pass(ended, ended.end);
    }
    is_catching_up_ = false;
}

void RunningTween::begin_step(TweenNode& node, double time, bool is_reversed) {
    node.pass = 0;
    node.is_reversed = is_reversed;
    begin_pass(node, time);
}

void RunningTween::begin_pass(TweenNode& node, double time) {
    const bool backwards = node.is_backwards();
    node.ended_children = 0;
    if (node.step->kind == TweenStep::Kind::change) {
        begin_change(node, time);
    } else if (node.step->kind == TweenStep::Kind::sequence) {
        begin_step(backwards ? node.children.back() : node.children.front(), time, backwards);
    } else {
        for (TweenNode& child : node.children) {
            // Backwards, the shorter steps begin later, so that all of them end together.
            begin_step(child, backwards ? time + node.step->seconds - child.step->total_seconds() : time,
                       backwards);
        }
    }
}

void RunningTween::begin_change(TweenNode& node, double time) {
    const TweenStep& step = *node.step;
    if (node.value && !node.from) {
        use_value(*node.value, [&] {
            const std::optional<TweenValue> current = node.value->read();
            if (current) {
                node.to = converted_like(step.to, *current, step.target.path);
                node.from = converted_like(step.from.value_or(*current), *current, step.target.path);
                node.to = step.is_relative ? offset_by(*node.from, node.to) : node.to;
            }
            return current.has_value();
        });
    }
    if (is_over()) {
        return;
    }
    node.end = time + step.seconds;
    // The first change of a tween always lasts until the next frame, so that no task can loop within a frame.
    if (is_catching_up_ && node.end <= tracks_->now() + time_tolerance) {
        overdue_.push_back(&node);
        return;
    }
    const TweenTrack track = track_of(node);
    node.is_playing = true;
    if (has_tracks_) {
        tracks_->add(track, node, node.slot);
    }
    write(node, track.progress(tracks_->now()));
}

void RunningTween::end_pass(TweenNode& node, double time) {
    const TweenStep& step = *node.step;
    const bool is_endless = step.passes == TweenStep::endless;
    if (++node.pass == step.passes) {
        node.parent != nullptr ? end_child(node, time) : complete();
        return;
    }
    // A long frame skips whole passes. It skips them in pairs, which keeps the direction.
    const double passed = std::floor(std::fmax(tracks_->now() - time, 0) / step.seconds);
    const double skippable =
        is_endless ? passed : std::fmin(passed, static_cast<double>(step.passes - node.pass - 1));
    const std::int64_t skipped = static_cast<std::int64_t>(skippable) / 2 * 2;
    node.pass += skipped;
    if (!step.alternates) {
        jump(node, node.is_backwards());
    }
    begin_pass(node, time + (static_cast<double>(skipped) * step.seconds));
}

void RunningTween::end_child(TweenNode& child, double time) {
    TweenNode& node = *child.parent;
    const bool backwards = node.is_backwards();
    const bool is_sequence = node.step->kind == TweenStep::Kind::sequence;
    const std::size_t count = node.children.size();
    if (const std::size_t ended = ++node.ended_children; ended == count) {
        // The parallel step that is handled last is not always the longest one.
        end_pass(node,
                 is_sequence || backwards ? time : time + node.step->seconds - child.step->total_seconds());
    } else if (is_sequence) {
        begin_step(node.children[backwards ? count - 1 - ended : ended], time, backwards);
    }
}

void RunningTween::jump(const TweenNode& node, bool to_end) {
    to_end = to_end && !node.step->alternates;
    write(node, to_end ? 1 : 0);
    for (std::size_t index = 0; index < node.children.size(); ++index) {
        jump(node.children[to_end ? index : node.children.size() - 1 - index], to_end);
    }
}

void RunningTween::write(const TweenNode& node, float progress) {
    if (!node.from || is_seeking_) {
        return;
    }
    const Easing& easing = node.step->easing;
    const float fraction = easing.curve ? static_cast<const Curve*>(easing.curve.get())->evaluate(progress)
                                        : eased(easing.ease, progress);
    use_value(*node.value,
              [&node, fraction] { return node.value->write(blend(*node.from, node.to, fraction)); });
}

void RunningTween::use_value(const TweenedValue& value, const std::function<bool()>& access) {
    if (is_over()) {
        return;
    }
    bool succeeded = false;
    if (const TweenTarget::Kind kind = value.target().kind;
        kind == TweenTarget::Kind::attribute || kind == TweenTarget::Kind::custom) {
        context_->calls->call(owner(), "a tween", [&] { succeeded = access(); });
    } else {
        succeeded = access();
    }
    if (!succeeded) {
        complete();
    }
}

TweenTrack RunningTween::track_of(const TweenNode& node) const {
    const TweenStep& step = *node.step;
    TweenTrack track{.end = node.end,
                     .rate = step.seconds > time_tolerance ? static_cast<float>(1 / step.seconds) : 0,
                     .ease = step.easing.ease,
                     .is_backwards = node.is_backwards()};
    if (node.from && !node.from->is_quaternion && !step.easing.curve) {
        track.from = node.from->as<Vec4>();
        track.to = node.to.as<Vec4>();
        choose_sink(node, track);
    }
    return track;
}

void RunningTween::choose_sink(const TweenNode& node, TweenTrack& track) const {
    using Sink = TweenTrack::Sink;
    const TweenTarget& target = node.value->target();
    if (const ValuePlace place{target.type, target.address}; target.kind == TweenTarget::Kind::variable) {
        // Another plugin may be destroyed first, and a change feed must hear of each write.
        const bool needs_care =
            node.value->is_member() &&
            (node.value->holder() != &owner() || context_->graph->feeds().watching(target.owner_type) != 0);
        if (place.holds_floats() && !needs_care) {
            track.address = place.address;
            track.sink = static_cast<Sink>(place.count() - 1);
        }
    } else if (EntityRecord* record = EntityRecord::of(target.entity);
               record != nullptr && target.kind == TweenTarget::Kind::transform) {
        track.address = record;
        track.generation = record != &PluginState::record(owner()) ? record->generation : 0;
        track.sink = target.path == "position"   ? Sink::position
                     : target.path == "rotation" ? Sink::angles
                     : target.path == "scale"    ? Sink::scale
                                                 : Sink::other;
    }
}

bool RunningTween::prepare_for_reload(const std::function<bool(const Plugin&)>& is_outdated) {
    const bool loses_owner = is_outdated(owner());
    // on_start is about to start this loop again, and must find the values as they were the first time.
    if (loses_owner && from_start && !parent && std::isinf(steps_.total_seconds())) {
        jump(root_, false);
    }
    release_values();
    const auto survives = [&](TweenNode* leaf) {
        if (!leaf->value) {
            return true;
        }
        TweenedValue& value = *leaf->value;
        if (value.is_member()) {
            Plugin* const holder = value.holder();
            bool is_found = holder != nullptr && !is_outdated(*holder);
            if (holder != nullptr && !is_found) {
                context_->calls->call(*holder, "serialize", [&] { is_found = value.switch_to_name(); });
            }
            return is_found;
        }
        return !loses_owner ||
               (value.target().kind != TweenTarget::Kind::variable && !value.target().runs_code);
    };
    return std::ranges::all_of(leaves_, survives);
}

void RunningTween::continue_after_reload() {
    bool can_continue = false;
    context_->calls->call(owner(), "a tween",
                          [&] { can_continue = std::ranges::all_of(leaves_, &has_its_attribute); });
    if (is_complete_) {
        context_->completed.push_back(id());
    } else if (!can_continue || !claim_values(false)) {
        complete();
    }
}

}  // namespace tenon
