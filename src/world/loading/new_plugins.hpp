// The instances that a load or an edit has created, which still need to get their values and be attached.
#pragma once

#include "world/live_world.hpp"
#include "world/loading/prefab_stamp.hpp"

#include <memory_resource>

namespace tenon {

class NewPlugins {
public:
    explicit NewPlugins(LiveWorld& world,
                        std::pmr::memory_resource& memory = *std::pmr::new_delete_resource())
        : world_(&world), plugins_(&memory), loaders_(&memory) {}

    void reserve(std::size_t count);
    void add(EntityRecord& record, const Member& type, bool is_kind);

    /// `component` must stay alive until load_values().
    void add(EntityRecord& record, PrefabStamp::Component& component);

    void load_values();
    void attach() { world_->lifecycle().attach(plugins_); }

private:
    LiveWorld* world_;
    std::pmr::vector<Plugin*> plugins_;
    // One for each plugin. A plugin with a null loader uses the next entry of `values_`.
    std::pmr::vector<RepeatedLoader*> loaders_;
    std::vector<Value> values_;
};

}  // namespace tenon
