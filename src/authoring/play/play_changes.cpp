#include "authoring/play/play_changes.hpp"

#include "base/text.hpp"
#include "document/codec.hpp"
#include "document/findings.hpp"

#include <algorithm>

namespace tenon {
namespace {

/// Resting bodies settle by less than this, which nobody means to keep.
bool differs(const Pose& one, const Pose& other) {
    const Quat turn = from_euler_angles(one.angles) * glm::conjugate(from_euler_angles(other.angles));
    return glm::distance(one.position, other.position) > 1e-4F ||
           glm::distance(one.scale, other.scale) > 1e-5F || glm::length(Vec3{turn.x, turn.y, turn.z}) > 1e-4F;
}

Result<> set_pose(SceneEdit& edit, Id entity, const Pose& pose) {
    return edit.find(entity).and_then([&](const ResolvedEntity* target) {
        const Value changed = with_pose({}, decode_pose(target->fields), pose);
        return for_all(changed.members(), [&](const Member& field) {
            return edit.set(entity, {std::string{field.name()}}, field.value);
        });
    });
}

}  // namespace

Value PlayChanges::Replay::with_ids(const Value& value, const SceneEdit& edit) const {
    return map_references(value, [&](const Value& reference) {
        const std::optional<Id> played = decode_entity_ref(reference);
        if (!played) {
            return reference;
        }
        const ResolvedEntity* target = edit.resolved().find(id_of(*played));
        return target != nullptr ? encode_entity_ref(chain_of(*target, *edit.document())) : Value::null();
    });
}

void PlayChanges::Replay::match(const SceneEdit& edit, std::span<const Id> tops,
                                std::span<const std::vector<Id>> played) {
    for (const auto& [top, then] : std::views::zip(tops, played)) {
        std::vector<Id> now{top};
        edit.resolved().walk(top,
                             [&](const ResolvedEntity& below, int /*depth*/) { now.push_back(below.id); });
        // Where code had added or removed some, only the tops are known to be the same.
        now.resize(now.size() == then.size() ? now.size() : 1);
        for (const auto& [old_id, new_id] : std::views::zip(then, now)) {
            renewed_[old_id] = new_id;
        }
    }
}

std::size_t PlayChanges::count_by_hand() const {
    return static_cast<std::size_t>(std::ranges::count(changes_, false, &Change::is_pose));
}

void PlayChanges::add(Change change) {
    // A drag sets its values many times over, so the one to replace is near the end.
    const auto same_value = [&](const Change& earlier) {
        return earlier.entity == change.entity && earlier.field == change.field;
    };
    if (const auto earlier = std::ranges::find_last_if(changes_, same_value);
        !change.field.empty() && !earlier.empty()) {
        changes_.erase(earlier.begin());
    }
    changes_.push_back(std::move(change));
}

void PlayChanges::add_poses(const Scene& played, const OpenScene& edited) {
    const SceneRecord* scene = LiveWorld::record(played);
    for (const EntityRecord* record = scene != nullptr ? scene->root.first_child : nullptr; record != nullptr;
         record = record->next_below(scene->root)) {
        const ResolvedEntity* stored = edited.resolved().find(record->id);
        if (stored == nullptr) {
            continue;
        }
        // Code may have given it another parent, and the document's is the one that counts.
        const Entity parent = stored->parent() ? played.find(*stored->parent()) : Entity{};
        const EntityRecord& above = parent ? *EntityRecord::of(parent) : scene->root;
        const Pose pose = &above == record->parent
                              ? record->pose()
                              : rebase(record->pose(), record->parent->world_matrix(), above.world_matrix());
        if (is_finite(pose.position) && is_finite(pose.angles) && is_finite(pose.scale) &&
            differs(pose, decode_pose(stored->fields))) {
            const Key key{.scene = edited.live(), .id = record->id};
            changes_.push_back({.description = concat(entity_label(stored->name(), key.id), ": its pose"),
                                .entity = key,
                                .is_pose = true,
                                .replay = [key, pose](Replay& replay) {
                                    return replay.in(key.scene).and_then(
                                        [&](SceneEdit edit) { return set_pose(edit, key.id, pose); });
                                }});
        }
    }
}

Result<> PlayChanges::keep(StageEdit& edit, std::span<const std::size_t> chosen) const {
    Replay replay{edit};
    std::vector<std::size_t> in_order{std::from_range, chosen};
    std::ranges::sort(in_order);
    return for_all(in_order, [&](std::size_t index) {
        return changes_.at(index).replay(replay).transform_error([&](Diagnostic error) {
            error.message =
                concat("nothing was kept, because of \"", changes_[index].description, "\": ", error.message);
            return error;
        });
    });
}

}  // namespace tenon
