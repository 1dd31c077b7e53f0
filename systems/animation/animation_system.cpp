// The system tenon.animation. Lua has its functions in the table with the same name.
#include "animation/animation.hpp"

#include <tenon/content.hpp>
#include <tenon/saves.hpp>
#include <tenon/scripting.hpp>
#include <tenon/system.hpp>
#include <tenon/text.hpp>

namespace tenon {
namespace {

/// ClipOptions with attributes, so that a function can take it as a parameter.
struct PlayClipOptions : ClipOptions {
    TENON_ATTRIBUTES(fade, loop, restart)

    static void describe(Description<PlayClipOptions>& type) {
        type.attribute(&PlayClipOptions::fade).tooltip("The length of the crossfade, in seconds.");
        type.attribute(&PlayClipOptions::loop).tooltip("Whether the clip repeats. The default is true.");
        type.attribute(&PlayClipOptions::restart)
            .tooltip("Whether to restart the clip if it is already playing.");
    }
};

class AnimationSystem final : public SystemPlugin {
public:
    static void describe(Description<AnimationSystem>& type) {
        using Self = AnimationSystem;
        type.system_name("tenon.animation").display_name("Animation").after("tenon.physics");
        type.function("play", &Self::play)
            .parameters({"entity", "clip", "options"})
            .tooltip("Plays a clip of the entity's Animator. Returns false if there is no such clip.");
        type.function("stop", &Self::stop)
            .parameters({"entity", "fade"})
            .tooltip("Blends back to the rest pose.");
        type.function("finished", &Self::finished)
            .parameters({"entity"})
            .tooltip("Returns whether the current clip does not loop and has reached its end.");
        type.function("set_morph_weight", &Self::set_morph_weight)
            .parameters({"entity", "name", "weight"})
            .tooltip("Sets the weight of a morph target. Without a weight, the clips control it again.");
        type.function("morph_weight", &Self::morph_weight)
            .parameters({"entity", "name"})
            .tooltip("Returns the weight of a morph target.");
        type.function("morph_targets", &Self::morph_targets)
            .parameters({"entity"})
            .tooltip("Returns the names of the model's morph targets.");
        type.function("bones", &Self::bones)
            .parameters({"entity"})
            .tooltip("Returns the names of the Animator's bones.");
        type.function("bone_position", &Self::bone_position)
            .parameters({"entity", "bone"})
            .tooltip("Returns a bone's position in the world, in the latest pose.");
        type.function("bone_rotation", &Self::bone_rotation)
            .parameters({"entity", "bone"})
            .tooltip("Returns a bone's rotation in the world, in the latest pose.");
        type.function("set_bone_position", &Self::set_bone_position)
            .parameters({"entity", "bone", "position"})
            .tooltip("Moves a bone to a position in the world, for this frame. Call it in on_late_update.");
        type.function("set_bone_rotation", &Self::set_bone_rotation)
            .parameters({"entity", "bone", "rotation"})
            .tooltip("Gives a bone a rotation in the world, for this frame. Call it in on_late_update.");
    }

    void on_attach() override {
        provide<Animation>(animation_.emplace(world()));
        listen<PlacedModelWillChange>(
            [this](const PlacedModelWillChange& /*event*/) { animation_->rigs().remove_all(); });
        listen<SaveBegan>(
            [this](const SaveBegan& /*event*/) { rest_poses_ = animation_->rigs().rest_poses(); });
    }

    void on_start() override {
        if (restoring()) {
            animation_->restore(rest_poses_);
        }
    }

    void on_animate(float seconds) override { animation_->advance(seconds); }

private:
    bool play(Entity entity, std::string_view clip, const PlayClipOptions& options) {
        return component_for_call<Animator>(entity).play(clip, options);
    }

    void stop(Entity entity, std::optional<float> fade) {
        component_for_call<Animator>(entity).stop(fade.value_or(0));
    }

    bool finished(Entity entity) { return component_for_call<Animator>(entity).finished(); }

    /// Without a weight, the model and its clips control the morph target again.
    bool set_morph_weight(Entity entity, std::string_view name, std::optional<float> weight) {
        auto& renderer = component_for_call<MeshRenderer>(entity);
        if (!weight) {
            renderer.reset_morph_weight(name);
        }
        return !weight || renderer.set_morph_weight(name, *weight);
    }

    float morph_weight(Entity entity, std::string_view name) {
        return component_for_call<MeshRenderer>(entity).morph_weight(name);
    }

    std::vector<std::string> morph_targets(Entity entity) {
        return component_for_call<MeshRenderer>(entity).morph_targets();
    }

    SkeletonPose& latest_pose(Entity entity) {
        return animation_->rig_of(component_for_call<Animator>(entity))->pose();
    }

    std::vector<std::string> bones(Entity entity) {
        return {std::from_range,
                std::views::transform(latest_pose(entity).skeleton->bones(), &ModelNode::name)};
    }

    std::size_t bone_for_call(Entity entity, std::string_view name) {
        if (const std::optional<std::size_t> bone = latest_pose(entity).skeleton->find(name)) {
            return *bone;
        }
        throw CallError{
            concat(entity.name(), " has no bone ", quote(name), Reflection::suggestion(name, bones(entity)))};
    }

    Vec3 bone_position(Entity entity, std::string_view bone) {
        return entity.read_transform().to_world_point(
            latest_pose(entity).position(bone_for_call(entity, bone)));
    }

    Quat bone_rotation(Entity entity, std::string_view bone) {
        return entity.read_transform().world_rotation() *
               latest_pose(entity).rotation(bone_for_call(entity, bone));
    }

    void set_bone_position(Entity entity, std::string_view name, const Vec3& position) {
        const std::size_t bone = bone_for_call(entity, name);
        animation_->change_pose(*entity.read<Animator>(), [&](SkeletonPose& pose) {
            pose.set_position(bone, pose.from_world(position));
        });
    }

    void set_bone_rotation(Entity entity, std::string_view name, const Quat& rotation) {
        const std::size_t bone = bone_for_call(entity, name);
        animation_->change_pose(*entity.read<Animator>(), [&](SkeletonPose& pose) {
            pose.set_rotation(bone, pose.from_world(rotation));
        });
    }

    std::optional<Animation> animation_;
    std::vector<RestPose> rest_poses_;
    TENON_STATE(rest_poses_)
};

TENON_SYSTEM(AnimationSystem);

}  // namespace
}  // namespace tenon
