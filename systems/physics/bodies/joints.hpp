// Keeps a backend's joints in step with the joint components.
#pragma once

#include "physics/bodies/bodies.hpp"
#include "physics/bodies/joint_reader.hpp"

namespace tenon {

class Joints {
public:
    Joints(Bodies& bodies, Complaints& complaints) : bodies_(&bodies), complaints_(&complaints) {}

    /// The entity changed, and may have or have had a joint.
    void notice(const EntityChange& change);

    /// The body changed.
    void notice(const Body& body);

    /// It is about to be removed.
    void let_go_of(const Body& body);

    /// Joints take hold no sooner, so that code can first put the bodies in place.
    void before_step();

    /// As JointDefinition says; 0 unless it holds.
    [[nodiscard]] float value_of(Entity entity, JointKind kind);

    /// In the world: the frame that the other body holds it by. Empty unless it holds.
    [[nodiscard]] std::optional<BodyPose> other_frame_of(Entity entity, JointKind kind);

private:
    /// Where a joint took hold. It outlasts the bodies, so that a door that was inactive for a while still
    /// closes where it did.
    struct Grip {
        Entity owner;
        Entity other;
        BodyPose frame;
        BodyPose other_frame;
        float distance = 0;
    };

    struct Held {
        Entity connected;
        std::optional<Grip> grip;
        std::optional<JointDefinition> sent;
        JointId id{};
        bool ignores = false;  ///< The backend was told that its two bodies do not collide.
    };

    struct Holder {
        std::array<Held, joint_kinds.size()> joints;
        bool is_due = false;
    };

    void enqueue(Entity entity);

    /// False if it waits for a body.
    bool refresh(Entity entity, JointKind kind, Held& held);
    void hold(Entity entity, const JointReading& reading, const Body& body, const Body* other, Held& held);
    void let_go(Entity entity, Held& held);

    Bodies* bodies_;
    Complaints* complaints_;
    std::unordered_map<Entity, Holder> holders_;
    std::multimap<BodyId, Entity> by_body_;
    std::vector<Entity> due_;
    std::vector<Entity> waiting_;
    std::uint64_t waited_revision_ = 0;
    std::vector<JointId> free_ids_;
    std::uint32_t id_count_ = 0;
};

}  // namespace tenon
