#include "physics/simulation/interpolation.hpp"

#include <algorithm>

namespace tenon {
namespace {

int depth_of(const DrawnPose& pose) {
    int depth = 0;
    for (const EntityRecord* above = pose.record->parent; above != nullptr; above = above->parent) {
        ++depth;
    }
    return depth;
}

BodyPose local_pose(const EntityRecord& record) {
    return {.position = record.position(), .rotation = record.rotation()};
}

void place(EntityRecord& record, const BodyPose& pose, bool turns, const ChildSpace& space) {
    if (turns) {
        space.set_world_pose(record, pose);
    } else {
        space.set_world_position(record, pose.position);
    }
}

}  // namespace

void Interpolation::show(std::vector<DrawnPose> poses) {
    if (!std::ranges::is_sorted(poses, {}, depth_of)) {
        std::ranges::stable_sort(poses, {}, depth_of);  // A parent's move would take its children along.
    }
    const EntityRecord* parent = nullptr;
    std::optional<ChildSpace> space;
    for (const DrawnPose& pose : poses) {
        EntityRecord& record = *pose.record;
        Shown& shown = shown_.emplace_back(record.handle(), record.parent, pose, local_pose(record));
        if (pose.has_angles && from_euler_angles(record.euler_angles()) == record.rotation()) {
            shown.angles = record.euler_angles();
        }
        if (record.parent != parent) {
            parent = record.parent;
            space.emplace(*parent);
        }
        place(record, pose.drawn, pose.turns, *space);
        shown.drawn = local_pose(record);
    }
}

void Interpolation::withdraw() {
    // A new parent rewrites the transform, though the entity stays where it is drawn.
    std::vector<DrawnPose> adopted;
    for (const Shown& shown : shown_) {
        const EntityRecord* record = EntityRecord::of(shown.entity);
        if (record != nullptr && record->parent != shown.parent &&
            nearly_equal(record->world_position(), shown.world.drawn.position)) {
            adopted.push_back(shown.world);
        }
    }
    for (const Shown& shown : shown_) {
        EntityRecord* record = EntityRecord::of(shown.entity);
        if (record == nullptr || record->parent != shown.parent) {
            continue;
        }
        if (record->position() == shown.drawn.position) {
            record->set_position(shown.exact.position);
        }
        if (!shown.world.turns || record->rotation() != shown.drawn.rotation) {
            continue;
        }
        if (shown.angles) {
            record->set_euler_angles(*shown.angles);
        } else {
            record->set_rotation(shown.exact.rotation);
        }
    }
    for (const DrawnPose& pose : adopted) {
        place(*pose.record, pose.exact, pose.turns, ChildSpace{*pose.record->parent});
    }
    shown_.clear();
}

}  // namespace tenon
