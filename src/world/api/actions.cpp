#include "world/api/actions.hpp"

#include "world/live_world.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {

Result<bool> run_action(const Entity& entity, std::string_view action) {
    EntityRecord* record = EntityRecord::of(entity);
    if (record == nullptr) {
        return fail("the entity no longer exists");
    }
    LiveWorld& world = *record->scene->world;
    std::vector<std::string> known;
    std::vector<Plugin*> plugins;
    append_plugins(*record, plugins);
    for (Plugin* plugin : plugins) {
        const RegisteredType& type = world.plugins().type_of(*plugin);
        for (const TypeHints::Action& each : type.actions) {
            if (known.emplace_back(concat(type.schema->name, '.', each.name)) != action) {
                continue;
            }
            if (PluginState::has(*plugin, PluginState::faulted)) {
                return fail(concat("cannot run ", action, ": ", type.schema->name,
                                   " is disabled until its code is reloaded"));
            }
            world.components().will_change(*plugin);
            const bool returned =
                world.calls().call(*plugin, concat("the action ", each.name), [&] { each.run(*plugin); });
            world.lifecycle().start_pending();
            return returned;
        }
    }
    const std::string guess = did_you_mean(action, std::vector<std::string_view>{std::from_range, known});
    const std::string choice =
        known.empty() ? "; the entity has no actions" : "; it has " + join_text(known, ", ");
    return fail(concat("there is no action ", quote(action), guess.empty() ? choice : guess));
}

}  // namespace tenon
