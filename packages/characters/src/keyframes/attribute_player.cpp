#include "keyframes/attribute_player.hpp"

#include "graph/timed_events.hpp"
#include "keyframes/keyed_attributes.hpp"

#include <tenon/plugin_access.hpp>
#include <tenon/text.hpp>

namespace tenon::characters {

void AttributePlayer::advance(World& world, float seconds, bool is_fixed_step) {
    world.each<const AttributeAnimator>([&](Entity entity, const AttributeAnimator& animator) {
        if (animator.in_fixed_steps == is_fixed_step && (animator.is_playing_ || animator.needs_showing_)) {
            AttributeAnimator& changed = *entity.get<AttributeAnimator>();
            PluginAccess::call(changed, "its clip", [&] { advance(changed, seconds); });
        }
    });
}

void AttributePlayer::advance(AttributeAnimator& animator, float seconds) {
    using enum AttributeAnimator::Repeat;
    const AttributeClip& clip = *animator.clip;
    const float step =
        animator.is_playing_ ? seconds * animator.speed * (animator.is_backwards_ ? -1.0F : 1.0F) : 0;
    const float length = clip.length();
    const Playback playback{.from = animator.at_start_ && step < 0 ? length : animator.time_,
                            .step = step,
                            .duration = length,
                            .loops = animator.repeat == loop,
                            .at_start = animator.at_start_};
    std::vector<const TimedEvent*> events = passed_events(clip.events, playback);
    const float beyond = step > 0 ? playback.from + step - length : -(playback.from + step);
    const bool ends = step != 0 && beyond >= 0 && !playback.loops;
    if (step != 0) {
        animator.time_ = playback.to();
        animator.at_start_ = false;
    }
    if (ends && animator.repeat == ping_pong) {
        const Playback back{
            .from = animator.time_, .step = std::copysign(beyond, -step), .duration = length, .loops = false};
        events.append_range(passed_events(clip.events, back));
        animator.time_ = back.to();
        animator.is_backwards_ = !animator.is_backwards_;
    }
    const bool finishes = ends && animator.repeat == once;
    animator.is_playing_ = animator.is_playing_ && !finishes;
    animator.needs_showing_ = false;

    // From here on, the game's code may destroy the entity.
    const Entity entity = animator.entity();
    const std::string name = animator.clip.path;
    show(animator, clip);
    for (const TimedEvent* event : events) {
        send_clip_event(entity, {.clip = name, .time = event->time, .name = event->name});
    }
    if (finishes) {
        entity.send(AttributeClipFinished{.backwards = step < 0});
    }
    if (finishes && PluginAccess::is_attached(animator)) {
        animator.on_finished.invoke(animator);
    }
}

void AttributePlayer::show(const AttributeAnimator& animator, const AttributeClip& clip) {
    for (const AttributeTrack& track : std::views::values(clip.tracks)) {
        if (!PluginAccess::is_attached(animator)) {
            return;
        }
        if (const auto applied = apply_track(animator, track, animator.time_); !applied) {
            if (const std::string message = concat("in ", quote(animator.clip.path), ", ", applied.error());
                reported_.insert(message).second) {
                animator.log_error(message);
            }
        }
    }
}

}  // namespace tenon::characters
