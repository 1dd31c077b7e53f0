// Between transforms, which may be scaled, mirrored and nested, and the rigid poses of bodies.
#pragma once

#include <tenon/entity.hpp>
#include <tenon/physics_bodies.hpp>

#include <glm/mat3x3.hpp>

#include <optional>
#include <unordered_map>

namespace tenon {

/// A matrix taken apart: `stretch` applies first, then `pose`.
struct Placement {
    BodyPose pose;

    /// The scale, negative where mirrored, lies on its diagonal. Anything else in it is shear.
    glm::mat3 stretch{1};

    [[nodiscard]] Vec3 scale() const { return {stretch[0].x, stretch[1].y, stretch[2].z}; }
    [[nodiscard]] bool sheared() const;
    [[nodiscard]] bool usable() const;
};

[[nodiscard]] Placement world_placement(const Transform& transform);

/// A chain of transforms without its lengths: a mirroring, then a rotation.
struct ChainOrientation {
    Quat rotation{1, 0, 0, 0};
    Vec3 signs{1};
};

/// As world_placement(), for many entities at a time. It visits each entity of a deep chain only once.
class WorldPlacements {
public:
    [[nodiscard]] Placement of(const Transform& transform);

    /// Call it when that entity's transform may have changed.
    void forget(const Transform& transform);

private:
    std::unordered_map<const Transform*, ChainOrientation> parents_;
};

/// Of `part`, relative to the pose of `body`, which is that entity or one above it. It is worked out from the
/// transforms in between, so it stays the same wherever the body goes.
[[nodiscard]] Placement placement_in_body(const Transform& part, const Transform& body,
                                          const glm::mat3& body_stretch);

/// As placement_in_body(), for all the parts of one body. It visits each entity of a deep chain only once.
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

/// Takes poses from the world into the space of an entity's children, for as long as that does not move.
class ChildSpace {
public:
    /// Null for the space of the world.
    explicit ChildSpace(const Transform* parent);

    /// The inverse of world_placement. It leaves the scale alone, and under a parent it writes only what
    /// differs, so that putting a child back where it is moves nothing.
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

/// `inner`, which is relative to `outer`, in the space that `outer` is in; and the reverse.
[[nodiscard]] BodyPose compose(const BodyPose& outer, const BodyPose& inner);
[[nodiscard]] BodyPose relative_to(const BodyPose& outer, const BodyPose& pose);

/// That share of the way from one to the other.
[[nodiscard]] BodyPose between(const BodyPose& from, const BodyPose& to, float share);

/// Equal but for the rounding that turning an entity leaves in its matrix.
[[nodiscard]] bool nearly_equal(const Vec3& left, const Vec3& right);
[[nodiscard]] bool nearly_equal(const glm::mat3& left, const glm::mat3& right);

}  // namespace tenon
