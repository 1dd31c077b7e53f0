// A world's plugin instances: adding and removing them, and the order of their lifecycle.
#include "base/text.hpp"
#include "world/generated_geometry.hpp"
#include "world/live_world.hpp"
#include "world/types/value_archive.hpp"

#include <algorithm>

namespace tenon {
namespace {

// What counts as on_start callbacks that create each other without end: that many generations, or that many
// entities from the second generation on. One on_start may create any number.
constexpr int most_start_rounds = 1000;
constexpr std::size_t most_start_descendants = 1'000'000;

/// Clears the flag, and tells whether it was set.
bool take_flag(Plugin& plugin, PluginState::Flag flag) {
    const bool was_set = PluginState::has(plugin, flag);
    PluginState::set(plugin, flag, false);
    return was_set;
}

}  // namespace

Slot& LiveWorld::add_slot(EntityRecord& record, Value type, Value values, bool is_kind) {
    const RegisteredType* registered = registry_->find(type.text());
    return add_slot(record, {.type = std::move(type), .values = std::move(values), .is_kind = is_kind},
                    registered);
}

Slot& LiveWorld::add_slot(EntityRecord& record, Slot slot, const RegisteredType* type) {
    Slot& added = record.slots.add(std::move(slot), slot_memory_);
    bind(record, added, type);
    ++structure_revision_;
    return added;
}

void LiveWorld::add_from_code(EntityRecord& record, const RegisteredType& type) {
    const Entity entity = record.handle();
    if (Plugin* plugin = add_slot(record, {.type = type.name, .is_kind = type.code.is_kind}, &type).plugin) {
        const Batch nothing_starts{*this};
        attach({&plugin, 1});
        if (type.code.is_kind) {
            tell_created(entity);
        }
    }
    start_pending();
}

void LiveWorld::remove_slot(EntityRecord& record, std::string_view type) {
    const bool had_geometry = generated_model(record) != nullptr;
    Plugin* plugin = record.slot(type) != nullptr ? record.slot(type)->plugin : nullptr;
    if (plugin != nullptr) {
        detach({&plugin, 1});
    }
    if (Slot* slot = record.slot(type);
        slot != nullptr && slot->plugin == plugin) {  // unless on_detach did it
        unbind(record, *slot);
        record.slots.erase(*slot);
        ++structure_revision_;
    }
    if (had_geometry) {
        match_renderer_to_geometry(record);
    }
}

void LiveWorld::unbind(EntityRecord& record, Slot& slot) {
    if (slot.plugin != nullptr) {
        Plugin& plugin = *std::exchange(slot.plugin, nullptr);
        plugins_.retire(plugin);
        if (record.watchers != 0) {
            feeds_.edited(record, feeds_watching(plugin));
            refresh_watchers(record);
        }
    }
}

void LiveWorld::will_change(const Plugin& plugin) {
    EntityRecord& record = PluginState::record(plugin);
    will_change(record);
    if (record.watchers != 0) {
        feeds_.edited(record, feeds_watching(plugin));
    }
}

void LiveWorld::set_enabled(Plugin& plugin, bool enabled) {
    if (PluginState::has(plugin, PluginState::switched_off) != enabled) {
        return;
    }
    EntityRecord& record = PluginState::record(plugin);
    PluginState::set(plugin, PluginState::switched_off, !enabled);
    if (!enabled) {
        plugins_.set_running(plugin, false);
    }
    feeds_.edited(record, record.watchers);
    pending_starts_.push_back(record.handle());
    start_pending();
}

void LiveWorld::load_values(Plugin& plugin, const Value& values) {
    EntityRecord& record = PluginState::record(plugin);
    const PluginType& type = plugins_.type_of(plugin).code;
    ValueLoader loader{values, handle(*record.scene)};
    call_each(std::array{&plugin}, "serialize", [&](std::size_t) { type.serialize(plugin, loader); });
    if (record.watchers != 0) {
        feeds_.edited(record, feeds_watching(plugin));
    }
    if (const Value& flag = values[enabled_key];
        flag && plugins_.type_of(plugin).schema->value->has_enabled_flag) {
        set_enabled(plugin, flag.as_bool() != false);
    }
}

Value LiveWorld::live_values(Plugin& plugin) {
    ValueSaver saver;
    const PluginType& type = plugins_.type_of(plugin).code;
    call_each(std::array{&plugin}, "serialize", [&](std::size_t) { type.serialize(plugin, saver); });
    return with_enabled_flag(saver.finish(), plugin, plugins_.type_of(plugin));
}

void LiveWorld::attach(std::span<Plugin* const> plugins) {
    for (Plugin* plugin : plugins) {
        EntityRecord& record = PluginState::record(*plugin);
        if (PluginState::has(*plugin, PluginState::retired) || record.dying) {
            continue;
        }
        count_work();
        const RegisteredType& type = plugins_.type_of(*plugin);
        if (runs(type) && (pending_starts_.empty() || pending_starts_.back() != record.handle())) {
            pending_starts_.push_back(record.handle());
        }
        PluginState::set(*plugin, PluginState::attached);
        if (type.code.attaches) {
            invoke(*plugin, "on_attach", &Plugin::on_attach);
        }
        PluginState::set(*plugin, PluginState::reloading, false);
    }
    start_pending();
}

void LiveWorld::detach(std::span<Plugin* const> plugins) {
    for (Plugin* plugin : plugins) {
        count_work();
        plugins_.set_running(*plugin, false);
        if (take_flag(*plugin, PluginState::told_enabled)) {
            invoke(*plugin, "on_disable", &Plugin::on_disable);
        }
        if (take_flag(*plugin, PluginState::started)) {
            invoke(*plugin, "on_stop", &Plugin::on_stop);
        }
    }
    for (Plugin* plugin : plugins) {
        count_work();
        if (take_flag(*plugin, PluginState::attached)) {
            invoke(*plugin, "on_detach", &Plugin::on_detach);
            detached.notify(*plugin);
        }
        if (take_flag(*plugin, PluginState::subscribes)) {
            scheduler_.end_all_of(*plugin);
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
    std::size_t descendants = 0;  // Started by what was itself started by an on_start, and so on.
    for (int round = 0; callback_depth_ == 0 && !pending_starts_.empty(); ++round) {
        descendants += round > 1 ? pending_starts_.size() : 0;
        const Batch batch{*this};
        for (const Entity& entity : std::exchange(pending_starts_, {})) {
            count_work();
            plugins.clear();
            if (const EntityRecord* record = EntityRecord::of(entity)) {
                append_plugins(*record, plugins);
            }
            for (Plugin* plugin : plugins) {
                const std::size_t waiting = pending_starts_.size();
                tell_if_disabled(*plugin);
                start_if_due(*plugin);
                if (round > 0 && pending_starts_.size() > waiting &&
                    (round >= most_start_rounds ||
                     descendants + pending_starts_.size() > most_start_descendants)) {
                    stop_runaway_starts(*plugin);
                    return;
                }
            }
        }
        plugins_.restore_order();
    }
}

void LiveWorld::stop_runaway_starts(const Plugin& culprit) {
    pending_starts_.clear();
    plugins_.restore_order();
    report(Severity::error, culprit.entity(),
           concat(plugins_.type_of(culprit).schema->name,
                  " creates or loads something in on_start that does the same, without end; the rest is not "
                  "started, and the game ends"));
    quit();
}

void LiveWorld::tell_if_disabled(Plugin& plugin) {
    if (!PluginState::is_on(plugin) && take_flag(plugin, PluginState::told_enabled)) {
        invoke(plugin, "on_disable", &Plugin::on_disable);
    }
}

void LiveWorld::start_if_due(Plugin& plugin) {
    const RegisteredType& type = plugins_.type_of(plugin);
    if (!PluginState::has(plugin, PluginState::attached) || PluginState::has(plugin, PluginState::faulted) ||
        !PluginState::is_on(plugin) || !runs(type)) {
        return;
    }
    plugins_.set_running(plugin, true);
    if (!PluginState::has(plugin, PluginState::started)) {
        PluginState::set(plugin, PluginState::started);
        PluginState::set(plugin, PluginState::reloading, take_flag(plugin, PluginState::resumes));
        if (type.code.starts) {
            invoke(plugin, "on_start", &Plugin::on_start);
        }
        PluginState::set(plugin, PluginState::reloading, false);
    }
    if (type.code.enables && PluginState::is_live(plugin) &&
        !PluginState::has(plugin, PluginState::told_enabled)) {
        PluginState::set(plugin, PluginState::told_enabled);
        invoke(plugin, "on_enable", &Plugin::on_enable);
    }
}

void LiveWorld::tell_editor_changed(Plugin& plugin, std::string_view attribute) {
    if (!playing_ && PluginState::has(plugin, PluginState::attached)) {
        will_change(PluginState::record(plugin));
        call(plugin, "on_editor_changed", [&] { plugin.on_editor_changed(attribute); });
    }
}

void LiveWorld::tell_created(Entity entity) {
    EntityRecord* record = EntityRecord::of(entity);
    if (EntityPlugin* kind = record != nullptr ? record->kind() : nullptr) {
        will_change(*record);
        call(*kind, "on_create", [kind] { kind->on_create(); });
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

void LiveWorld::set_time_scale(float scale) {
    time_scale_ = std::fmin(std::fmax(scale, 0.0F), 100.0F);
}

void LiveWorld::begin_frame(float seconds, float real_seconds) {
    time_ += seconds;
    real_time_ += real_frame_seconds_ = real_seconds;
    debug_.age(seconds);
}

void LiveWorld::end_frame() {
    ++frame_;
    input_.end_frame();
    collect();
}

bool LiveWorld::has_updates() const {
    return scheduler_.has_timers() ||
           std::ranges::any_of(std::array{Phase::update, Phase::fixed_update, Phase::late_update},
                               [this](Phase phase) { return !plugins_.list(phase).empty(); });
}

}  // namespace tenon
