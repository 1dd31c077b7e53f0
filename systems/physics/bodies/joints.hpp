// Keeps a backend's joints in sync with the joint components.
#pragma once

#include "physics/bodies/bodies.hpp"
#include "physics/bodies/joint_reader.hpp"

#include <tenon/attributes.hpp>

namespace tenon {

/// Where a joint was attached. After a load, its angle is still measured from there.
struct SavedJoint {
    struct Frame : BodyPose {
        TENON_ATTRIBUTES(position, rotation)
    };

    EntityRef entity;
    JointKind kind{};
    bool has_lost_other = false;
    EntityRef owner;
    EntityRef other;
    Frame frame;
    Frame other_frame;
    float distance = 0;
    TENON_ATTRIBUTES(entity, kind, has_lost_other, owner, other, frame, other_frame, distance)
};

class Joints {
public:
    Joints(Bodies& bodies, ProblemLog& problems) : bodies_(&bodies), problems_(&problems) {}

    /// Call this when an entity that may have a joint, or may have had one, has changed.
    void notice(const EntityChange& change);

    /// Call this when a body has changed.
    void notice(const Body& body);

    /// Detaches the joints of a body that is about to be removed.
    void detach_from(const Body& body);

    /// Creates and updates the joints. This waits until the step, so that code can position the bodies first.
    void before_step();

    /// Returns the joint's current value as JointDefinition defines it, or 0 if the joint is not attached.
    [[nodiscard]] float value_of(Entity entity, JointKind kind);

    /// Returns the joint's frame on the other body, in world space, or nothing if the joint is not attached.
    [[nodiscard]] std::optional<BodyPose> other_frame_of(Entity entity, JointKind kind);

    [[nodiscard]] std::vector<SavedJoint> saved() const;

    /// Call this before the first step.
    void restore(std::span<const SavedJoint> joints);

private:
    /// Where a joint was attached. This outlives the bodies, so that a door that was inactive for a while
    /// still closes at the same position.
    struct Attachment {
        Entity owner;
        Entity other;
        BodyPose frame;
        BodyPose other_frame;
        float distance = 0;
    };

    struct JointState {
        Entity connected;
        bool has_lost_other = false;  ///< The entity that it was connected to has been destroyed.
        std::optional<Attachment> attachment;
        std::optional<JointDefinition> sent;
        JointId id{};
        bool ignores = false;  ///< The backend was told that its two bodies do not collide.
    };

    struct EntityJoints {
        std::array<JointState, joint_kinds.size()> joints;
        bool is_due = false;
    };

    void enqueue(Entity entity);

    /// Returns false if the joint is waiting for a body.
    bool refresh(Entity entity, JointKind kind, JointState& state);
    [[nodiscard]] JointId take_id();
    void attach(Entity entity, const JointReading& reading, const Body& body, const Body* other,
                JointState& state);
    void detach(Entity entity, JointState& state);

    Bodies* bodies_;
    ProblemLog* problems_;
    std::unordered_map<Entity, EntityJoints> by_entity_;
    std::multimap<BodyId, Entity> by_body_;
    std::vector<Entity> due_;
    std::vector<Entity> waiting_;
    std::uint64_t waited_revision_ = 0;
    std::vector<JointId> free_ids_;
    std::uint32_t id_count_ = 0;
};

}  // namespace tenon
