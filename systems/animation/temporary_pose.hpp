// Moves an entity for as long as an animation needs it.
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/clip.hpp>
#include <tenon/entity.hpp>

namespace tenon {

/// The original pose of an entity that a clip has moved, as a saved game holds it.
struct RestPose {
    EntityRef entity;
    Vec3 position{0};
    Quat rotation{1, 0, 0, 0};
    Vec3 scale{1};
    TENON_ATTRIBUTES(entity, position, rotation, scale)
};

/// Poses an entity temporarily, and restores its original pose afterwards, unless something else has moved it
/// since.
class TemporaryPose {
public:
    explicit TemporaryPose(Entity entity);

    [[nodiscard]] Entity entity() const { return entity_; }

    /// Returns the original pose, which is the current one unless the entity is posed.
    [[nodiscard]] const NodePose& own();

    /// During play, a change that other code makes to the pose lasts for that frame only. In edit mode, such
    /// a change becomes the entity's new original pose.
    void set(const NodePose& pose, bool playing);
    void restore();

    /// Returns nothing unless the entity is posed.
    [[nodiscard]] std::optional<RestPose> rest_pose() const;

    /// Treats the entity as posed, with that original pose.
    void set_rest_pose(const RestPose& rest);

private:
    void notice_changes();

    Entity entity_;
    NodePose own_;
    Vec3 own_angles_{0};
    std::optional<NodePose> written_;
};

}  // namespace tenon
