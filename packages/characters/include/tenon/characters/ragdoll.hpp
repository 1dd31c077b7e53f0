// Lets physics take over a character's bones. It belongs to the package tenon.characters.
//
//     auto& ragdoll = *entity().get<tenon::characters::Ragdoll>();
//     ragdoll.active = true;
//     ragdoll.add_impulse(blow, hit.point);
#pragma once

#include <tenon/characters/bone_modifier.hpp>
#include <tenon/editor_handles.hpp>
#include <tenon/physics_layers.hpp>

#include <algorithm>

namespace tenon::characters {

class Ragdoll;

/// The body of one bone, and its joint to the body above it. Vectors are along the bone's axes, in the units
/// of model space. Angles are degrees from the rest pose, as in SwingLimits.
struct RagdollBone {
    Vec3 center{0};
    Vec3 size{0.2F};  ///< The full size of its box.
    Vec3 axis{0, 1, 0};
    Vec3 swing_axis{1, 0, 0};
    float bend = 0;  ///< The middle of the swing about `swing_axis`. An elbow or a knee has one.
    float max_swing = 30;
    float max_side_swing = 30;
    float max_twist = 20;
    TENON_BUILT_IN_ATTRIBUTES(center, size, axis, swing_axis, bend, max_swing, max_side_swing, max_twist)
};

using RagdollBones = std::map<std::string, RagdollBone>;

/// The part of the package's system that runs the ragdolls.
class RagdollRunner {
public:
    [[nodiscard]] virtual RagdollBones generate(const Ragdoll& ragdoll) = 0;
    virtual void animate(Ragdoll& ragdoll, SkeletonPose& pose, float seconds) = 0;
    /// Removes the bodies, and enables what they had replaced.
    virtual void release(Ragdoll& ragdoll) = 0;
    virtual void outline(const Ragdoll& ragdoll, EditorRepresentation& view) = 0;

protected:
    ~RagdollRunner() = default;
};

class Ragdoll : public BoneModifier {
public:
    /// While this is true, the bones are rigid bodies, which start with the pose and the motion that they
    /// had. The character's own CharacterController, RigidBody, Collider and NavAgent are disabled meanwhile.
    bool active = false;
    float mass = 70;             ///< Kilograms, of all bodies together.
    float recovery_time = 0.5F;  ///< The seconds in which it blends back to its clips.
    int layer = 0;               ///< The collision layer of the bodies.
    RagdollBones bones;          ///< By the bone's name. If this is empty, they are generated from the skin.
    TENON_BUILT_IN_ATTRIBUTES(active, mass, recovery_time, layer, bones)

    static void describe(Description<Ragdoll>& type);

    /// Activates the ragdoll, and pushes the body that is nearest to a point. Both vectors are in world
    /// space, and the impulse is in newton seconds. Without a point, all bodies share the impulse.
    void add_impulse(const Vec3& impulse, std::optional<Vec3> point = {}) {
        active = true;
        impulses_.push_back({impulse, point});
    }

    /// Returns the entity of a bone's body, or an empty handle if it has none now.
    [[nodiscard]] Entity body(std::string_view bone) const {
        const auto found = std::ranges::find(bodies_, bone, &Body::bone);
        return found != bodies_.end() ? found->entity.entity() : Entity{};
    }

    /// Fills `bones` from the skin, so that you can adjust them.
    void generate() {
        if (auto* runner = world().service<RagdollRunner>()) {
            bones = runner->generate(*this);
        }
    }

    void on_pose(SkeletonPose& pose, float seconds) override {
        if (auto* runner = world().service<RagdollRunner>(); runner != nullptr && world().playing()) {
            runner->animate(*this, pose, seconds);
        }
    }
    [[nodiscard]] int pose_order() const override { return 300; }
    void on_stop() override {
        if (auto* runner = world().service<RagdollRunner>();
            runner != nullptr && !reloading() && !entity().being_destroyed()) {
            runner->release(*this);
        }
    }
    void on_handles(EditorHandles& handles) const override {
        if (auto* runner = world().service<RagdollRunner>(); runner != nullptr && !world().playing()) {
            runner->outline(*this, handles);
        }
    }

private:
    friend class Ragdolls;

    struct Body {
        std::string bone;
        EntityRef entity;
        TENON_BUILT_IN_ATTRIBUTES(bone, entity)
    };
    struct Impulse {
        Vec3 impulse{0};
        std::optional<Vec3> point;
        TENON_BUILT_IN_ATTRIBUTES(impulse, point)
    };
    struct HeldBone : NodePose {
        TENON_BUILT_IN_ATTRIBUTES(position, rotation, scale)
    };

    std::vector<Body> bodies_;  // Parents come first.
    std::vector<Impulse> impulses_;
    std::vector<HeldBone> held_;  // The pose in which it fell, or from which it is recovering.
    float recovery_left_ = 0;
    EntityRef character_;
    std::vector<std::string> disabled_;  // The types of the character's components that it has disabled.
    TENON_BUILT_IN_STATE(bodies_, impulses_, held_, recovery_left_, character_, disabled_)

    // The previous frame, from which the bodies get their velocities.
    std::vector<NodePose> last_pose_;
    Mat4 last_matrix_{1};
    Quat last_rotation_{1, 0, 0, 0};
};

}  // namespace tenon::characters
