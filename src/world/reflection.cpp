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
    const RegisteredType* found = static_cast<const LiveWorld&>(world).registry().find(type);
    return found != nullptr ? std::optional{found->code.key} : std::nullopt;
}

void Reflection::visit_attributes(Plugin& plugin, Archive& archive) {
    registered_type(plugin).code.serialize(plugin, archive);
}

std::vector<std::string> Reflection::actions_of(const Plugin& plugin) {
    return {std::from_range,
            std::views::transform(registered_type(plugin).actions, &TypeHints::Action::name)};
}

std::string Reflection::suggestion(std::string_view typed, std::span<const std::string> names) {
    return did_you_mean(typed, std::vector<std::string_view>{std::from_range, names});
}

std::vector<std::string> Reflection::type_names(const World& world) {
    return {std::from_range,
            std::views::keys(static_cast<const LiveWorld&>(world).registry().schema().types())};
}

}  // namespace tenon
