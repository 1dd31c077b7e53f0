// A world's plugin instances: making them, calling them in order, and replacing them when the code changes.
#include "base/assert.hpp"
#include "base/text.hpp"
#include "document/former_names.hpp"
#include "world/capture.hpp"
#include "world/live_world.hpp"
#include "world/schema_builder.hpp"
#include "world/value_archive.hpp"

#include <algorithm>

namespace tenon {
namespace {

using enum PluginState::Flag;

/// Clears the flag, and tells whether it was set.
bool take_flag(Plugin& plugin, PluginState::Flag flag) {
    const bool was_set = PluginState::has(plugin, flag);
    PluginState::set(plugin, flag, false);
    return was_set;
}

/// Gives a waiting slot the names that its type and attributes have now.
void adopt_names(EntityRecord& record, Slot& slot, const Schema& schema) {
    const TypeSchema* type = schema.find_current_or_former(slot.type.text());
    if (type != nullptr && (type->name == slot.type.text() || record.slot(type->name) == nullptr)) {
        slot.type = Value::string(type->name);
        slot.values = adopt_former_names(slot.values, *type->value);
    }
}

}  // namespace

template <class Call>
void LiveWorld::guard(Plugin& plugin, std::string_view callback, Call call) {
    const Batch batch{*this};
    try {
        call();
    } catch (...) {
        disable_after_exception(plugin, callback);
    }
}

void LiveWorld::invoke(Plugin& plugin, std::string_view callback, void (Plugin::*member)()) {
    if (!PluginState::has(plugin, faulted)) {
        const Capture::Pause transient{capture_};
        will_change(PluginState::record(plugin));
        guard(plugin, callback, [&] { (plugin.*member)(); });
    }
}

template <void (Plugin::*Callback)(float)>
void LiveWorld::invoke_all(const std::vector<Plugin*>& list, std::string_view callback, float seconds) {
    const Batch batch{*this};  // Nothing starts meanwhile, so the list stays as it is.
    for (Plugin* plugin : list) {
        try {
            if (PluginState::has(*plugin, running)) {
                (plugin->*Callback)(seconds);
            }
        } catch (...) {
            disable_after_exception(*plugin, callback);
        }
    }
}

void LiveWorld::disable_after_exception(Plugin& plugin, std::string_view callback) {
    if (!PluginState::has(plugin, faulted)) {
        PluginState::set(plugin, faulted);
        plugins_.set_running(plugin, false);
        ++structure_revision_;
        report(Severity::error, plugin.entity(),
               concat(plugins_.type_of(plugin).schema->name, " threw in ", callback,
                      " and is disabled: ", current_exception_text()));
    }
}

Slot& LiveWorld::add_slot(EntityRecord& record, Value type, Value values, bool is_kind) {
    Slot& slot =
        *record.slots.insert(is_kind ? record.slots.begin() : record.slots.end(),
                             {.type = std::move(type), .values = std::move(values), .is_kind = is_kind});
    bind(record, slot);
    ++structure_revision_;
    return slot;
}

void LiveWorld::remove_slot(EntityRecord& record, std::string_view type) {
    Plugin* plugin = record.slot(type) != nullptr ? record.slot(type)->plugin : nullptr;
    if (plugin != nullptr) {
        detach({&plugin, 1});
    }
    if (Slot* slot = record.slot(type);
        slot != nullptr && slot->plugin == plugin) {  // unless on_detach did it
        unbind(record, *slot);
        record.slots.erase(record.slots.begin() + (slot - record.slots.data()));
        ++structure_revision_;
    }
}

void LiveWorld::bind(EntityRecord& record, Slot& slot) {
    const RegisteredType* type = registry_->find(slot.type.text());
    if (type == nullptr || type->code.is_kind != slot.is_kind) {
        return;
    }
    try {
        slot.plugin = &plugins_.create(*type, record);
    } catch (...) {
        report(Severity::error, record.handle(),
               concat(type->schema->name,
                      " threw in its constructor and is disabled: ", current_exception_text()));
        return;
    }
    slot.key = type->code.key;
    const std::uint8_t watching = feeds_.watching(slot.key);
    record.watchers |= watching;
    feeds_.edited(record, watching);
}

void LiveWorld::unbind(EntityRecord& record, Slot& slot) {
    if (slot.plugin != nullptr) {
        plugins_.retire(*std::exchange(slot.plugin, nullptr));
        if (record.watchers != 0) {
            feeds_.edited(record, feeds_.watching(slot.key));
            refresh_watchers(record);
        }
    }
}

void LiveWorld::load_values(Plugin& plugin, const Value& values) {
    EntityRecord& record = PluginState::record(plugin);
    const PluginType& type = plugins_.type_of(plugin).code;
    ValueLoader loader{values, handle(*record.scene)};
    guard(plugin, "serialize", [&] { type.serialize(plugin, loader); });
    if (record.watchers != 0) {
        feeds_.edited(record, feeds_.watching(type.key));
    }
}

Value LiveWorld::live_values(Plugin& plugin) {
    ValueSaver saver;
    guard(plugin, "serialize", [&] { plugins_.type_of(plugin).code.serialize(plugin, saver); });
    return saver.finish();
}

void LiveWorld::attach(std::span<Plugin* const> plugins) {
    for (Plugin* plugin : plugins) {
        if (PluginState::has(*plugin, retired) || PluginState::record(*plugin).dying) {
            continue;
        }
        if (pending_starts_.empty() || pending_starts_.back() != plugin->entity()) {
            pending_starts_.push_back(plugin->entity());
        }
        PluginState::set(*plugin, attached);
        invoke(*plugin, "on_attach", &Plugin::on_attach);
    }
    start_pending();
}

void LiveWorld::detach(std::span<Plugin* const> plugins) {
    for (Plugin* plugin : plugins) {
        plugins_.set_running(*plugin, false);
        if (take_flag(*plugin, started)) {
            invoke(*plugin, "on_stop", &Plugin::on_stop);
        }
    }
    for (Plugin* plugin : plugins) {
        if (take_flag(*plugin, attached)) {
            invoke(*plugin, "on_detach", &Plugin::on_detach);
        }
    }
}

void LiveWorld::start() {
    playing_ = true;
    for (EntityRecord* record : all_records()) {
        if (!record->slots.empty()) {
            pending_starts_.push_back(record->handle());
        }
    }
    start_pending();
}

void LiveWorld::start_pending() {
    std::vector<Plugin*> plugins;
    for (int round = 0; callback_depth_ == 0 && !pending_starts_.empty(); ++round) {
        if (constexpr int most_rounds = 1000; round == most_rounds) {
            report(Severity::error, std::exchange(pending_starts_, {}).front(),
                   "not started: each on_start creates or loads something more to start, without end");
            return;
        }
        const Batch batch{*this};
        for (const Entity& entity : std::exchange(pending_starts_, {})) {
            plugins.clear();
            if (const EntityRecord* record = EntityRecord::of(entity)) {
                append_plugins(*record, plugins);
            }
            for (Plugin* plugin : plugins) {
                start_if_due(*plugin);
            }
        }
    }
}

void LiveWorld::start_if_due(Plugin& plugin) {
    if (!PluginState::has(plugin, attached) || PluginState::has(plugin, faulted) ||
        !PluginState::record(plugin).awake || !runs(plugins_.type_of(plugin))) {
        return;
    }
    plugins_.set_running(plugin, true);
    if (!PluginState::has(plugin, started)) {
        PluginState::set(plugin, started);
        invoke(plugin, "on_start", &Plugin::on_start);
    }
}

void LiveWorld::tell_editor_changed(Plugin& plugin, std::string_view attribute) {
    if (!playing_ && PluginState::has(plugin, attached) && !PluginState::has(plugin, faulted)) {
        will_change(PluginState::record(plugin));
        guard(plugin, "on_editor_changed", [&] { plugin.on_editor_changed(attribute); });
    }
}

void LiveWorld::reorder_updates(EntityRecord& record) {
    std::vector<Plugin*> plugins;
    append_plugins(record, plugins);
    for (Plugin* plugin : plugins) {
        plugins_.set_running(*plugin, false);
    }
    pending_starts_.push_back(record.handle());
    collect();
    start_pending();
}

void LiveWorld::begin_frame(float seconds) {
    time_ += seconds;
}

void LiveWorld::run(Phase phase, float seconds) {
    switch (phase) {
    case Phase::update:
        invoke_all<&Plugin::on_update>(plugins_.list(phase), "on_update", seconds);
        break;
    case Phase::fixed_update:
        input_.begin_fixed_step();
        invoke_all<&Plugin::on_fixed_update>(plugins_.list(phase), "on_fixed_update", seconds);
        input_.end_fixed_step();
        break;
    case Phase::late_update:
        invoke_all<&Plugin::on_late_update>(plugins_.list(phase), "on_late_update", seconds);
        break;
    }
    start_pending();
}

void LiveWorld::end_frame() {
    ++frame_;
    input_.end_frame();
    collect();
}

bool LiveWorld::has_updates() const {
    return std::ranges::any_of(std::array{Phase::update, Phase::fixed_update, Phase::late_update},
                               [this](Phase phase) { return !plugins_.list(phase).empty(); });
}

/// Keeps what was changed while running. An attribute that was not follows the new code's default.
void LiveWorld::carry_values_over(Slot& slot) {
    if (!playing_ && slot.values) {
        return;  // In edit mode the document is the truth.
    }
    const Value loaded = overlay(plugins_.type_of(*slot.plugin).schema->value->initial, slot.values);
    for (const Member& attribute : live_values(*slot.plugin).members()) {
        if (attribute.value != loaded[attribute.name()]) {
            slot.values = with_member(slot.values, attribute.name(), attribute.value);
        }
    }
}

void LiveWorld::set_registry(std::shared_ptr<const Registry> registry) {
    TENON_ASSERT(callback_depth_ == 0);
    const auto outdated = [&](const Plugin* plugin) {
        const RegisteredType& type = plugins_.type_of(*plugin);
        const RegisteredType* successor = registry->find(type.code.key);
        return successor == nullptr || !successor->same_code_as(type);
    };
    std::vector<Plugin*> plugins;
    do {  // on_detach may add more
        const Batch batch{*this};
        plugins.clear();
        for (const EntityRecord* record : all_records()) {
            append_plugins(*record, plugins);
        }
        std::erase_if(plugins, [&](const Plugin* plugin) {
            return !PluginState::has(*plugin, attached) || !outdated(plugin);
        });
        detach(plugins);
    } while (!plugins.empty());

    for (EntityRecord* record : all_records()) {
        for (Slot& slot : record->slots) {
            if (slot.plugin != nullptr && outdated(slot.plugin)) {
                carry_values_over(slot);
                unbind(*record, slot);
            }
        }
    }
    collect();

    registry_ = std::move(registry);
    plugins_.use(registry_);
    for (EntityRecord* record : all_records()) {
        for (Slot& slot : record->slots) {
            if (slot.plugin == nullptr) {
                adopt_names(*record, slot, registry_->schema());
                if (bind(*record, slot); slot.plugin != nullptr) {
                    plugins.push_back(slot.plugin);
                }
            }
        }
    }
    for (Plugin* plugin : plugins) {
        load_values(*plugin, PluginState::record(*plugin).slot(plugins_.type_of(*plugin).code.key)->values);
    }
    ++structure_revision_;
    attach(plugins);
}

}  // namespace tenon
