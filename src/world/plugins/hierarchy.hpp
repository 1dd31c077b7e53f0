// Creates, moves, activates and destroys entities, and updates their components to match.
#pragma once

#include "world/plugins/components.hpp"

namespace tenon {

class Hierarchy {
public:
    Hierarchy(SceneGraph& graph, PluginStore& store, ChangeTracker& changes, PluginCalls& calls,
              Lifecycle& lifecycle, Components& components)
        : graph_(&graph), store_(&store), changes_(&changes), calls_(&calls), lifecycle_(&lifecycle),
          components_(&components) {}

    /// Returns an empty handle if the parent is being destroyed.
    Entity create_under(EntityRecord& parent, std::string_view name);

    /// Inserts a record that has no parent after `previous`, or as the first child if that is null.
    void place(EntityRecord& record, EntityRecord& parent, EntityRecord* previous);

    /// Recomputes `awake` from `active` throughout the subtree, and stops or resumes its updates.
    void refresh_activity(EntityRecord& top);

    /// Reinserts an entity's plugins into the update lists in slot order. Do not call it during a callback.
    void reorder_updates(EntityRecord& record);

    /// Destroys the subtree. If `top` is a scene's root, this unloads the scene.
    void destroy(EntityRecord& top);

    /// Frees destroyed entities and plugins. It does nothing during a callback.
    void collect();

private:
    SceneGraph* graph_;
    PluginStore* store_;
    ChangeTracker* changes_;
    PluginCalls* calls_;
    Lifecycle* lifecycle_;
    Components* components_;
};

}  // namespace tenon
