#include "physics/bodies/placement.hpp"

#include "physics/limits.hpp"

#include <tenon/pose.hpp>

#include <glm/matrix.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

Vec3 signs_of(const Vec3& scale) {
    return {scale.x < 0 ? -1 : 1, scale.y < 0 ? -1 : 1, scale.z < 0 ? -1 : 1};
}

/// The rotation as seen in a mirror that flips the axes whose sign is negative.
Quat mirrored(const Quat& rotation, const Vec3& signs) {
    return {rotation.w, Vec3{rotation.x, rotation.y, rotation.z} * signs * (signs.x * signs.y * signs.z)};
}

ChainOrientation extended_by(const ChainOrientation& chain, const Transform& link) {
    return {.rotation = chain.rotation * mirrored(link.rotation(), chain.signs),
            .signs = chain.signs * signs_of(link.scale())};
}

/// Returns the transform's orientation in world space.
ChainOrientation orientation_of(const Transform& bottom) {
    ChainOrientation chain;
    for (const Transform* link = &bottom; link != nullptr; link = link->parent()) {
        const Vec3 signs = signs_of(link->scale());
        chain = {.rotation = link->rotation() * mirrored(chain.rotation, signs),
                 .signs = chain.signs * signs};
    }
    chain.rotation = glm::normalize(chain.rotation);
    return chain;
}

Placement take_apart(const Mat4& matrix, const Quat& rotation) {
    return {.pose = {.position = matrix[3], .rotation = rotation},
            .stretch = glm::transpose(glm::mat3_cast(rotation)) * glm::mat3{matrix}};
}

}  // namespace

bool Placement::sheared() const {
    return std::ranges::any_of(std::array{0, 1, 2}, [this](int axis) {
        Vec3 sideways = stretch[axis];
        sideways[axis] = 0;
        return glm::length(sideways) > 0.01F * glm::length(stretch[axis]);
    });
}

bool Placement::usable() const {
    return tenon::usable(pose.position) && tenon::usable(stretch[0]) && tenon::usable(stretch[1]) &&
           tenon::usable(stretch[2]);
}

Placement world_placement(const Transform& transform) {
    return take_apart(transform.world_matrix(), orientation_of(transform).rotation);
}

Placement WorldPlacements::of(const Transform& transform) {
    std::vector<const Transform*> unknown;
    const Transform* top = transform.parent();
    for (; top != nullptr && !parents_.contains(top); top = top->parent()) {
        unknown.push_back(top);
    }
    ChainOrientation chain = top == nullptr ? ChainOrientation{} : parents_.at(top);
    for (const Transform* link : std::views::reverse(unknown)) {
        chain = parents_[link] = extended_by(chain, *link);
    }
    return take_apart(transform.world_matrix(), glm::normalize(extended_by(chain, transform).rotation));
}

void WorldPlacements::forget(const Transform& transform) {
    if (parents_.contains(&transform)) {
        parents_.clear();
    }
}

Placement placement_in_body(const Transform& part, const Transform& body, const glm::mat3& body_stretch) {
    return BodySpace{body, body_stretch}.placement_of(part);
}

BodySpace::BodySpace(const Transform& body, const glm::mat3& body_stretch)
    : body_(&body),
      body_frame_{.matrix = Mat4{body_stretch},
                  .rotation = {1, 0, 0, 0},
                  .signs = signs_of({body_stretch[0].x, body_stretch[1].y, body_stretch[2].z})} {}

Placement BodySpace::placement_of(const Transform& part) {
    std::vector<const Transform*> chain;
    const Transform* top = &part;
    for (; top != body_ && !known_.contains(top); top = top->parent()) {
        chain.push_back(top);
    }
    Frame frame = top == body_ ? body_frame_ : known_.at(top);
    for (const Transform* link : std::views::reverse(chain)) {
        frame = {.matrix = frame.matrix * to_matrix(link->position(), link->rotation(), link->scale()),
                 .rotation = frame.rotation * mirrored(link->rotation(), frame.signs),
                 .signs = frame.signs * signs_of(link->scale())};
        if (link->has_children()) {
            known_.emplace(link, frame);
        }
    }
    return take_apart(frame.matrix, glm::normalize(frame.rotation));
}

ChildSpace::ChildSpace(const Transform* parent) : is_world_(parent == nullptr) {
    if (!is_world_) {
        const ChainOrientation orientation = orientation_of(*parent);
        from_world_ = invert(parent->world_matrix());
        rotation_ = glm::conjugate(orientation.rotation);
        signs_ = orientation.signs;
    }
}

void ChildSpace::set_world_pose(Transform& child, const BodyPose& pose) const {
    if (is_world_) {
        child.set_position(pose.position);
        child.set_rotation(pose.rotation);
        return;
    }
    set_world_position(child, pose.position);
    if (const Quat rotation = mirrored(rotation_ * pose.rotation, signs_); rotation != child.rotation()) {
        child.set_rotation(rotation);
    }
}

void ChildSpace::set_world_position(Transform& child, const Vec3& position) const {
    const Vec3 local = from_world_ ? Vec3{*from_world_ * Vec4{position, 1}} : position;
    // Under a parent with zero scale, no local position gives the requested world position.
    if ((is_world_ || from_world_) && local != child.position()) {
        child.set_position(local);
    }
}

BodyPose compose(const BodyPose& outer, const BodyPose& inner) {
    return {.position = outer.position + (outer.rotation * inner.position),
            .rotation = glm::normalize(outer.rotation * inner.rotation)};
}

BodyPose relative_to(const BodyPose& outer, const BodyPose& pose) {
    const Quat back = glm::conjugate(outer.rotation);
    return {.position = back * (pose.position - outer.position),
            .rotation = glm::normalize(back * pose.rotation)};
}

BodyPose between(const BodyPose& from, const BodyPose& to, float share) {
    return {.position = from.position + ((to.position - from.position) * share),
            .rotation = glm::normalize(glm::slerp(from.rotation, to.rotation, share))};
}

bool nearly_equal(const Vec3& left, const Vec3& right) {
    return glm::distance(left, right) <= 1e-5F * std::max(glm::length(left), 0.1F);
}

bool nearly_equal(const glm::mat3& left, const glm::mat3& right) {
    return nearly_equal(left[0], right[0]) && nearly_equal(left[1], right[1]) &&
           nearly_equal(left[2], right[2]);
}

}  // namespace tenon
