#include "world/loading/new_plugins.hpp"

namespace tenon {

void NewPlugins::reserve(std::size_t count) {
    plugins_.reserve(count);
    loaders_.reserve(count);
}

void NewPlugins::add(EntityRecord& record, const Member& type, bool is_kind) {
    if (Plugin* plugin = world_->components().add_slot(record, type.key, type.value, is_kind).plugin) {
        plugins_.push_back(plugin);
        loaders_.push_back(nullptr);
        values_.push_back(type.value);
    }
}

void NewPlugins::add(EntityRecord& record, PrefabStamp::Component& component) {
    Slot slot{.type = component.type, .values = component.loader.values(), .is_kind = component.is_kind};
    if (Plugin* plugin =
            world_->components().add_slot(record, std::move(slot), component.registered).plugin) {
        plugins_.push_back(plugin);
        loaders_.push_back(&component.loader);
    }
}

void NewPlugins::load_values() {
    std::span<const Value> rest = values_;
    world_->calls().call_each(plugins_, "serialize", [&](std::size_t index) {
        Plugin& plugin = *plugins_[index];
        const Scene scene = SceneGraph::handle(*PluginState::record(plugin).scene);
        const RegisteredType& type = world_->plugins().type_of(plugin);
        if (RepeatedLoader* repeated = loaders_[index]) {
            repeated->rewind(scene);
            load_enabled_flag(plugin, type, repeated->values());
            type.code.serialize(plugin, *repeated);
            return;
        }
        if (constexpr std::size_t step = 4; rest.size() > 2 * step) {
            rest[2 * step].prefetch();
            for (const Member& attribute : rest[step].members()) {
                attribute.value.prefetch();
            }
        }
        load_enabled_flag(plugin, type, rest.front());
        ValueLoader loader{std::exchange(rest, rest.subspan(1)).front(), scene};
        type.code.serialize(plugin, loader);
    });
}

}  // namespace tenon
