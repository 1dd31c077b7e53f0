#include "world/loading/scene_following.hpp"

#include "document/codec.hpp"
#include "world/capture.hpp"
#include "world/loading/new_plugins.hpp"

#include <algorithm>

namespace tenon {
namespace {

/// Returns the type's values, or an absent value if for_each_type() would not visit the type in that role.
const Value& values_as(const Value& fields, std::string_view type, bool is_kind) {
    const std::span<const Member> kind = fields["kind"].members();
    if (!kind.empty() && kind.front().name() == type) {
        return is_kind ? kind.front().value : absent_value;
    }
    return is_kind ? absent_value : fields["components"][type];
}

bool is_disabled(EntityRecord& record, std::string_view type) {
    const Slot* slot = record.slot(type);
    return slot != nullptr && slot->plugin != nullptr &&
           PluginState::has(*slot->plugin, PluginState::faulted);
}

/// Applies one set of changes to a scene, in the same stages as a load.
class SceneUpdater {
public:
    SceneUpdater(SceneRecord& scene, const ResolvedScene& resolved)
        : world_(scene.world), scene_(&scene), resolved_(&resolved), new_plugins_(*scene.world) {}

    void run(std::span<const ResolvedChange> changes, Announce announce) {
        {
            const CallbackScope batch{world_->calls()};
            apply(changes);
            if (announce == Announce::no) {
                written_.clear();
            }
            for (const auto& [plugin, attribute] : written_) {
                world_->lifecycle().notify_editor_changed(*plugin, attribute);
            }
        }
        const TransientWrites transient{world_->changes()};
        for (const Entity& entity : reordered_) {
            if (EntityRecord* record = EntityRecord::of(entity)) {
                world_->hierarchy().reorder_updates(*record);
            }
        }
        world_->lifecycle().start_pending();
        world_->hierarchy().collect();
    }

private:
    [[nodiscard]] EntityRecord* find(Id id) const { return scene_->by_id.find(id); }

    void apply(std::span<const ResolvedChange> changes) {
        const TransientWrites transient{world_->changes()};
        // The hierarchy is updated before any callback runs. An entity that outlives its parent is moved out
        // first.
        std::vector<std::pair<const ResolvedEntity*, Value>> edited;
        std::vector<const ResolvedEntity*> to_place;
        for (const ResolvedChange& change : changes) {
            if (const ResolvedEntity* now = resolved_->find(change.id)) {
                const bool known = change.before && find(change.id) != nullptr;
                edited.emplace_back(now, known ? change.before->fields : Value{});
                if (!known || change.before->parent() != now->parent() ||
                    change.before->fields["order"] != now->fields["order"]) {
                    to_place.push_back(now);
                }
            }
        }
        place(to_place);
        for (const ResolvedChange& change : changes) {
            if (EntityRecord* record = find(change.id);
                record != nullptr && resolved_->find(change.id) == nullptr) {
                world_->hierarchy().destroy(*record);
            }
        }
        for (const auto& [now, before] : edited) {
            if (EntityRecord* record = find(now->id)) {
                update_fields(*record, *now, before);
                update_slots(*record, now->fields, before);
            }
        }
        new_plugins_.load_values();
        new_plugins_.attach();
    }

    void place(const std::vector<const ResolvedEntity*>& entities) {
        struct Placement {
            int depth;
            std::size_t index;
            const ResolvedEntity* entity;
        };
        IdMap<int> depths;
        std::vector<Placement> placements;
        for (const ResolvedEntity* entity : entities) {
            EntityRecord* record = find(entity->id);
            (record != nullptr ? *record : world_->graph().add_record(*scene_, entity->id)).unlink();
            placements.emplace_back(depth_of(*entity, depths), resolved_->sibling_index(*entity), entity);
        }
        // Sort parents before children, and siblings in order, so that each entity's neighbours are placed
        // first.
        std::ranges::sort(placements, {}, [](const Placement& each) {
            return std::tuple{each.depth, each.index, each.entity->id};
        });
        for (const auto& [depth, index, entity] : placements) {
            EntityRecord* parent = entity->parent() ? find(*entity->parent()) : nullptr;
            parent = parent != nullptr ? parent : &scene_->root;  // Code may have destroyed the parent.
            for (const EntityRecord* above = parent; above != nullptr; above = above->parent) {
                // Code may also have moved the parent below this entity.
                parent = above == find(entity->id) ? &scene_->root : parent;
            }
            EntityRecord* previous = nullptr;
            for (std::size_t i = index; i-- > 0 && previous == nullptr;) {
                EntityRecord* sibling = find(resolved_->children(entity->parent())[i].id);
                previous = sibling != nullptr && sibling->parent == parent ? sibling : nullptr;
            }
            world_->hierarchy().place(*find(entity->id), *parent, previous);
        }
    }

    int depth_of(const ResolvedEntity& entity, IdMap<int>& known) const {
        std::vector<Id> way;
        std::optional<Id> next = entity.id;
        for (; next && !known.contains(*next); next = resolved_->find(*next)->parent()) {
            way.push_back(*next);
        }
        int depth = next ? known.at(*next) : 0;
        for (; !way.empty(); way.pop_back()) {
            known[way.back()] = ++depth;
        }
        return depth;
    }

    void update_fields(EntityRecord& record, const ResolvedEntity& now, const Value& before) {
        const auto differs = [&](std::string_view field) {
            return !before || before[field] != now.fields[field];
        };
        record.source = now.owner;
        if (differs("name") || differs("prefab")) {
            world_->graph().rename(record, now.fields["name"]);
            world_->graph().set_prefab(record, now.fields["prefab"]);
        }
        const Pose pose = decode_pose(now.fields);
        if (differs("position")) {
            record.set_position(pose.position);
        }
        if (differs("rotation")) {
            record.set_euler_angles(pose.angles);
        }
        if (differs("scale")) {
            record.set_scale(pose.scale);
        }
        if (record.active != now.active()) {
            record.active = now.active();
            world_->hierarchy().refresh_activity(record);
        }
    }

    void update_slots(EntityRecord& record, const Value& now, const Value& before) {
        for_each_type(before, [&](const Member& type, bool is_kind) {
            // A failed instance is recreated when its values change, because a value may have caused the
            // failure.
            const Value& values = values_as(now, type.name(), is_kind);
            if ((!values || (values != type.value && is_disabled(record, type.name()))) && !record.dying) {
                world_->components().remove_slot(record, type.name());
            }
        });
        if (record.dying) {
            return;
        }
        std::vector<std::string_view> order;
        for_each_type(now, [&](const Member& type, bool is_kind) {
            order.push_back(type.name());
            if (Slot* slot = record.slot(type.name())) {
                update_values(*slot, type.value);
            } else {
                new_plugins_.add(record, type, is_kind);
            }
        });
        // Components that code added stay after the document's components.
        const auto rank = [&](const Slot& slot) {
            return std::pair{!slot.is_kind, std::ranges::find(order, slot.type.text())};
        };
        if (!std::ranges::is_sorted(record.slots, {}, rank) ||
            (before && before["kind"].members().size() != now["kind"].members().size())) {
            std::ranges::stable_sort(record.slots, {}, rank);
            reordered_.push_back(record.handle());
        }
    }

    void update_values(Slot& slot, const Value& values) {
        const Value old = std::exchange(slot.values, values);
        if (slot.plugin == nullptr || old == values) {
            return;
        }
        const ValueSchema& type = *world_->plugins().type_of(*slot.plugin).schema->value;
        if (type.has_enabled_flag && old[enabled_key] != values[enabled_key]) {
            world_->lifecycle().set_enabled(*slot.plugin, values[enabled_key].as_bool() != false);
        }
        for (const AttributeSchema& attribute : type.attributes) {
            if (old[attribute.name] != values[attribute.name]) {
                // Load the default first, to cover any part of the new value that is missing or invalid.
                for (const Value& source : {type.initial, values}) {
                    world_->components().load_values(*slot.plugin,
                                                     make_object({{attribute.name, source[attribute.name]}}));
                }
                written_.emplace_back(slot.plugin, attribute.name);
            }
        }
    }

    LiveWorld* world_;
    SceneRecord* scene_;
    const ResolvedScene* resolved_;
    NewPlugins new_plugins_;
    std::vector<std::pair<Plugin*, std::string_view>> written_;
    std::vector<Entity> reordered_;
};

}  // namespace

void follow_changes(const Scene& scene, const ResolvedScene& resolved,
                    std::span<const ResolvedChange> changes, Announce announce) {
    if (SceneRecord* record = SceneGraph::record(scene); record != nullptr && !changes.empty()) {
        SceneUpdater{*record, resolved}.run(changes, announce);
    }
}

}  // namespace tenon
