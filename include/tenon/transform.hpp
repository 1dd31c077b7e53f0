// Where an entity is: position, rotation and scale relative to its parent, and what follows in the world.
#pragma once

#include <tenon/math.hpp>

#include <glm/mat4x3.hpp>

#include <cstdint>

namespace tenon {

class Transform {
public:
    Transform(const Transform&) = delete;
    Transform& operator=(const Transform&) = delete;

    [[nodiscard]] Vec3 position() const { return position_; }
    [[nodiscard]] Quat rotation() const { return rotation_; }
    [[nodiscard]] Vec3 scale() const { return scale_; }

    /// Degrees about X, Y and Z: as they were given, until something else turns the entity.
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

    /// Moves along the parent's axes.
    void translate(const Vec3& offset) { set_position(position_ + offset); }

    /// Turns about the entity's own axes.
    void rotate(const Vec3& degrees);

    /// From the entity's space to the world's. Always current: it is computed when first asked for.
    [[nodiscard]] Mat4 world_matrix() const { return Mat4{affine()}; }
    [[nodiscard]] Vec3 world_position() const { return affine()[3]; }

    /// The product of the rotations down to this entity. Scale, mirrored or not, plays no part.
    [[nodiscard]] Quat world_rotation() const;

    /// Has no effect under a parent scaled to zero, where no position would do.
    void set_world_position(const Vec3& position);
    void set_world_rotation(const Quat& rotation);

    /// Unit vectors in the world.
    [[nodiscard]] Vec3 forward() const { return world_rotation() * Vec3{0, 0, -1}; }
    [[nodiscard]] Vec3 right() const { return world_rotation() * Vec3{1, 0, 0}; }
    [[nodiscard]] Vec3 up() const { return world_rotation() * Vec3{0, 1, 0}; }

    /// Turns forward() towards a point in the world. Has no effect if the entity stands there.
    void look_at(const Vec3& point, const Vec3& up = {0, 1, 0});

    // Between the entity's own space and the world's. A direction is only turned, and keeps its length.
    [[nodiscard]] Vec3 to_world_point(const Vec3& point) const { return affine() * Vec4{point, 1}; }
    [[nodiscard]] Vec3 to_local_point(const Vec3& point) const;
    [[nodiscard]] Vec3 to_world_direction(const Vec3& direction) const {
        return world_rotation() * direction;
    }
    [[nodiscard]] Vec3 to_local_direction(const Vec3& direction) const {
        return glm::conjugate(world_rotation()) * direction;
    }

    // For a system that keeps pointers to transforms, which stay valid until their entities are destroyed.

    /// The transform of the entity's parent. Null for a root.
    [[nodiscard]] const Transform* parent() const;
    [[nodiscard]] bool has_children() const;

private:
    friend struct EntityRecord;

    Transform() = default;
    ~Transform() = default;

    /// How much of the world matrix is out of date. At least as much is in each descendant.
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

    // What a change of position touches comes last, in one cache line with the links of the hierarchy.
    Quat rotation_{1, 0, 0, 0};
    Vec3 scale_{1};
    Vec3 angles_{0};
    mutable glm::mat4x3 world_{1};
    Vec3 position_{0};
    mutable Stale stale_ : 2 = Stale::all;
    bool has_angles_ : 1 = true;
};

}  // namespace tenon
