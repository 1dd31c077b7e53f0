// The position, rotation and scale of an entity.
#pragma once

#include <tenon/math.hpp>

#include <glm/mat4x3.hpp>

#include <cstdint>

namespace tenon {

/// An entity's position, rotation and scale. Getters and setters use values relative to the parent, unless
/// their name contains `world`.
class Transform {
public:
    Transform(const Transform&) = delete;
    Transform& operator=(const Transform&) = delete;

    [[nodiscard]] Vec3 position() const { return position_; }
    [[nodiscard]] Quat rotation() const { return rotation_; }
    [[nodiscard]] Vec3 scale() const { return scale_; }

    /// Returns the rotation in degrees about X, Y and Z. The angles are exactly those that were set, until
    /// the entity is rotated in another way.
    [[nodiscard]] Vec3 euler_angles() const { return has_angles_ ? angles_ : to_euler_angles(rotation_); }

    void set_position(const Vec3& position) {
        position_ = position;
        moved(Stale::origin);
    }

    void set_rotation(const Quat& rotation) {
        rotation_ = rotation;
        has_angles_ = false;
        moved();
    }

    void set_euler_angles(const Vec3& degrees);

    void set_scale(const Vec3& scale) {
        scale_ = scale;
        moved();
    }

    /// Moves the entity along its parent's axes.
    void translate(const Vec3& offset) { set_position(position_ + offset); }

    /// Rotates the entity about its local axes.
    void rotate(const Vec3& degrees);

    /// Returns the matrix from local space to world space. It is always up to date, because it is computed on
    /// demand.
    [[nodiscard]] Mat4 world_matrix() const { return Mat4{affine()}; }
    [[nodiscard]] Vec3 world_position() const { return affine()[3]; }

    /// Returns the rotation in world space: the product of the rotations from the root down to this entity.
    /// Scale is ignored, even if it is negative.
    [[nodiscard]] Quat world_rotation() const;

    /// Sets the position in world space. It has no effect if the parent is scaled to zero, because no local
    /// position would give that result.
    void set_world_position(const Vec3& position);
    void set_world_rotation(const Quat& rotation);

    /// Returns the entity's -Z axis as a unit vector in world space.
    [[nodiscard]] Vec3 forward() const { return world_rotation() * Vec3{0, 0, -1}; }

    /// Returns the entity's X axis as a unit vector in world space.
    [[nodiscard]] Vec3 right() const { return world_rotation() * Vec3{1, 0, 0}; }

    /// Returns the entity's Y axis as a unit vector in world space.
    [[nodiscard]] Vec3 up() const { return world_rotation() * Vec3{0, 1, 0}; }

    /// Rotates the entity so that forward() points at a position in world space. It has no effect if the
    /// entity is at that position.
    void look_at(const Vec3& point, const Vec3& up = {0, 1, 0});

    // Conversions between local space and world space. A direction is only rotated, and keeps its length.
    [[nodiscard]] Vec3 to_world_point(const Vec3& point) const { return affine() * Vec4{point, 1}; }
    [[nodiscard]] Vec3 to_local_point(const Vec3& point) const;
    [[nodiscard]] Vec3 to_world_direction(const Vec3& direction) const {
        return world_rotation() * direction;
    }
    [[nodiscard]] Vec3 to_local_direction(const Vec3& direction) const {
        return glm::conjugate(world_rotation()) * direction;
    }

    // These are for a system that keeps pointers to transforms. A pointer stays valid until its entity is
    // destroyed.

    /// Returns the transform of the entity's parent, or null for a root.
    [[nodiscard]] const Transform* parent() const;
    [[nodiscard]] bool has_children() const;

private:
    friend struct EntityRecord;

    Transform() = default;
    ~Transform() = default;

    /// How much of the world matrix is out of date. Each descendant is at least as stale as this transform.
    enum class Stale : std::uint8_t { nothing, origin, all };

    void moved(Stale what = Stale::all) {
        if (stale_ < what) {
            invalidate(what);
        }
    }

    [[nodiscard]] const glm::mat4x3& affine() const {
        if (stale_ != Stale::nothing) {
            recompute();
        }
        return world_;
    }

    void invalidate(Stale what);
    void recompute() const;
    [[gnu::noinline]] void recompute_ancestors() const;

    // The members that a position change touches come last, so that they share a cache line with the
    // hierarchy's links.
    Quat rotation_{1, 0, 0, 0};
    Vec3 scale_{1};
    Vec3 angles_{0};
    mutable glm::mat4x3 world_{1};
    Vec3 position_{0};
    mutable Stale stale_ : 2 = Stale::all;
    bool has_angles_ : 1 = true;
};

}  // namespace tenon
