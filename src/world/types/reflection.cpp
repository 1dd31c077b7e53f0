#include "base/os/faults/crash_guard.hpp"
#include "base/text.hpp"
#include "world/live_world.hpp"

#include <tenon/scripting.hpp>

#include <ranges>

namespace tenon {
namespace {

const RegisteredType& registered_type(const Plugin& plugin) {
    return PluginState::record(plugin).scene->world->plugins().type_of(plugin);
}

}  // namespace

std::string_view World::name_in_project(TypeKey key, std::string_view declared_name) const {
    return static_cast<const LiveWorld&>(*this).registry().schema().name_in_project(key, declared_name);
}

std::uint64_t Reflection::serial_of(const World& world) {
    return static_cast<const LiveWorld&>(world).serial();
}

std::vector<Plugin*> Reflection::plugins(Entity entity) {
    std::vector<Plugin*> found;
    if (const EntityRecord* record = EntityRecord::of(entity)) {
        append_plugins(*record, found);
    }
    return found;
}

std::string_view Reflection::type_of(const Plugin& plugin) {
    return registered_type(plugin).schema->name;
}

std::optional<TypeKey> Reflection::key_of(const World& world, std::string_view type) {
    const Registry& registry = static_cast<const LiveWorld&>(world).registry();
    const RegisteredType* found = registry.find(type);
    return found != nullptr ? found->code.key : registry.subclasses().key_of_base(type);
}

Plugin* Reflection::find_exactly(Entity entity, TypeKey key, bool for_writing) {
    EntityRecord* record = EntityRecord::of(entity);
    return record != nullptr && record->slot(key) != nullptr ? find(entity, key, for_writing) : nullptr;
}

void Reflection::visit_attributes(Plugin& plugin, Archive& archive) {
    registered_type(plugin).code.serialize(plugin, archive);
}

std::vector<std::string> Reflection::actions_of(const Plugin& plugin) {
    return {std::from_range,
            std::views::transform(registered_type(plugin).actions, &TypeHints::Action::name)};
}

bool Reflection::ends_endless_loops() {
    return os::loop_limit() > 0;
}

std::string Reflection::suggestion(std::string_view typed, std::span<const std::string> names) {
    return did_you_mean(typed, std::vector<std::string_view>{std::from_range, names});
}

std::vector<std::string> Reflection::type_names(const World& world) {
    return {std::from_range,
            std::views::keys(static_cast<const LiveWorld&>(world).registry().schema().types())};
}

}  // namespace tenon
