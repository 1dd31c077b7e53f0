#include "animation/animation.hpp"

#include <tenon/plugin_access.hpp>
#include <tenon/text.hpp>

namespace tenon {
namespace {

/// Adds the Animator's events that the played clips have passed, in the order in which they passed them.
void add_passed_events(const Animator& animator, SkeletonPose& pose) {
    std::multimap<float, const ClipEvent*> in_order;
    for (const ClipEvent& event : animator.events) {
        for (const PlayedClip& played : pose.played) {
            for (const float distance : played.sends_events&& played.name == event.clip
                                            ? played.playback.passings(event.time)
                                            : std::vector<float>{}) {
                in_order.emplace(distance, &event);
            }
        }
    }
    for (const ClipEvent* event : std::views::values(in_order)) {
        pose.events.push_back(*event);
    }
}

}  // namespace

void send_clip_event(Entity entity, const ClipEvent& event) {
    for (Plugin* plugin : PluginAccess::plugins_of(entity)) {
        if (PluginAccess::has_started(*plugin) && PluginAccess::is_active(*plugin)) {
            PluginAccess::call(*plugin, "on_clip_event", [&] { plugin->on_clip_event(event); });
        }
    }
}

std::string problem_with_clip(Rig& rig, std::string_view clip) {
    const SkeletonClip* found = rig.find_clip(clip);
    if (clip.empty() || (found != nullptr && found->fits())) {
        return {};
    }
    if (found != nullptr) {
        return concat("the clip ", quote(clip),
                      " animates nothing here, because none of its node names matches a node or entity");
    }
    const std::vector<std::string> names = rig.clip_names();
    if (const std::string guess = did_you_mean(clip, std::vector<std::string_view>{std::from_range, names});
        !guess.empty()) {
        return concat("there is no clip ", quote(clip), guess);
    }
    return concat("there is no clip ", quote(clip),
                  names.empty() ? "; give the entity a model that has clips, or add one to clip_files"
                                : concat("; the clips are ", join_text(names, ", ")));
}

void Animation::restore(std::span<const RestPose> rest_poses) {
    std::unordered_map<Entity, const RestPose*> by_entity;
    for (const RestPose& pose : rest_poses) {
        by_entity[pose.entity] = &pose;
    }
    list_modifiers();
    for (const Entity entity : world_->entities_with<Animator>()) {
        const Animator& animator = *entity.read<Animator>();
        const std::shared_ptr<Rig> rig = rig_of(animator);
        for (TemporaryPose& posed : rig->entities()) {
            if (const auto saved = by_entity.find(posed.entity()); saved != by_entity.end()) {
                posed.set_rest_pose(*saved->second);
            }
        }
        if (rig->entities().empty() && PluginAccess::is_active(animator)) {
            show(animator);
        }
    }
}

void Animation::list_modifiers() {
    modifiers_.clear();
    for (const Entity entity : world_->entities_with<PoseModifier>()) {
        for (PoseModifier* modifier : entity.get_all<PoseModifier>()) {
            if (const Animator* animator =
                    PluginAccess::is_active(*modifier) ? modifier->animator() : nullptr) {
                modifiers_.push_back({animator->entity().key(), modifier->pose_order(), modifier});
            }
        }
    }
    std::ranges::stable_sort(modifiers_, {},
                             [](const Modifier& each) { return std::pair{each.animator, each.order}; });
}

void Animation::advance(float seconds) {
    rigs_.remove_unused();
    list_modifiers();
    std::vector<PassedEvent> passed;
    world_->each<Animator>(
        [&](Entity /*entity*/, Animator& animator) { advance(animator, seconds, passed); });
    attachments_.update();
    for (const auto& [entity, event] : passed) {
        send_clip_event(entity, event);
    }
}

void Animation::advance(Animator& animator, float seconds, std::vector<PassedEvent>& passed) {
    const std::shared_ptr<Rig> rig = rig_of(animator);  // A modifier may cause it to be replaced.
    if (animator.clip != animator.timed_clip_) {
        animator.begin_clip(std::string{animator.clip}, 0);
        if (const std::string problem = problem_with_clip(*rig, animator.clip); !problem.empty()) {
            animator.log_error(problem);
        }
    }
    const float kept = animator.fade_left_ > seconds ? 1 - (seconds / animator.fade_left_) : 0;
    animator.fade_left_ *= kept;
    std::erase_if(animator.fading_,
                  [kept](const Animator::Fading& old) { return old.weight * kept < 1e-4F; });
    std::ranges::for_each(animator.fading_, [kept](Animator::Fading& old) { old.weight *= kept; });

    const float step = seconds * animator.speed;
    apply_clips(animator, *rig, step);
    const auto playback_of = [&](std::string_view name, float time, bool loops) {
        const SkeletonClip* clip = rig->find_clip(name);
        return Playback{
            .from = time, .step = step, .duration = clip != nullptr ? clip->duration() : 0, .loops = loops};
    };
    const Playback current = playback_of(animator.clip, animator.time_, animator.loop);
    if (step != 0 && (step > 0 ? current.from + step >= current.duration : current.from + step < 0)) {
        ++animator.clip_endings_;
    }
    animator.at_start_ = animator.at_start_ && step == 0;
    animator.time_ = current.to();
    for (Animator::Fading& old : animator.fading_) {
        old.time = playback_of(old.clip, old.time, old.loop).to();
    }

    modify_and_show(*rig, seconds);
    add_passed_events(animator, rig->pose());
    for (ClipEvent& event : rig->pose().events) {
        passed.push_back({.entity = rig->pose().entity, .event = std::move(event)});
    }
}

void Animation::apply_clips(const Animator& animator, Rig& rig, float step) {
    rig.reset_pose();
    SkeletonPose& pose = rig.pose();
    const auto apply = [&](std::string_view name, Playback playback, float weight, LocalPose& result) {
        if (const SkeletonClip* clip = rig.find_clip(name)) {
            playback.step = step;
            playback.duration = clip->duration();
            clip->apply(step != 0 ? playback.to() : playback.from, result);
            const bool is_current = &result == &pose.local;
            pose.played.push_back({clip, rig.lasting_name(name), playback, weight, is_current});
        }
    };
    float total = 1;
    std::ranges::for_each(animator.fading_, [&](const Animator::Fading& old) { total -= old.weight; });
    apply(animator.clip, {.from = animator.time_, .loops = animator.loop, .at_start = animator.at_start_},
          total, pose.local);
    for (const Animator::Fading& old : animator.fading_) {
        fading_pose_ = pose.rest;
        apply(old.clip, {.from = old.time, .loops = old.loop}, old.weight, fading_pose_);
        total += old.weight;
        pose.local.blend(fading_pose_, total > 0 ? old.weight / total : 1);
    }
}

void Animation::modify_and_show(Rig& rig, float seconds) {
    SkeletonPose& pose = rig.pose();
    for (const Modifier& modifier :
         std::ranges::equal_range(modifiers_, pose.entity.key(), {}, &Modifier::animator)) {
        const auto modify = [&] { modifier.component->on_pose(pose, seconds); };
        PluginAccess::call(*modifier.component, "on_pose", std::cref(modify));
    }
    rig.show_pose(*world_);
}

void Animation::show(const Animator& animator) {
    const std::shared_ptr<Rig> rig = rig_of(animator);
    apply_clips(animator, *rig, 0);
    modify_and_show(*rig, 0);
}

void Animation::change_pose(const Animator& animator, const std::function<void(SkeletonPose&)>& change) {
    const std::shared_ptr<Rig> rig = rig_of(animator);
    change(rig->pose());
    rig->show_pose(*world_);
    for (const Entity child : animator.entity().children()) {
        attachments_.update(child);
    }
}

void Animation::pose_for_editing(const std::function<bool(Entity)>& may_preview) {
    rigs_.remove_unused();
    list_modifiers();
    world_->each<const Animator>([&](Entity entity, const Animator& animator) {
        if (animator.previewing_ && may_preview(entity)) {
            show(animator);
        } else if (rigs_.find(entity) != nullptr) {
            rigs_.remove(entity);
            entity.get<Animator>()->previewing_ = false;
        }
    });
    attachments_.update();
}

}  // namespace tenon
