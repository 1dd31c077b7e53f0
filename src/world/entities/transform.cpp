// World matrices are computed lazily. A move marks the subtree as stale, and stops at entities that are
// already stale. So many moves in a frame cost one traversal, and a matrix that nobody reads is never
// computed.
#include "world/entities/change_feeds.hpp"

#include <ranges>

namespace tenon {
namespace {

const EntityRecord& record_of(const Transform& transform) {
    return static_cast<const EntityRecord&>(transform);
}

/// Records that are visited together were usually created together, so they are close in memory.
void prefetch_later_record(const EntityRecord& record) {
    constexpr std::size_t ahead = 48 * sizeof(EntityRecord);
    __builtin_prefetch(reinterpret_cast<const std::byte*>(&record.parent) + ahead, 1);
}

}  // namespace

Quat look_rotation(const Vec3& forward, const Vec3& up) {
    if (const float length = glm::length(forward); !std::isnormal(length)) {
        return {1, 0, 0, 0};
    }
    const Vec3 back = -glm::normalize(forward);
    Vec3 right = glm::cross(up, back);
    if (glm::length(right) < 1e-6F) {  // `forward` is parallel to `up`, so any side vector works.
        right = glm::cross(std::abs(back.z) < 0.9F ? Vec3{0, 0, back.y > 0 ? -1 : 1} : Vec3{0, 1, 0}, back);
    }
    right = glm::normalize(right);
    return glm::quat_cast(glm::mat3{right, glm::cross(back, right), back});
}

void Transform::look_at(const Vec3& point, const Vec3& up) {
    if (point != world_position()) {
        set_world_rotation(look_rotation(point - world_position(), up));
    }
}

Vec3 Transform::to_local_point(const Vec3& point) const {
    return Vec3{glm::inverse(world_matrix()) * Vec4{point, 1}};
}

void Transform::set_euler_angles(const Vec3& degrees) {
    set_rotation(degrees == Vec3{0} ? Quat{1, 0, 0, 0} : from_euler_angles(degrees));
    angles_ = degrees;
    has_angles_ = true;
}

void Transform::rotate(const Vec3& degrees) {
    set_rotation(glm::normalize(rotation_ * from_euler_angles(degrees)));
}

const Transform* Transform::parent() const {
    const EntityRecord* above = record_of(*this).parent;
    return above != nullptr && !above->is_scene_root() ? above : nullptr;
}

bool Transform::has_children() const {
    return record_of(*this).first_child != nullptr;
}

Quat Transform::world_rotation() const {
    Quat rotation = rotation_;
    for (const EntityRecord* above = record_of(*this).parent; above != nullptr; above = above->parent) {
        rotation = above->rotation_ * rotation;
    }
    return rotation;
}

void Transform::set_world_position(const Vec3& position) {
    const EntityRecord* parent = record_of(*this).parent;
    if (parent == nullptr || parent->is_scene_root()) {
        set_position(position);
    } else if (const std::optional<Mat4> inverse = invert(parent->world_matrix())) {
        set_position(*inverse * Vec4{position, 1});
    }
}

void Transform::set_world_rotation(const Quat& rotation) {
    const EntityRecord* parent = record_of(*this).parent;
    set_rotation(parent == nullptr || parent->is_scene_root()
                     ? rotation
                     : glm::conjugate(parent->world_rotation()) * rotation);
}

void Transform::invalidate(Stale what) {
    auto& top = static_cast<EntityRecord&>(*this);
    if (top.first_child == nullptr && top.watchers == 0) {
        stale_ = what;
        return;
    }
    for (EntityRecord* record = &top; record != nullptr;) {
        prefetch_later_record(*record);
        const Stale before = record->stale_;
        record->stale_ = std::max(before, what);
        if (before == Stale::nothing && record->watchers != 0) {
            record->scene->feeds->moved(*record);
        }
        record = record->next_below(top, before < what);
    }
}

void Transform::recompute_ancestors() const {
    std::vector<const Transform*> stale;
    for (const EntityRecord* above = record_of(*this).parent;
         above != nullptr && above->stale_ != Stale::nothing; above = above->parent) {
        stale.push_back(above);
    }
    for (const Transform* above : std::views::reverse(stale)) {
        above->recompute();
    }
}

void Transform::recompute() const {
    static constexpr glm::mat4x3 of_the_world{1};
    prefetch_later_record(record_of(*this));
    const Transform* parent = record_of(*this).parent;
    if (parent != nullptr && parent->stale_ != Stale::nothing) [[unlikely]] {
        recompute_ancestors();
    }
    const glm::mat4x3& above = parent != nullptr ? parent->world_ : of_the_world;
    const auto turned = [&above](const Vec3& vector) {
        return above[0] * vector.x + above[1] * vector.y + above[2] * vector.z;
    };
    if (stale_ == Stale::all) {
        const glm::mat3 axes = glm::mat3_cast(rotation_);
        for (int axis = 0; axis < 3; ++axis) {
            world_[axis] = turned(axes[axis] * scale_[axis]);
        }
    }
    world_[3] = turned(position_) + above[3];
    stale_ = Stale::nothing;
}

}  // namespace tenon
