// Swaps new code into a world. Only values cross over, by name, so a class may have changed in any way.
#pragma once

#include "world/plugins/hierarchy.hpp"
#include "world/systems/systems.hpp"

namespace tenon {

/// The parts of the world that is reloaded.
struct ReloadTarget {
    AssetLibrary& assets;
    SceneGraph& graph;
    PluginStore& store;
    PluginCalls& calls;
    Scheduler& scheduler;
    Lifecycle& lifecycle;
    Components& components;
    Hierarchy& hierarchy;
    Systems& systems;
    bool playing = false;
};

/// Instances of each changed type are detached and made anew with their values, slots that waited for a type
/// come alive, and those whose type is gone wait. Not during a callback.
void hot_reload(const ReloadTarget& world, std::shared_ptr<const Registry> registry);

}  // namespace tenon
