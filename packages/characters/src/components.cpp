// Describes and registers the package's components and data types.
#include "graph/graph_check.hpp"
#include "keyframes/keyed_attributes.hpp"

#include <tenon/characters/animation_controller.hpp>
#include <tenon/characters/attribute_animator.hpp>
#include <tenon/characters/ik.hpp>
#include <tenon/characters/ragdoll.hpp>
#include <tenon/characters/root_motion.hpp>
#include <tenon/characters/swing_joints.hpp>
#include <tenon/data_asset.hpp>

namespace tenon::characters {
namespace {

template <class T>
void describe_aim(Description<T>& type) {
    type.attribute(&T::target)
        .tooltip("The entity to aim at. If this is empty and the component is on a child entity, it aims at "
                 "that.");
    type.attribute(&T::point).tooltip("A position in the world, which takes the place of the target.");
    type.attribute(&T::weight).range(0, 1).tooltip("0 leaves the pose as the clips have it.");
}

template <class T>
void describe_swing_joint(Description<T>& type) {
    type.icon("link");
    type.attribute(&T::connected)
        .tooltip("The other body. If this is empty, the joint is attached to the world.");
    type.attribute(&T::anchor).tooltip("The joint's position, in this entity's local space.");
    type.attribute(&T::collide_connected).tooltip("Whether the two bodies still collide.");
    type.attribute(&T::axis).tooltip(
        "The direction of the limb, in this entity's local space. It twists about this.");
    type.attribute(&T::friction).at_least(0).tooltip("The torque that resists rotation, in newton metres.");
}

void check_graph(const AnimationGraph& graph, AssetCheck& check) {
    for (const GraphProblem& problem :
         problems_of(graph, {graph, [&](const AssetRef& file) { return check.model(file); }})) {
        check.report(problem.severity, problem.path, problem.message);
    }
}

/// Only the top of the path is checked, because the rest may depend on the entity's values.
std::string problem_with_track(const AttributeTrack& track, AssetCheck& check) {
    const std::string_view path = track.attribute;
    const std::string_view first = path.substr(0, path.find('.'));
    const std::string_view rest = path.substr(std::min(first.size() + 1, path.size()));
    if (!std::ranges::contains(entity_properties, first)) {
        return !rest.empty()
                   ? check.attribute_problem(first, rest.substr(0, rest.find('.')))
                   : concat(quote(path), R"( is no attribute, such as "position" or "Light.intensity")",
                            did_you_mean(path, entity_properties));
    }
    const std::size_t count = first == "active" || !rest.empty() ? 1 : 3;
    const bool fits =
        std::ranges::all_of(track.keys, [&](const AttributeKey& key) { return key.value.size() == count; });
    return fits ? "" : concat("each of its keys needs ", counted(count, "number", "numbers"));
}

void check_clip(const AttributeClip& clip, AssetCheck& check) {
    for (const auto& [name, track] : clip.tracks) {
        if (const std::string problem = problem_with_track(track, check); !problem.empty()) {
            check.error({"tracks", name}, problem);
        }
        for (std::size_t index = 0; index < track.keys.size(); ++index) {
            if (track.keys[index].time < 0) {
                check.error({"tracks", name, "keys", concat(index)}, "its time must not be negative");
            }
        }
    }
}

}  // namespace

void AnimationGraph::describe(Description<AnimationGraph>& type) {
    type.icon("diagram-project").check(check_graph);
    type.attribute(&AnimationGraph::clip_files).tooltip("The models that have the graph's clips.");
    type.attribute(&AnimationGraph::layers).tooltip("Window > Animation Graph shows these as a diagram.");
}

void AttributeClip::describe(Description<AttributeClip>& type) {
    type.icon("film").check(check_clip);
    type.attribute(&AttributeClip::tracks)
        .tooltip("Window > Keyframes edits these on the entity that plays the clip.");
    type.attribute(&AttributeClip::duration)
        .tooltip("Seconds. Without it, the clip ends at its last key or event.");
}

void AnimationController::describe(Description<AnimationController>& type) {
    using Self = AnimationController;
    type.icon("diagram-project").state_in_timeline();
    type.attribute(&Self::graph).tooltip("The animation graph to play. Edit it in Window > Animation Graph.");
    type.attribute(&Self::parameters)
        .tooltip("The values that differ from the graph's own. A flag is 0 or 1.");
    type.function("set_number", &Self::set_number).parameters({"name", "value"}).tooltip("Sets a parameter.");
    type.function("set_flag", &Self::set_flag)
        .parameters({"name", "value"})
        .tooltip("Sets a parameter to true or false.");
    type.function("trigger", &Self::trigger)
        .parameters({"name"})
        .tooltip("Sets a trigger, until a transition uses it.");
    type.function("parameter", &Self::parameter).parameters({"name"}).tooltip("Returns a parameter's value.");
    type.function("play", &Self::play)
        .parameters({"state", "options"})
        .tooltip("Fades to a state, whatever the transitions say.");
    type.function("state", &Self::state)
        .parameters({"layer"})
        .tooltip("Returns the state that a layer is in or is fading to.");
    type.function("cycles", &Self::cycles)
        .parameters({"layer"})
        .tooltip("Returns how many cycles the current state has played.");
    type.function("weight_of", &Self::weight_of)
        .parameters({"state", "layer"})
        .tooltip("Returns a state's share of its layer.");
}

void RootMotion::describe(Description<RootMotion>& type) {
    type.icon("shoe-prints");
    type.attribute(&RootMotion::bone)
        .tooltip("The bone whose movement is used. If this is empty, it is the topmost one.");
    type.attribute(&RootMotion::turns).tooltip("Also turns the entity as the bone turns about Y.");
    type.attribute(&RootMotion::moves_entity).tooltip("If this is off, the clips only play on the spot.");
    type.attribute(&RootMotion::mover)
        .tooltip("The entity to move. If this is empty, it is the nearest character controller or agent, or "
                 "else the "
                 "Animator's entity.");
    type.function("velocity", &RootMotion::velocity)
        .tooltip("Returns the velocity of the clips' movement, in the world.");
}

void TwoBoneIk::describe(Description<TwoBoneIk>& type) {
    type.display_name("Two-Bone IK").icon("hand");
    describe_aim(type);
    type.attribute(&TwoBoneIk::end_bone).tooltip("The hand or the foot.");
    type.attribute(&TwoBoneIk::middle_bone)
        .tooltip("The forearm or the shin. If this is empty, it is the next above the end bone.");
    type.attribute(&TwoBoneIk::upper_bone)
        .tooltip("The upper arm or the thigh. If this is empty, it is the next above the middle bone.");
    type.attribute(&TwoBoneIk::pole).tooltip("The elbow or knee points towards this entity.");
    type.attribute(&TwoBoneIk::match_rotation).tooltip("Gives the end bone the target's rotation.");
}

void LookAtIk::describe(Description<LookAtIk>& type) {
    type.display_name("Look-At IK").icon("eye");
    describe_aim(type);
    type.attribute(&LookAtIk::bone).tooltip("The bone that looks, such as the head.");
    type.attribute(&LookAtIk::bone_count)
        .range(1, 8)
        .tooltip("How many bones share the turn: this one and its nearest ancestors.");
    type.attribute(&LookAtIk::max_angle)
        .range(0, 180)
        .tooltip("How far it turns away from the clip's direction, in degrees.");
    type.attribute(&LookAtIk::smoothing)
        .at_least(0)
        .tooltip("The seconds in which it turns most of the way.");
    type.attribute(&LookAtIk::forward)
        .tooltip("The way that the model faces. Without it, that is judged from the bones.");
}

void ConeJoint::describe(Description<ConeJoint>& type) {
    describe_swing_joint(type);
    type.attribute(&ConeJoint::max_angle).range(0, 180).tooltip("Degrees from the starting direction.");
}

void SwingTwistJoint::describe(Description<SwingTwistJoint>& type) {
    using Self = SwingTwistJoint;
    describe_swing_joint(type);
    type.attribute(&Self::swing_axis).tooltip("The axis of the main swing, in this entity's local space.");
    type.attribute(&Self::max_swing).range(0, 180).tooltip("Degrees either way about the swing axis.");
    type.attribute(&Self::max_side_swing).range(0, 180).tooltip("Degrees either way sideways.");
    type.attribute(&Self::min_twist).range(-180, 180);
    type.attribute(&Self::max_twist).range(-180, 180);
    type.attribute(&Self::neutral_rotation)
        .tooltip("The rotation relative to the other body from which the limits count. Without it, they "
                 "count from the starting pose.");
}

void Ragdoll::describe(Description<Ragdoll>& type) {
    type.icon("person-falling");
    type.attribute(&Ragdoll::active).tooltip("Lets physics move the bones.");
    type.attribute(&Ragdoll::mass).at_least(0.01).tooltip("Kilograms, of all bodies together.");
    type.attribute(&Ragdoll::recovery_time)
        .at_least(0)
        .tooltip("The seconds in which it blends back to its clips.");
    type.attribute(&Ragdoll::layer).layer().tooltip("The collision layer of the bodies.");
    type.attribute(&Ragdoll::bones)
        .tooltip("The bodies and their joints. If this is empty, they are generated from the skin.");
    type.action("Generate Bones", &Ragdoll::generate,
                "Fills in the bones from the skin, so that you can adjust them.");
    type.function("add_impulse", &Ragdoll::add_impulse)
        .parameters({"impulse", "point"})
        .tooltip("Activates the ragdoll and pushes it.");
    type.function("body", &Ragdoll::body)
        .parameters({"bone"})
        .tooltip("Returns the entity of a bone's body, while the ragdoll is active.");
}

void AttributeAnimator::describe(Description<AttributeAnimator>& type) {
    using Self = AttributeAnimator;
    type.icon("film").state_in_timeline();
    type.attribute(&Self::clip).tooltip("The attribute clip to play. Edit it in Window > Keyframes.");
    type.attribute(&Self::targets).tooltip("The entities that the clip's tracks name.");
    type.attribute(&Self::speed).tooltip("0 pauses, and a negative speed plays backwards.");
    type.attribute(&Self::in_fixed_steps).tooltip("Turn this on to move a kinematic body.");
    type.attribute(&Self::on_finished)
        .tooltip("The calls to make when a clip that plays once reaches either end.");
    type.function("play", &Self::play).tooltip("Plays forwards from the current time.");
    type.function("play_backwards", &Self::play_backwards).tooltip("Plays backwards from the current time.");
    type.function("restart", &Self::restart).tooltip("Plays from the start.");
    type.function("pause", &Self::pause).tooltip("Stops at the current time.");
    type.function("is_playing", &Self::is_playing).tooltip("Returns whether the clip is running.");
    type.function("time", &Self::time).tooltip("Returns the seconds into the clip.");
    type.function("set_time", &Self::set_time)
        .parameters({"seconds"})
        .tooltip("Goes to a time, without sending the events in between.");
}

TENON_COMPONENT(AnimationController, "Animation/Animation Controller");
TENON_COMPONENT(AttributeAnimator, "Animation/Attribute Animator");
TENON_COMPONENT(ConeJoint, "Physics/Cone Joint");
TENON_COMPONENT(LookAtIk, "Animation/Look-At IK");
TENON_COMPONENT(Ragdoll, "Animation/Ragdoll");
TENON_COMPONENT(RootMotion, "Animation/Root Motion");
TENON_COMPONENT(SwingTwistJoint, "Physics/Swing Twist Joint");
TENON_COMPONENT(TwoBoneIk, "Animation/Two-Bone IK");
TENON_DATA(AnimationGraph);
TENON_DATA(AttributeClip);

}  // namespace tenon::characters
