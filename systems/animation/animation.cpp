#include "animation/animation.hpp"

#include <tenon/content.hpp>
#include <tenon/plugin_access.hpp>
#include <tenon/pose.hpp>
#include <tenon/text.hpp>

namespace tenon {
namespace {

float wrapped(float time, float duration, bool loops) {
    if (!std::isfinite(time) || duration <= 0) {
        return 0;
    }
    return loops ? time - (duration * std::floor(time / duration)) : std::clamp(time, 0.0F, duration);
}

/// For each time that the clip passes `moment` during this step, returns how far it has played from `from`,
/// in the direction of `step`. A moment exactly at `from` counts only if the clip has just started.
std::vector<float> passings(float moment, float from, float step, float duration, bool loops, bool at_start) {
    constexpr std::size_t most = 8;  // A clip may be far shorter than a frame.
    float distance = (std::clamp(moment, 0.0F, duration) - from) * (step < 0 ? -1.0F : 1.0F);
    if (distance < 0 || (distance == 0 && !at_start)) {
        distance = loops && duration > 0 ? distance + duration : std::numeric_limits<float>::infinity();
    }
    std::vector<float> distances;
    while (distance <= std::abs(step) && distances.size() < (loops && duration > 0 ? most : 1)) {
        distances.push_back(std::exchange(distance, distance + duration));
    }
    return distances;
}

}  // namespace

std::string problem_with_clip(const Rig& rig, std::string_view clip) {
    if (clip.empty() || rig.fits(clip)) {
        return {};
    }
    if (rig.find_clip(clip) != nullptr) {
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

std::shared_ptr<const Model> Animation::whole_model_of(Entity entity) {
    const auto* renderer = entity.read<MeshRenderer>();
    const std::shared_ptr<const Model> model =
        renderer != nullptr && renderer->node.empty() ? world_->content().drawn_model(*renderer) : nullptr;
    return model && !model->nodes.empty() ? model : nullptr;
}

Rig& Animation::rig_of(const Animator& animator) {
    const Entity entity = animator.entity();
    const std::shared_ptr<const Model> drawn = whole_model_of(entity);
    std::vector<ClipSource> sources;
    if (drawn) {
        sources.push_back(
            {.model = drawn,
             .alias = std::filesystem::path{entity.read<MeshRenderer>()->mesh.model.path}.stem()});
    }
    for (const ModelRef& file : animator.clip_files) {
        if (std::shared_ptr<const Model> model = world_->content().model(file)) {
            sources.push_back({.model = std::move(model), .alias = std::filesystem::path{file.path}.stem()});
        }
    }
    // In edit mode, entities can be added, removed and renamed, so the rig may have to be rebuilt.
    if (const auto known = rigs_.find(entity); known != rigs_.end()) {
        if (known->second.is_for(drawn, sources) && (world_->playing() || animator.previewing_)) {
            return known->second;
        }
        rest(entity);
    }
    return rigs_.try_emplace(entity, entity, drawn, std::move(sources)).first->second;
}

void Animation::rest(Entity entity) {
    if (auto known = rigs_.extract(entity)) {
        known.mapped().restore(world_->skin_poses());
    }
}

void Animation::rest_all() {
    while (!rigs_.empty()) {
        rest(rigs_.begin()->first);
    }
}

std::vector<RestPose> Animation::rest_poses() {
    std::vector<RestPose> poses;
    for (Rig& rig : std::views::values(rigs_)) {
        for (const TemporaryPose& posed : rig.entities()) {
            if (const std::optional<RestPose> pose = posed.rest_pose()) {
                poses.push_back(*pose);
            }
        }
    }
    std::ranges::sort(poses, {}, [](const RestPose& pose) { return pose.entity->id(); });
    return poses;
}

void Animation::restore(std::span<const RestPose> rest_poses) {
    std::unordered_map<Entity, const RestPose*> by_entity;
    for (const RestPose& pose : rest_poses) {
        by_entity[pose.entity] = &pose;
    }
    for (const Entity entity : world_->entities_with<Animator>()) {
        const Animator& animator = *entity.read<Animator>();
        Rig& rig = rig_of(animator);
        for (TemporaryPose& posed : rig.entities()) {
            if (const auto saved = by_entity.find(posed.entity()); saved != by_entity.end()) {
                posed.set_rest_pose(*saved->second);
            }
        }
        if (rig.entities().empty() && PluginAccess::is_active(animator)) {
            show(animator, rig);
        }
    }
}

void Animation::remove_stale_entries() {
    std::vector<Entity> gone{std::from_range, std::views::keys(rigs_)};
    std::erase_if(gone, &Entity::has<Animator>);
    std::ranges::for_each(gone, [this](Entity entity) { rest(entity); });
    std::erase_if(missing_bones_, [](const auto& entry) { return !entry.first; });
}

void Animation::advance(float seconds) {
    remove_stale_entries();
    std::vector<PassedEvent> passed;
    world_->each<Animator>(
        [&](Entity /*entity*/, Animator& animator) { advance(animator, seconds, passed); });
    attach_to_bones();
    std::ranges::for_each(passed, [this](const PassedEvent& each) { send_clip_event(each); });
}

void Animation::advance(Animator& animator, float seconds, std::vector<PassedEvent>& passed) {
    Rig& rig = rig_of(animator);
    if (animator.clip != animator.timed_clip_) {
        animator.begin_clip(std::string{animator.clip}, 0);
        if (const std::string problem = problem_with_clip(rig, animator.clip); !problem.empty()) {
            animator.log_error(problem);
        }
    }
    const auto duration_of = [&](std::string_view name) {
        const Clip* clip = rig.find_clip(name);
        return clip != nullptr ? clip->duration : 0;
    };
    const float step = seconds * animator.speed;
    const float duration = duration_of(animator.clip);
    std::multimap<float, const ClipEvent*> in_order;
    for (const ClipEvent& event : animator.events) {
        for (const float distance :
             event.clip == animator.clip && step != 0
                 ? passings(event.time, animator.time_, step, duration, animator.loop, animator.at_start_)
                 : std::vector<float>{}) {
            in_order.emplace(distance, &event);
        }
    }
    for (const ClipEvent* event : std::views::values(in_order)) {
        passed.push_back({.entity = animator.entity(), .event = *event});
    }
    animator.at_start_ = animator.at_start_ && step == 0;
    if (const float unwrapped = animator.time_ + step;
        step != 0 && (step > 0 ? unwrapped >= duration : unwrapped < 0)) {
        ++animator.clip_endings_;
    }
    animator.time_ = wrapped(animator.time_ + step, duration, animator.loop);

    const float kept = animator.fade_left_ > seconds ? 1 - (seconds / animator.fade_left_) : 0;
    animator.fade_left_ *= kept;
    for (Animator::Fading& old : animator.fading_) {
        old.time = wrapped(old.time + step, duration_of(old.clip), old.loop);
        old.weight *= kept;
    }
    std::erase_if(animator.fading_, [](const Animator::Fading& old) { return old.weight < 1e-4F; });
    show(animator, rig);
}

void Animation::show(const Animator& animator, Rig& rig) {
    std::vector<WeightedClip> clips{{.name = animator.clip, .time = animator.time_}};
    for (const Animator::Fading& old : animator.fading_) {
        clips.push_back({.name = old.clip, .time = old.time, .weight = old.weight});
        clips.front().weight -= old.weight;
    }
    rig.pose(clips, *world_);
}

void Animation::send_clip_event(const PassedEvent& passed) {
    for (Plugin* plugin : PluginAccess::plugins_of(passed.entity)) {
        if (PluginAccess::has_started(*plugin) && PluginAccess::is_active(*plugin)) {
            PluginAccess::call(*plugin, "on_clip_event", [&] { plugin->on_clip_event(passed.event); });
        }
    }
}

void Animation::pose_for_editing(const std::function<bool(Entity)>& may_preview) {
    remove_stale_entries();
    world_->each<const Animator>([&](Entity entity, const Animator& animator) {
        if (animator.previewing_ && may_preview(entity)) {
            show(animator, rig_of(animator));
        } else if (rigs_.contains(entity)) {
            rest(entity);
            entity.get<Animator>()->previewing_ = false;
        }
    });
    attach_to_bones();
}

std::optional<Mat4> Animation::bone_in_model(Entity drawing, std::string_view bone) {
    const std::shared_ptr<const Model> model = whole_model_of(drawing);
    return (model ? model->find_node(bone) : std::nullopt).transform([&](std::size_t node) {
        return world_->content().drawn_pose(*drawing.read<MeshRenderer>())->nodes[node];
    });
}

void Animation::attach_to_bones() {
    std::unordered_map<Entity, TemporaryPose> left = std::exchange(attached_, {});
    world_->each<const BoneAttachment>([&](Entity entity, const BoneAttachment& attachment) {
        const std::optional<Mat4> bone = bone_in_model(entity.parent(), attachment.bone);
        if (!bone) {
            if (world_->playing() &&
                std::exchange(missing_bones_[entity], attachment.bone) != attachment.bone) {
                attachment.log_error(
                    concat("the parent entity does not draw a whole model with a bone named ",
                           quote(attachment.bone)));
            }
            return;
        }
        attached_.insert(left.extract(entity));
        const Pose placed =
            to_pose(*bone * to_matrix({.position = attachment.offset, .angles = attachment.rotation}), {});
        TemporaryPose& temporary = attached_.try_emplace(entity, entity).first->second;
        temporary.set({.position = placed.position,
                       .rotation = from_euler_angles(placed.angles),
                       .scale = entity.read_transform().scale()},
                      world_->playing());
    });
    std::ranges::for_each(std::views::values(left), &TemporaryPose::restore);
}

}  // namespace tenon
