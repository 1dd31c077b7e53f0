// Converts between transforms, which may be scaled, mirrored and nested, and the rigid poses of bodies.
#pragma once

#include <tenon/entity.hpp>
#include <tenon/physics_bodies.hpp>

#include <glm/mat3x3.hpp>

#include <optional>
#include <unordered_map>

namespace tenon {

/// A decomposed matrix. `stretch` applies first, then `pose`.
struct Placement {
    BodyPose pose;

    /// The diagonal is the scale, which is negative on mirrored axes. The other elements are shear.
    glm::mat3 stretch{1};

    [[nodiscard]] Vec3 scale() const { return {stretch[0].x, stretch[1].y, stretch[2].z}; }
    [[nodiscard]] bool sheared() const;
    [[nodiscard]] bool usable() const;
};

[[nodiscard]] Placement world_placement(const Transform& transform);

/// The orientation of a chain of transforms, ignoring distances and sizes: a mirroring, then a rotation.
struct ChainOrientation {
    Quat rotation{1, 0, 0, 0};
    Vec3 signs{1};
};

/// Like world_placement(), but caches results, so it visits each entity of a deep hierarchy only once.
class WorldPlacements {
public:
    [[nodiscard]] Placement of(const Transform& transform);

    /// Call this when the transform may have changed.
    void forget(const Transform& transform);

private:
    std::unordered_map<const Transform*, ChainOrientation> parents_;
};

/// Returns the placement of `part` relative to the pose of `body`, which is the same entity or an ancestor.
/// It is computed from the transforms between them, so it does not change when the body moves.
[[nodiscard]] Placement placement_in_body(const Transform& part, const Transform& body,
                                          const glm::mat3& body_stretch);

/// Like placement_in_body(), for all the parts of one body. It visits each entity of a deep hierarchy only
/// once.
class BodySpace {
public:
    BodySpace(const Transform& body, const glm::mat3& body_stretch);

    [[nodiscard]] Placement placement_of(const Transform& part);

private:
    struct Frame {
        Mat4 matrix;
        Quat rotation;
        Vec3 signs;
    };

    const Transform* body_;
    Frame body_frame_;
    std::unordered_map<const Transform*, Frame> known_;
};

/// Converts poses from world space to the space of an entity's children. Valid until that entity moves.
class ChildSpace {
public:
    /// Pass null for world space.
    explicit ChildSpace(const Transform* parent);

    /// The inverse of world_placement(). It does not change the scale. Under a parent it writes only the
    /// values that differ, so that setting a child to its current pose does not count as a move.
    void set_world_pose(Transform& child, const BodyPose& pose) const;
    void set_world_position(Transform& child, const Vec3& position) const;

private:
    bool is_world_;
    std::optional<Mat4> from_world_;
    Quat rotation_{1, 0, 0, 0};
    Vec3 signs_{1};
};

inline void set_world_pose(Transform& transform, const BodyPose& pose) {
    ChildSpace{transform.parent()}.set_world_pose(transform, pose);
}

/// compose() converts `inner`, which is relative to `outer`, to the space that `outer` is in. relative_to()
/// does the reverse.
[[nodiscard]] BodyPose compose(const BodyPose& outer, const BodyPose& inner);
[[nodiscard]] BodyPose relative_to(const BodyPose& outer, const BodyPose& pose);

/// Interpolates between two poses. `share` goes from 0 to 1.
[[nodiscard]] BodyPose between(const BodyPose& from, const BodyPose& to, float share);

/// Whether two values differ only by the rounding errors that rotating an entity leaves in its matrix.
[[nodiscard]] bool nearly_equal(const Vec3& left, const Vec3& right);
[[nodiscard]] bool nearly_equal(const glm::mat3& left, const glm::mat3& right);

}  // namespace tenon
