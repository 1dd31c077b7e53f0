#include "world/new_plugins.hpp"

namespace tenon {

void NewPlugins::reserve(std::size_t count) {
    plugins_.reserve(count);
    sources_.reserve(count);
}

void NewPlugins::add(EntityRecord& record, const Member& type, bool is_kind) {
    if (Plugin* plugin = world_->add_slot(record, type.key, type.value, is_kind).plugin) {
        plugins_.push_back(plugin);
        sources_.push_back({.values = type.value});
    }
}

void NewPlugins::add(EntityRecord& record, PrefabStamp::Component& component) {
    Slot slot{.type = component.type, .values = component.loader.values(), .is_kind = component.is_kind};
    if (Plugin* plugin = world_->add_slot(record, std::move(slot), component.registered).plugin) {
        plugins_.push_back(plugin);
        sources_.push_back({.loader = &component.loader});
    }
}

void NewPlugins::load_values() {
    world_->call_each(plugins_, "serialize", [this](std::size_t index) {
        Plugin& plugin = *plugins_[index];
        const Scene scene = LiveWorld::handle(*PluginState::record(plugin).scene);
        const PluginType& type = world_->plugins().type_of(plugin).code;
        if (RepeatedLoader* repeated = sources_[index].loader) {
            repeated->rewind(scene);
            type.serialize(plugin, *repeated);
        } else {
            ValueLoader loader{sources_[index].values, scene};
            type.serialize(plugin, loader);
        }
    });
}

}  // namespace tenon
