#include "physics/simulation/interpolation.hpp"

#include <algorithm>

namespace tenon {
namespace {

int depth_of(const DrawnPose& pose) {
    int depth = 0;
    for (const Transform* above = pose.transform->parent(); above != nullptr; above = above->parent()) {
        ++depth;
    }
    return depth;
}

BodyPose local_pose(const Transform& transform) {
    return {.position = transform.position(), .rotation = transform.rotation()};
}

void place(Transform& transform, const BodyPose& pose, bool turns, const ChildSpace& space) {
    if (turns) {
        space.set_world_pose(transform, pose);
    } else {
        space.set_world_position(transform, pose.position);
    }
}

}  // namespace

void Interpolation::show(std::vector<DrawnPose> poses) {
    if (!std::ranges::is_sorted(poses, {}, depth_of)) {
        // Parents go first, because moving a parent also moves its children.
        std::ranges::stable_sort(poses, {}, depth_of);
    }
    const Transform* parent = nullptr;
    ChildSpace space{parent};
    for (const DrawnPose& pose : poses) {
        Transform& transform = *pose.transform;
        Shown& shown = shown_.emplace_back(transform.parent(), pose, local_pose(transform));
        if (pose.has_angles && from_euler_angles(transform.euler_angles()) == transform.rotation()) {
            shown.angles = transform.euler_angles();
        }
        if (transform.parent() != parent) {
            parent = transform.parent();
            space = ChildSpace{parent};
        }
        place(transform, pose.drawn, pose.turns, space);
        shown.drawn = local_pose(transform);
    }
}

void Interpolation::restore_exact_poses() {
    // Reparenting rewrites the local transform, although the entity stays where it is drawn.
    std::vector<DrawnPose> adopted;
    for (const Shown& shown : shown_) {
        const Transform* transform = shown.world.entity ? shown.world.transform : nullptr;
        if (transform != nullptr && transform->parent() != shown.parent &&
            nearly_equal(transform->world_position(), shown.world.drawn.position)) {
            adopted.push_back(shown.world);
        }
    }
    for (const Shown& shown : shown_) {
        Transform* transform = shown.world.entity ? shown.world.transform : nullptr;
        if (transform == nullptr || transform->parent() != shown.parent) {
            continue;
        }
        if (transform->position() == shown.drawn.position) {
            transform->set_position(shown.exact.position);
        }
        if (!shown.world.turns || transform->rotation() != shown.drawn.rotation) {
            continue;
        }
        if (shown.angles) {
            transform->set_euler_angles(*shown.angles);
        } else {
            transform->set_rotation(shown.exact.rotation);
        }
    }
    for (const DrawnPose& pose : adopted) {
        place(*pose.transform, pose.exact, pose.turns, ChildSpace{pose.transform->parent()});
    }
    shown_.clear();
}

}  // namespace tenon
