// Swapping new code into a world. Only values cross over, by name, so a class may have changed in any way.
#include "base/assert.hpp"
#include "base/text.hpp"
#include "document/schema/former_names.hpp"
#include "world/live_world.hpp"
#include "world/types/value_archive.hpp"

#include <algorithm>

namespace tenon {
namespace {

bool is_outdated(const RegisteredType& type, const Registry& successor) {
    const RegisteredType* next = successor.find(type.code.key);
    return next == nullptr || !next->same_code_as(type);
}

/// Gives a waiting slot the names that its type and attributes have now.
void adopt_names(EntityRecord& record, Slot& slot, const Schema& schema) {
    const TypeSchema* type = schema.find_current_or_former(slot.type.text());
    if (type != nullptr && (type->name == slot.type.text() || record.slot(type->name) == nullptr)) {
        slot.type = Value::string(type->name);
        slot.values = schema.has_former_names() ? adopt_former_names(slot.values, *type->value) : slot.values;
    }
}

/// Whether loading `values` gives an attribute the value that it has now.
bool loads_as(const Value& values, const ValueSchema& type, const Member& live) {
    const Value& given = values[live.name()];
    const Value& initial = type.initial[live.name()];
    if (live.value == (given ? given : initial)) {
        return true;
    }
    const AttributeSchema* attribute = type.attribute(live.name());
    return attribute != nullptr && effective_value(live.value, *attribute->type, initial) ==
                                       effective_value(given, *attribute->type, initial);
}

/// What an instance leaves to its successor besides the values in its slot.
struct Legacy {
    const Plugin* plugin = nullptr;  // Gone by the time it is used, and only compared.
    Value state;
    bool started = false;
    std::vector<PendingTimer> timers;
};

entt::dense_map<const Plugin*, std::vector<PendingTimer>>
pending_timers(std::span<Plugin* const> plugins, const std::function<bool(const Plugin&)>& wanted,
               const Scheduler& scheduler) {
    entt::dense_map<const Plugin*, std::vector<PendingTimer>> timers;
    for (const Plugin* plugin : plugins) {
        if (PluginState::has(*plugin, PluginState::subscribes) && wanted(*plugin)) {
            timers[plugin] = scheduler.pending_timers_of(*plugin);
        }
    }
    return timers;
}

/// Removes one timer that a start callback began with that delay. Returns whether there was one.
bool take_restarted(std::vector<PendingTimer>& restarted, double delay) {
    const auto found = std::ranges::find(restarted, delay, &PendingTimer::delay);
    if (found == restarted.end()) {
        return false;
    }
    restarted.erase(found);
    return true;
}

}  // namespace

void LiveWorld::detach_outdated(const Registry& successor) {
    std::vector<Plugin*> plugins;
    do {  // on_detach may add more
        const Batch batch{*this};
        plugins.clear();
        for (const EntityRecord* record : all_records()) {
            append_plugins(*record, plugins);
        }
        std::erase_if(plugins, [&](const Plugin* plugin) {
            return !PluginState::has(*plugin, PluginState::attached) ||
                   !is_outdated(plugins_.type_of(*plugin), successor);
        });
        for (Plugin* plugin : plugins) {
            PluginState::set(*plugin, PluginState::reloading);
        }
        detach(plugins);
    } while (!plugins.empty());
}

/// Keeps what was changed while running. An attribute that was not follows the new code's default.
void LiveWorld::carry_values_over(Slot& slot) {
    if (!playing_ && slot.values) {
        return;  // In edit mode the document is the truth.
    }
    Plugin* const plugin = slot.plugin;
    const RegisteredType& type = plugins_.type_of(*plugin);
    ValueSaver saver{handle(*PluginState::record(*plugin).scene)};
    call_each({&plugin, 1}, "serialize", [&](std::size_t) { type.code.serialize(*plugin, saver); });
    const Value live = saver.finish();
    if (type.schema->value->has_enabled_flag) {
        slot.values = with_enabled_flag(with_member(slot.values, enabled_key, {}), *plugin, type);
    }
    for (const Member& attribute : live.members()) {
        if (!loads_as(slot.values, *type.schema->value, attribute)) {
            slot.values = with_member(slot.values, attribute.name(), attribute.value);
        }
    }
}

void LiveWorld::carry_timers_over(Plugin& successor, std::span<const PendingTimer> timers) {
    if (timers.empty() || !PluginState::has(successor, PluginState::attached)) {
        return;
    }
    const RegisteredType& type = plugins_.type_of(successor);
    std::vector<PendingTimer> restarted = scheduler_.pending_timers_of(successor);
    std::erase_if(restarted, [](const PendingTimer& timer) { return !timer.from_start; });
    std::vector<PendingTimer> left;
    for (const PendingTimer& timer : timers) {
        if (!timer.from_start || !take_restarted(restarted, timer.delay)) {
            left.push_back(timer);
        }
    }
    // An old timer could run twice if it has been started again with another delay, or is about to be.
    const bool may_repeat = !restarted.empty() || !PluginState::has(successor, PluginState::started);
    for (const PendingTimer& timer : left) {
        if (type.code.keeps_timers && !(timer.from_start && may_repeat)) {
            scheduler_.resume(successor, timer);
        } else {
            const auto tenths = static_cast<std::int64_t>(std::ceil(std::min(timer.seconds_left, 1e9) * 10));
            report(Severity::warning, successor.entity(),
                   concat(type.schema->name, ": the reload ended a timer that was due in ", tenths / 10, '.',
                          tenths % 10, " s; to keep it, start it again in on_start"));
        }
    }
}

void LiveWorld::set_registry(std::shared_ptr<const Registry> registry) {
    TENON_ASSERT(callback_depth_ == 0);
    std::vector<Plugin*> plugins;
    std::ranges::for_each(all_records(),
                          [&](const EntityRecord* record) { append_plugins(*record, plugins); });
    auto timers = pending_timers(
        plugins, [&](const Plugin& plugin) { return is_outdated(plugins_.type_of(plugin), *registry); },
        scheduler_);
    std::erase_if(plugins,
                  [](const Plugin* plugin) { return !PluginState::has(*plugin, PluginState::started); });
    std::ranges::sort(plugins);
    const PluginStore::Lists update_order = plugins_.lists();
    detach_outdated(*registry);

    // No slot is added or removed from here until the new instances attach.
    entt::dense_map<const Slot*, Legacy> legacies;
    for (EntityRecord* record : all_records()) {
        for (Slot& slot : record->slots) {
            Plugin* const plugin = slot.plugin;
            if (plugin == nullptr || !is_outdated(plugins_.type_of(*plugin), *registry)) {
                continue;
            }
            carry_values_over(slot);
            ValueSaver state{handle(*record->scene)};
            call_each({&plugin, 1}, "TENON_STATE",
                      [&](std::size_t) { plugins_.type_of(*plugin).code.serialize_state(*plugin, state); });
            legacies[&slot] = {.plugin = plugin,
                               .state = state.finish(),
                               .started = std::ranges::binary_search(plugins, plugin),
                               .timers = std::move(timers[plugin])};
            unbind(*record, slot);
        }
    }
    collect();

    registry_ = std::move(registry);
    plugins_.use(registry_);
    assets_->use_types(registry_->asset_types());
    plugins.clear();
    std::vector<std::pair<Value, Legacy*>> inputs;
    for (EntityRecord* record : all_records()) {
        for (Slot& slot : record->slots) {
            if (slot.plugin != nullptr) {
                continue;
            }
            adopt_names(*record, slot, registry_->schema());
            if (bind(*record, slot, registry_->find(slot.type.text())); slot.plugin != nullptr) {
                const auto legacy = legacies.find(&slot);
                plugins.push_back(slot.plugin);
                inputs.emplace_back(slot.values, legacy != legacies.end() ? &legacy->second : nullptr);
            }
        }
    }
    entt::dense_map<const Plugin*, const Plugin*> predecessors;
    call_each(plugins, "serialize", [&](std::size_t index) {
        Plugin& plugin = *plugins[index];
        const auto& [values, legacy] = inputs[index];
        const Scene scene = handle(*PluginState::record(plugin).scene);
        ValueLoader loader{values, scene};
        load_enabled_flag(plugin, plugins_.type_of(plugin), values);
        plugins_.type_of(plugin).code.serialize(plugin, loader);
        if (legacy != nullptr) {
            predecessors[&plugin] = legacy->plugin;
            PluginState::set(plugin, PluginState::reloading);
            PluginState::set(plugin, PluginState::resumes, legacy->started);
            ValueLoader state{legacy->state, scene};
            plugins_.type_of(plugin).code.serialize_state(plugin, state);
        }
    });
    ++structure_revision_;
    attach(plugins);
    for (const auto& [plugin, input] : std::views::zip(plugins, inputs)) {
        if (input.second != nullptr) {
            carry_timers_over(*plugin, input.second->timers);
        }
    }
    plugins_.order_as(update_order, predecessors);
}

}  // namespace tenon
