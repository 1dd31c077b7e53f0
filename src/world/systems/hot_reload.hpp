// Hot reloads a world's code. Only values are carried over, by name, so a class may have changed in any way.
#pragma once

#include "world/plugins/hierarchy.hpp"
#include "world/systems/systems.hpp"

namespace tenon {

/// The objects of the world that is being reloaded.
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

/// Detaches the instances of each changed type, and recreates them with their values. Slots whose type was
/// missing get an instance, and slots whose type was removed keep only their values. Do not call it during a
/// callback.
void hot_reload(const ReloadTarget& world, std::shared_ptr<const Registry> registry);

}  // namespace tenon
