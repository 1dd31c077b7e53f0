#include "base/os/faults/crash_guard.hpp"
#include "world/live_world.hpp"

#include <tenon/scripting.hpp>
#include <tenon/text.hpp>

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
    return LiveWorld::of(world).serial();
}

std::string_view Reflection::type_of(const Plugin& plugin) {
    return registered_type(plugin).schema->name;
}

std::optional<TypeKey> Reflection::key_of(const World& world, std::string_view type) {
    const Registry& registry = LiveWorld::of(world).registry();
    const RegisteredType* found = registry.find(type);
    return found != nullptr ? found->code.key : registry.subclasses().key_of_base(type);
}

std::string_view Reflection::current_name(const World& world, std::string_view type) {
    const TypeSchema* found = LiveWorld::of(world).registry().schema().find_current_or_former(type);
    return found != nullptr ? std::string_view{found->name} : type;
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

SystemPlugin* Reflection::find_system(const World& world, std::string_view name) {
    return LiveWorld::of(world).systems().find(name);
}

SystemPlugin* Reflection::find_system(const World& world, TypeKey key) {
    for (const SystemInstance& system : LiveWorld::of(world).systems().instances()) {
        if (system.type->type.code.key == key) {
            return system.plugin;
        }
    }
    return nullptr;
}

std::vector<std::string> Reflection::system_names(const World& world) {
    std::vector<std::string> names;
    for (const SystemInstance& system : LiveWorld::of(world).systems().instances()) {
        names.emplace_back(system.type->name());
    }
    return names;
}

const std::map<std::string, std::vector<std::string>>& Reflection::built_in_functions() {
    static const auto functions = [] {
        std::map<std::string, std::vector<std::string>> by_system;
        const Registry built_in;
        for (const RegisteredSystem* system : built_in.systems()) {
            for (const FunctionType& function : system->type.functions) {
                by_system[std::string{system->name()}].push_back(function.name);
            }
        }
        return by_system;
    }();
    return functions;
}

bool Reflection::ends_endless_loops() {
    return os::loop_limit() > 0;
}

std::string Reflection::suggestion(std::string_view typed, std::span<const std::string> names) {
    return did_you_mean(typed, std::vector<std::string_view>{std::from_range, names});
}

std::vector<std::string> Reflection::type_names(const World& world) {
    return {std::from_range, std::views::keys(LiveWorld::of(world).registry().schema().types())};
}

}  // namespace tenon
