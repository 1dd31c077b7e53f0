// Creating, moving, activating and destroying entities, with what follows from that for their components.
#pragma once

#include "world/plugins/components.hpp"

namespace tenon {

class Hierarchy {
public:
    Hierarchy(SceneGraph& graph, PluginStore& store, ChangeTracker& changes, PluginCalls& calls,
              Scheduler& scheduler, Lifecycle& lifecycle, Components& components)
        : graph_(&graph), store_(&store), changes_(&changes), calls_(&calls), scheduler_(&scheduler),
          lifecycle_(&lifecycle), components_(&components) {}

    /// Empty if the parent is being destroyed.
    Entity create_under(EntityRecord& parent, std::string_view name);

    /// Puts a record that has no parent after `previous`, or first if that is null.
    void place(EntityRecord& record, EntityRecord& parent, EntityRecord* previous);

    /// Makes `awake` follow `active` in the subtree, and stops or resumes its updates.
    void refresh_activity(EntityRecord& top);

    /// Puts an entity's plugins back into the update lists in the order of its slots. Not during a callback.
    void reorder_updates(EntityRecord& record);

    /// With a scene's root, it unloads the scene.
    void destroy(EntityRecord& top);

    /// Frees what was destroyed, unless a callback is under way.
    void collect();

private:
    SceneGraph* graph_;
    PluginStore* store_;
    ChangeTracker* changes_;
    PluginCalls* calls_;
    Scheduler* scheduler_;
    Lifecycle* lifecycle_;
    Components* components_;
};

}  // namespace tenon
