// The built-in animation components, with their API for game code and their Inspector layout.
#include "animation/animation.hpp"

#include <tenon/inspector_layout.hpp>
#include <tenon/registration.hpp>
#include <tenon/task.hpp>
#include <tenon/text.hpp>

namespace tenon {
namespace {

/// Returns null in a world without the animation system, such as one that is only being checked.
Rig* rig_for(const Animator& animator) {
    auto* animation = animator.world().service<Animation>();
    return animation != nullptr ? animation->rig_of(animator).get() : nullptr;
}

}  // namespace

void Animator::begin_clip(std::string_view name, float fade) {
    if (fade > 0) {
        float weight = 1;
        std::ranges::for_each(fading_, [&](const Fading& old) { weight -= old.weight; });
        fading_.push_back({.clip = timed_clip_, .time = time_, .loop = loop, .weight = weight});
    } else {
        fading_.clear();
    }
    fade_left_ = std::max(fade, 0.0F);
    ++clip_endings_;
    clip = timed_clip_ = name;
    time_ = speed < 0 ? duration(clip).value_or(0) : 0;
    at_start_ = true;
}

bool Animator::play(std::string_view name, const ClipOptions& options) {
    if (name != timed_clip_ || options.restart) {
        Rig* rig = rig_for(*this);
        if (const std::string problem = rig != nullptr ? problem_with_clip(*rig, name) : "";
            !problem.empty()) {
            log_error(problem);
            return false;
        }
        begin_clip(name, options.fade);
    }
    clip = timed_clip_;
    loop = options.loop;
    return true;
}

void Animator::stop(float fade) {
    play({}, {.fade = fade, .loop = loop});
}

float Animator::time() const {
    return clip == timed_clip_ ? time_ : 0;
}

void Animator::set_time(float seconds) {
    if (clip != timed_clip_) {
        begin_clip(std::string{clip}, 0);
    }
    time_ = seconds > 0 ? std::min(seconds, duration(clip).value_or(0)) : 0;
    at_start_ = false;
}

bool Animator::finished() const {
    return !loop && clip == timed_clip_ && !at_start_ && (speed < 0 ? time_ <= 0 : time_ >= duration(clip));
}

std::vector<std::string> Animator::clips() const {
    Rig* rig = rig_for(*this);
    return rig != nullptr ? rig->clip_names() : std::vector<std::string>{};
}

std::optional<float> Animator::duration(std::string_view name) const {
    Rig* rig = rig_for(*this);
    const SkeletonClip* found = rig != nullptr ? rig->find_clip(name) : nullptr;
    return found != nullptr ? std::optional{found->duration()} : std::nullopt;
}

std::optional<Mat4> Animator::bone_matrix(std::string_view bone) const {
    Rig* rig = rig_for(*this);
    if (const Entity standing_for_it = rig != nullptr ? rig->bone_entity(bone) : Entity{}) {
        return standing_for_it.transform().world_matrix();
    }
    return (rig != nullptr ? world().service<Animation>()->attachments().bone_in_model(entity(), bone)
                           : std::nullopt)
        .transform([this](const Mat4& matrix) { return transform().world_matrix() * matrix; });
}

void Animator::describe(Description<Animator>& description) {
    description.icon("person-running");
    description.attribute(&Animator::loop)
        .tooltip("Repeats the clip. If this is off, the clip stops at its last pose.");
    description.attribute(&Animator::speed).tooltip("0 pauses, and a negative speed plays backwards.");
    description.attribute(&Animator::clip_files)
        .tooltip("Other models to take clips from. Their clips animate the nodes with the same names.");
    description.attribute(&Animator::events)
        .tooltip("The times in a clip at which on_clip_event is called on the entity's components.");
    description.attribute(&Animator::bone_map)
        .tooltip("For clips of a skeleton with other names: each bone's name there, and its name here.");
}

void Animator::on_inspect(InspectorLayout& layout) {
    layout.attribute(clip, clips());
    Rig* rig = rig_for(*this);
    if (const std::string problem = rig != nullptr ? problem_with_clip(*rig, clip) : ""; !problem.empty()) {
        layout.warning(problem);
    } else if (const std::optional<float> length = duration(clip)) {
        float moment = time();
        if (layout.field(
                world().playing() ? "Time" : "Preview", moment,
                {.tooltip = "Seconds into the clip. It is not saved.", .minimum = 0, .maximum = *length})) {
            set_time(moment);
            previewing_ = true;
        }
    }
    layout.other_attributes();
}

Wait wait_for_clip(Entity entity) {
    auto& animator = component_for_call<Animator>(entity);
    if (animator.clip != animator.timed_clip_) {
        animator.play(std::string{animator.clip}, {.loop = animator.loop});
    }
    return wait_until([entity, endings = animator.clip_endings_] {
        const auto* current = entity.read<Animator>();
        return current == nullptr || current->clip_endings_ != endings || current->finished() ||
               !current->duration(current->clip);
    });
}

std::shared_ptr<Skeleton> skeleton_of(const Animator& animator) {
    Rig* rig = rig_for(animator);
    return rig != nullptr ? rig->pose().skeleton : nullptr;
}

const Animator* PoseModifier::animator() const {
    for (Entity above = entity(); above; above = above.parent()) {
        if (const auto* found = above.read<Animator>()) {
            return found;
        }
    }
    return nullptr;
}

std::vector<std::string> PoseModifier::bone_names() const {
    const std::shared_ptr<Skeleton> skeleton = animator() != nullptr ? skeleton_of(*animator()) : nullptr;
    return {
        std::from_range,
        std::views::transform(skeleton ? skeleton->bones() : std::span<const ModelNode>{}, &ModelNode::name)};
}

void BoneAttachment::describe(Description<BoneAttachment>& description) {
    description.icon("bone");
    description.attribute(&BoneAttachment::offset).tooltip("Metres, along the bone's own axes.");
}

void BoneAttachment::on_inspect(InspectorLayout& layout) {
    auto* animation = world().service<Animation>();
    const std::shared_ptr<const Model> model =
        animation != nullptr ? animation->rigs().whole_model_of(entity().parent()) : nullptr;
    std::vector<std::string> names;
    if (model) {
        names.assign_range(std::views::transform(model->nodes, &ModelNode::name));
    } else {
        layout.warning(
            "The parent does not draw a whole model. If the model was placed as a prefab, make this "
            "entity a child of the bone's entity instead.");
    }
    layout.attribute(bone, names);
    if (model && !bone.empty() && !model->find_node(bone)) {
        layout.warning(concat("The parent's model has no bone ", quote(bone), '.'));
    }
    layout.other_attributes();
}

TENON_COMPONENT(Animator, "Animation/Animator");
TENON_COMPONENT(BoneAttachment, "Animation/Bone Attachment");

}  // namespace tenon
