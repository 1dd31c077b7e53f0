#include "world/plugins/hierarchy.hpp"

namespace tenon {

Entity Hierarchy::create_under(EntityRecord& parent, std::string_view name) {
    if (parent.dying) {
        return {};
    }
    EntityRecord& record = graph_->add_record(*parent.scene, graph_->unused_id(*parent.scene));
    record.name = Value::string(name);
    place(record, parent, parent.last_child);
    changes_->created(record);
    return record.handle();
}

void Hierarchy::place(EntityRecord& record, EntityRecord& parent, EntityRecord* previous) {
    record.link(parent, previous);
    record.unsettle();
    for (EntityRecord* below = &record; below != nullptr; below = below->next_below(record)) {
        graph_->feeds().edited(*below, below->watchers);
        if (below->scene != parent.scene) {
            below->scene->by_id.erase(below->id);
            below->scene = parent.scene;
            below->id =
                parent.scene->by_id.contains(below->id) ? graph_->unused_id(*parent.scene) : below->id;
            below->scene->by_id.insert(below->id, *below);
        }
    }
    refresh_activity(record);
}

void Hierarchy::refresh_activity(EntityRecord& top) {
    graph_->count_change();
    for (EntityRecord* record = &top; record != nullptr;) {
        const bool awake = record->active && record->parent->awake;
        const bool changed = record->awake != awake;
        record->awake = awake;
        if (changed) {
            graph_->feeds().edited(*record, record->watchers);
            for (const Slot& slot : record->slots) {
                if (slot.plugin != nullptr && !awake) {
                    store_->set_running(*slot.plugin, false);
                }
            }
            if (!record->slots.empty()) {
                lifecycle_->queue_start(record->handle());
            }
        }
        record = record->next_below(top, changed);
    }
}

void Hierarchy::reorder_updates(EntityRecord& record) {
    std::vector<Plugin*> plugins;
    append_plugins(record, plugins);
    for (Plugin* plugin : plugins) {
        store_->set_running(*plugin, false);
    }
    lifecycle_->queue_start(record.handle());
    collect();
    lifecycle_->start_pending();
}

void Hierarchy::destroy(EntityRecord& top) {
    if (top.dying) {
        return;
    }
    // Detach all plugins while the whole subtree still exists. `dying` stops callbacks from adding to it.
    const CallbackScope scope{*calls_};
    std::vector<EntityRecord*> descendants;  // Without `top`, so that destroying a leaf allocates less.
    std::vector<Plugin*> plugins;
    plugins.reserve(top.slots.size());
    for (EntityRecord* record = &top; record != nullptr; record = record->next_below(top)) {
        record->dying = true;
        if (record != &top) {
            descendants.push_back(record);
        }
        append_plugins(*record, plugins);
    }
    lifecycle_->detach(plugins);

    top.unlink();
    const auto kill = [this](EntityRecord* record) {
        if (record->dead) {
            return;  // A callback has already destroyed one of its ancestors.
        }
        graph_->pulse().count();
        for (Slot& slot : record->slots) {
            components_->unbind(*record, slot);
        }
        graph_->kill(*record);
    };
    kill(&top);
    std::ranges::for_each(descendants, kill);
}

void Hierarchy::collect() {
    if (calls_->depth() == 0) {
        const CallbackScope destructors{*calls_};
        calls_->destroy_retired();
        graph_->free_dead_records();
    }
}

}  // namespace tenon
