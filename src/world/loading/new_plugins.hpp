// The instances that a load or an edit has made, and has yet to give their values and attach.
#pragma once

#include "world/live_world.hpp"
#include "world/loading/prefab_stamp.hpp"

namespace tenon {

class NewPlugins {
public:
    explicit NewPlugins(LiveWorld& world) : world_(&world) {}

    void reserve(std::size_t count);
    void add(EntityRecord& record, const Member& type, bool is_kind);

    /// `component` must last until load_values().
    void add(EntityRecord& record, PrefabStamp::Component& component);

    void load_values();
    void attach() { world_->lifecycle().attach(plugins_); }

private:
    LiveWorld* world_;
    std::vector<Plugin*> plugins_;
    std::vector<RepeatedLoader*> loaders_;  // of each plugin, or null where it takes the next of the values
    std::vector<Value> values_;
};

}  // namespace tenon
