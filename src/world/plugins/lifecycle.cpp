#include "world/plugins/lifecycle.hpp"

#include "world/scheduling/scheduler.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

// These limits detect on_start callbacks that create each other endlessly. The first limits the generations,
// and the second limits the entities from the second generation on. A single on_start may create any number.
constexpr int most_start_rounds = 1000;
constexpr std::size_t most_start_descendants = 1'000'000;

}  // namespace

void Lifecycle::attach(std::span<Plugin* const> plugins) {
    for (Plugin* plugin : plugins) {
        EntityRecord& record = PluginState::record(*plugin);
        const RegisteredType& type = store_->type_of(*plugin);
        if (PluginState::has(*plugin, PluginState::retired) || (record.dying && !type.is_system)) {
            continue;
        }
        graph_->pulse().count();
        if (runs(type) && !type.is_system &&
            (pending_starts_.empty() || pending_starts_.back() != record.handle())) {
            pending_starts_.push_back(record.handle());
        }
        PluginState::set(*plugin, PluginState::attached);
        if (type.code.attaches) {
            calls_->call_lifecycle(*plugin, "on_attach", &Plugin::on_attach);
        }
        PluginState::set(*plugin, PluginState::reloading, false);
    }
    start_pending();
}

void Lifecycle::stop(std::span<Plugin* const> plugins) {
    for (Plugin* plugin : plugins) {
        graph_->pulse().count();
        store_->set_running(*plugin, false);
        if (PluginState::take(*plugin, PluginState::enable_called)) {
            calls_->call_lifecycle(*plugin, "on_disable", &Plugin::on_disable);
        }
        if (PluginState::take(*plugin, PluginState::started) && store_->type_of(*plugin).code.stops) {
            calls_->call_lifecycle(*plugin, "on_stop", &Plugin::on_stop);
        }
    }
}

void Lifecycle::detach(std::span<Plugin* const> plugins) {
    stop(plugins);
    for (Plugin* plugin : plugins) {
        graph_->pulse().count();
        if (PluginState::take(*plugin, PluginState::attached)) {
            if (store_->type_of(*plugin).code.detaches) {
                calls_->call_lifecycle(*plugin, "on_detach", &Plugin::on_detach);
            }
            if (observer_ != nullptr) {
                observer_->detached(*plugin);
            }
        }
        if (PluginState::take(*plugin, PluginState::subscribes)) {
            scheduler_->end_all_of(*plugin);
        }
    }
}

void Lifecycle::start_queued() {
    if (calls_->depth() > 0) {
        return;
    }
    std::vector<Plugin*>& plugins = starting_plugins_;
    std::size_t descendants = 0;  // Counts the entities from the second generation of on_start callbacks on.
    for (int round = 0; !pending_starts_.empty(); ++round) {
        descendants += round > 1 ? pending_starts_.size() : 0;
        const CallbackScope scope{*calls_};
        if (observer_ != nullptr) {
            observer_->start_first();
        }
        starting_.clear();
        starting_.swap(pending_starts_);
        for (const Entity& entity : starting_) {
            graph_->pulse().count();
            plugins.clear();
            if (const EntityRecord* record = EntityRecord::of(entity)) {
                append_plugins(*record, plugins);
            }
            for (Plugin* plugin : plugins) {
                const std::size_t waiting = pending_starts_.size();
                start_if_due(*plugin);
                if (round > 0 && pending_starts_.size() > waiting &&
                    (round >= most_start_rounds ||
                     descendants + pending_starts_.size() > most_start_descendants)) {
                    stop_runaway_starts(*plugin);
                    return;
                }
            }
        }
        store_->restore_order();
    }
    if (constexpr std::size_t largest_prefab = 1024; starting_.capacity() > largest_prefab) {
        starting_ = std::vector<Entity>{};
    }
}

void Lifecycle::stop_runaway_starts(const Plugin& culprit) {
    pending_starts_.clear();
    store_->restore_order();
    calls_->report(Severity::error, culprit.entity(),
                   concat(store_->type_of(culprit).schema->name,
                          " creates or loads something in on_start that does the same, in an infinite loop; "
                          "the remaining entities are not started, and the game quits"));
    clock_->has_quit = clock_->playing;
}

void Lifecycle::start_if_due(Plugin& plugin) {
    if (PluginState::has(plugin, PluginState::subscribes)) {
        scheduler_->activities().follow_state(plugin);
    }
    if (!PluginState::is_on(plugin) && PluginState::take(plugin, PluginState::enable_called)) {
        calls_->call_lifecycle(plugin, "on_disable", &Plugin::on_disable);
    }
    const RegisteredType& type = store_->type_of(plugin);
    if (!PluginState::has(plugin, PluginState::attached) || PluginState::has(plugin, PluginState::faulted) ||
        !PluginState::is_on(plugin) || !runs(type)) {
        return;
    }
    if (!type.is_system) {  // Systems have their own update order.
        store_->set_running(plugin, true);
    }
    if (!PluginState::has(plugin, PluginState::started)) {
        PluginState::set(plugin, PluginState::started);
        PluginState::set(plugin, PluginState::reloading, PluginState::take(plugin, PluginState::resumes));
        if (type.code.starts) {
            calls_->call_lifecycle(plugin, "on_start", &Plugin::on_start);
        }
        PluginState::set(plugin, PluginState::reloading, false);
        PluginState::set(plugin, PluginState::restored, false);
    }
    if (type.code.enables && PluginState::is_live(plugin) &&
        !PluginState::has(plugin, PluginState::enable_called)) {
        PluginState::set(plugin, PluginState::enable_called);
        calls_->call_lifecycle(plugin, "on_enable", &Plugin::on_enable);
    }
}

void Lifecycle::set_enabled(Plugin& plugin, bool enabled) {
    if (PluginState::has(plugin, PluginState::switched_off) != enabled) {
        return;
    }
    EntityRecord& record = PluginState::record(plugin);
    record.was_touched = true;
    PluginState::set(plugin, PluginState::switched_off, !enabled);
    if (!enabled) {
        store_->set_running(plugin, false);
    }
    graph_->feeds().edited(record, record.watchers);
    pending_starts_.push_back(record.handle());
    start_pending();
}

void Lifecycle::notify_editor_changed(Plugin& plugin, std::string_view attribute) {
    if (!clock_->playing && PluginState::has(plugin, PluginState::attached)) {
        changes_->will_change(PluginState::record(plugin));
        calls_->call(plugin, "on_editor_changed", [&] { plugin.on_editor_changed(attribute); });
    }
}

void Lifecycle::notify_created(Entity entity) {
    EntityRecord* record = EntityRecord::of(entity);
    if (EntityPlugin* kind = record != nullptr ? record->kind() : nullptr) {
        changes_->will_change(*record);
        calls_->call(*kind, "on_create", [kind] { kind->on_create(); });
    }
}

}  // namespace tenon
