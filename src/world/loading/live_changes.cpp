#include "world/loading/live_changes.hpp"

#include "world/loading/scene_loading.hpp"

namespace tenon {
namespace {

EntityRecord& record_behind(const HierarchyNode& node) {
    return *static_cast<EntityRecord*>(node.to_pointer());
}

EntityRecord* sibling_ahead_of(const Entity& before, const EntityRecord& parent) {
    const EntityRecord* next = EntityRecord::of(before);
    return next != nullptr && next->parent == &parent ? next->previous_sibling : parent.last_child;
}

}  // namespace

void add_component(const Entity& entity, std::string_view type, const Value& values, bool is_kind) {
    if (EntityRecord* record = EntityRecord::of(entity)) {
        LiveWorld& world = *record->scene->world;
        if (Plugin* plugin =
                world.components().add_slot(*record, Value::string(type), values, is_kind).plugin) {
            world.components().load_values(*plugin, values);
            world.lifecycle().attach({&plugin, 1});
        }
    }
}

void remove_component(const Entity& entity, std::string_view type) {
    if (EntityRecord* record = EntityRecord::of(entity)) {
        record->scene->world->components().remove_slot(*record, type);
    }
}

bool move_component(const Entity& entity, std::string_view type, std::size_t index) {
    EntityRecord* record = EntityRecord::of(entity);
    Slot* slot = record != nullptr ? record->slot(type) : nullptr;
    if (slot == nullptr || slot->is_kind) {
        return false;
    }
    const std::size_t first = record->slots.front().is_kind ? 1 : 0;
    record->slots.move(*slot, std::min(first + index, record->slots.size() - 1));
    record->scene->graph->count_change();
    record->scene->world->hierarchy().reorder_updates(*record);
    return true;
}

void move_entity(const Entity& entity, const HierarchyNode& parent, const Entity& before) {
    if (EntityRecord* record = EntityRecord::of(entity); record != nullptr && entity != before) {
        const Pose pose = HierarchyNode{entity}.pose_under(parent);
        EntityRecord& above = record_behind(parent);
        record->unlink();
        parent.world().hierarchy().place(*record, above, sibling_ahead_of(before, above));
        record->set_pose(pose);
    }
}

void insert_entities(const ResolvedScene& resolved, const HierarchyNode& parent, const Entity& before) {
    EntityRecord& above = record_behind(parent);
    load_under(above, sibling_ahead_of(before, above), resolved);
}

void set_scene_file(const Scene& scene, std::filesystem::path file) {
    if (SceneRecord* record = SceneGraph::record(scene)) {
        record->file = std::move(file);
    }
}

void set_stand_in(const Scene& scene, Id id, const Entity& stand_in) {
    if (SceneRecord* record = SceneGraph::record(scene)) {
        record->stand_ins[id] = stand_in;
    }
}

}  // namespace tenon
