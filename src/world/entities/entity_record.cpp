#include "world/entities/entity_record.hpp"

#include "base/assert.hpp"
#include "document/json/json.hpp"
#include "world/types/subclass_index.hpp"

#include <algorithm>

namespace tenon {

void EntityRecord::set_pose(const Pose& pose) {
    set_position(pose.position);
    set_euler_angles(pose.angles);
    set_scale(pose.scale);
}

void EntityRecord::link(EntityRecord& new_parent, EntityRecord* previous) {
    TENON_ASSERT(parent == nullptr && (previous == nullptr || previous->parent == &new_parent));
    parent = &new_parent;
    previous_sibling = previous;
    next_sibling = std::exchange(previous != nullptr ? previous->next_sibling : parent->first_child, this);
    (next_sibling != nullptr ? next_sibling->previous_sibling : parent->last_child) = this;
}

void EntityRecord::unlink() {
    if (parent != nullptr) {
        (previous_sibling != nullptr ? previous_sibling->next_sibling : parent->first_child) = next_sibling;
        (next_sibling != nullptr ? next_sibling->previous_sibling : parent->last_child) = previous_sibling;
        parent = previous_sibling = next_sibling = nullptr;
    }
}

Slot* EntityRecord::slot(TypeKey key) {
    Slot* const found = std::ranges::find_if(
        slots, [key](const Slot& each) { return each.key == key && each.plugin != nullptr; });
    return found == slots.end() ? nullptr : found;
}

Slot* EntityRecord::slot(std::string_view type) {
    Slot* const found = std::ranges::find(slots, type, [](const Slot& each) { return each.type.text(); });
    return found == slots.end() ? nullptr : found;
}

Slot* EntityRecord::find_slot(const TypeId& type) {
    if (Slot* const exact = slot(type.key); exact != nullptr || slots.empty()) {
        return exact;
    }
    const std::span<const TypeKey> subclasses = scene->subclasses->subclasses_of(type);
    Slot* const found = std::ranges::find_if(slots, [subclasses](const Slot& each) {
        return each.plugin != nullptr && std::ranges::contains(subclasses, each.key);
    });
    return found == slots.end() ? nullptr : found;
}

int SceneRecord::line_of(Id stored) {
    if (const std::optional<FileStamp> stamp = stamp_of(file); stamp != std::exchange(lines_stamp, stamp)) {
        std::map<FieldPath, std::vector<int>> found;
        for (const EntityRecord* record = root.first_child; record != nullptr;
             record = record->next_below(root)) {
            found.try_emplace({"entities", spell_id(record->source)});
        }
        find_lines(read_file(file).value_or(""), found);
        for (const auto& [path, at] : found) {
            lines[*parse_id(path.back())] = at.empty() ? 0 : at.front();
        }
    }
    return lines.contains(stored) ? lines.at(stored) : 0;
}

}  // namespace tenon
