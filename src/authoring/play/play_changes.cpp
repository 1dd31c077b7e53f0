#include "authoring/play/play_changes.hpp"

#include "authoring/edits/change_text.hpp"
#include "authoring/play/play_command.hpp"
#include "document/codec.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

/// Ignores the tiny movements with which resting bodies settle, which nobody wants to keep.
bool differs(const Pose& one, const Pose& other) {
    const Quat turn = from_euler_angles(one.angles) * glm::conjugate(from_euler_angles(other.angles));
    return glm::distance(one.position, other.position) > 1e-4F ||
           glm::distance(one.scale, other.scale) > 1e-5F || glm::length(Vec3{turn.x, turn.y, turn.z}) > 1e-4F;
}

/// Describes the parts of a transform that changed. Angles are rounded to tenths, and the rest to
/// thousandths.
std::string pose_change_text(const Pose& before, const Pose& after) {
    std::vector<std::string> parts;
    const auto compare = [&](std::string_view name, Vec3 Pose::* member, float steps_per_unit) {
        const auto shown = [&](const Pose& pose) {
            // Adding 0 turns -0 into 0.
            return value_text(encode((glm::round(pose.*member * steps_per_unit) / steps_per_unit) + 0.0F),
                              {});
        };
        if (shown(before) != shown(after)) {
            parts.push_back(concat(name, ' ', shown(before), " → ", shown(after)));
        }
    };
    compare("position", &Pose::position, 1000);
    compare("rotation", &Pose::angles, 10);
    compare("scale", &Pose::scale, 1000);
    return parts.empty() ? "moved slightly" : short_list(parts);
}

}  // namespace

std::span<const PlayChange> PlayChanges::by_hand() const {
    return {changes_.begin(), std::ranges::find(changes_, true, &PlayChange::is_pose)};
}

void PlayChanges::add(PlayChange change) {
    // A drag sets the same values many times, so the change to replace is usually near the end.
    const auto same_value = [&](const PlayChange& earlier) {
        return earlier.entity == change.entity && earlier.command["path"] == change.command["path"];
    };
    if (change.command["path"]) {
        if (const auto earlier = std::ranges::find_last_if(changes_, same_value); !earlier.empty()) {
            changes_.erase(earlier.begin());
        }
    }
    changes_.push_back(std::move(change));
}

void PlayChanges::drop_poses() {
    changes_.resize(by_hand().size());
}

void PlayChanges::drop_scene(const Scene& edited) {
    std::erase_if(changes_, [&](const PlayChange& change) { return change.entity.scene == edited; });
}

void PlayChanges::add_poses(const Scene& played, const OpenScene& edited) {
    const HierarchyNode scene{played};
    for (HierarchyNode node = scene ? scene.first_child() : scene; node; node = node.next_below(scene)) {
        const ResolvedEntity* stored = edited.resolved().find(node.id());
        if (stored == nullptr) {
            continue;
        }
        // Code may have changed the entity's parent. The transform must be relative to its parent in the
        // document.
        const Entity parent = stored->parent() ? played.find(*stored->parent()) : Entity{};
        const Pose pose = node.pose_under(parent ? HierarchyNode{parent} : scene);
        if (is_finite(pose.position) && is_finite(pose.angles) && is_finite(pose.scale) &&
            differs(pose, decode_pose(stored->fields))) {
            const EntityKey key{.scene = edited.live(), .id = node.id()};
            changes_.push_back({.description = concat(path_in_scene(edited.resolved(), key.id), ": ",
                                                      pose_change_text(decode_pose(stored->fields), pose)),
                                .entity = key,
                                .is_pose = true,
                                .command = play_command::set_pose(pose)});
        }
    }
}

Result<> PlayChanges::keep(StageEdit& edit, std::span<const std::size_t> chosen) const {
    PlayReplay replay{edit};
    std::vector<std::size_t> in_order{std::from_range, chosen};
    std::ranges::sort(in_order);
    return for_all(in_order, [&](std::size_t index) {
        return replay.run(changes_.at(index).entity, changes_[index].command)
            .transform_error([&](Diagnostic error) {
                error.message = concat("nothing was kept, because of \"", changes_[index].description,
                                       "\": ", error.message);
                return error;
            });
    });
}

}  // namespace tenon
