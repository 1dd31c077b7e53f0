#include "world/systems/systems.hpp"

#include "world/types/system_order.hpp"
#include "world/types/value_archive.hpp"

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

struct PhaseCallback {
    std::string_view name;
    void (SystemPlugin::*member)(float);
};

/// In the order of FramePhase.
constexpr std::array<PhaseCallback, frame_phase_count> phase_callbacks{{
    {"on_begin_frame", &SystemPlugin::on_begin_frame},
    {"on_begin_step", &SystemPlugin::on_begin_step},
    {"on_fixed_update", &SystemPlugin::on_fixed_update},
    {"on_simulate", &SystemPlugin::on_simulate},
    {"on_update", &SystemPlugin::on_update},
    {"on_animate", &SystemPlugin::on_animate},
    {"on_late_update", &SystemPlugin::on_late_update},
    {"on_end_frame", &SystemPlugin::on_end_frame},
}};

bool is_running(const SystemInstance& system) {
    return PluginState::is_live(*system.plugin) && !PluginState::has(*system.plugin, PluginState::faulted);
}

bool may_draw(const SystemInstance& system) {
    return is_running(system) || (system.type->hints.draws_in_edit_mode && system.plugin->enabled());
}

}  // namespace

Systems::Systems(SceneGraph& graph, PluginStore& store, PluginCalls& calls, Lifecycle& lifecycle,
                 Services& services)
    : graph_(&graph), store_(&store), calls_(&calls), lifecycle_(&lifecycle), services_(&services) {
    lifecycle.set_observer(this);
}

template <class Code>
void Systems::call(const SystemInstance& system, std::string_view callback, const Code& code) const {
    if (system.type->type.built_in) {
        const CallbackScope scope{*calls_};
        code();
    } else {
        calls_->call(*system.plugin, callback, code);
    }
}

template <class Code>
void Systems::call_timed(const SystemInstance& system, std::string_view callback, const Code& code) const {
    const TimedZone zone{system.type->type.schema->display_name, ZoneKind::system};
    call(system, callback, code);
}

void Systems::load_values(Plugin& plugin, const Value& values) {
    ValueLoader loader{values, {}};
    calls_->call(plugin, "serialize", [&] { store_->type_of(plugin).code.serialize(plugin, loader); });
}

void Systems::set_settings(Value settings) {
    const Value former = std::exchange(settings_, std::move(settings));
    for (const SystemInstance& system : instances_) {
        const Value& values = settings_of(*system.type);
        const ValueSchema& schema = *system.type->type.schema->value;
        for (const AttributeSchema& attribute : schema.attributes) {
            const std::string& name = attribute.name;
            if (former[system.type->name()][name] == values[name]) {
                continue;
            }
            load_values(*system.plugin, make_object({{name, schema.initial[name]}}));
            load_values(*system.plugin, make_object({{name, values[name]}}));
            lifecycle_->notify_editor_changed(*system.plugin, name);
        }
    }
}

void Systems::create_all() {
    if (!std::exchange(exist_, true)) {
        const CallbackScope nothing_starts{*calls_};
        lifecycle_->attach(construct_missing());
    }
}

std::vector<Plugin*> Systems::construct_missing() {
    std::vector<Plugin*> made;
    const std::vector<SystemInstance> kept = std::exchange(instances_, {});
    for (const RegisteredSystem* type : order_systems(store_->registry()->systems()).sequence) {
        if (type == nullptr) {
            before_components_ = instances_.size();
            continue;
        }
        if (is_preview_ && !type->type.built_in && !type->hints.draws_in_previews) {
            continue;
        }
        const TypeKey key = type->type.code.key;
        const auto existing = std::ranges::find_if(
            kept, [&](const SystemInstance& each) { return store_->type_of(*each.plugin).code.key == key; });
        if (existing != kept.end()) {
            instances_.push_back({.type = type, .plugin = existing->plugin});
        } else if (Plugin* plugin = calls_->construct(type->type, graph_->system_host())) {
            instances_.push_back({.type = type, .plugin = static_cast<SystemPlugin*>(plugin)});
            services_->install(key, dynamic_cast<void*>(plugin), plugin);
            load_values(*plugin, settings_of(*type));
            made.push_back(plugin);
        }
    }
    // The built-in systems attach first, so that the others can use their services.
    std::ranges::stable_partition(made,
                                  [this](const Plugin* each) { return store_->type_of(*each).built_in; });
    return made;
}

void Systems::start_first() {
    if (have_stopped_) {
        return;
    }
    const CallbackScope scope{*calls_};
    for (const SystemInstance& system : instances_) {
        lifecycle_->start_if_due(*system.plugin);
    }
}

void Systems::run(FramePhase phase, float seconds) {
    const TimedZone zone{phase_callbacks[std::to_underlying(phase)].name};
    const auto run_each = [&](std::span<const SystemInstance> systems) {
        for (const SystemInstance& system : systems) {
            if (system.type->phases[std::to_underlying(phase)]) {
                run_one(system, phase, seconds);
            }
        }
    };
    run_each(std::span{instances_}.first(before_components_));
    calls_->run_updates(phase, seconds);
    lifecycle_->start_pending();
    run_each(std::span{instances_}.subspan(before_components_));
}

void Systems::run_one(const SystemInstance& system, FramePhase phase, float seconds) {
    if (!is_running(system)) {
        return;
    }
    const PhaseCallback& callback = phase_callbacks[std::to_underlying(phase)];
    call_timed(system, callback.name, [&] { (system.plugin->*callback.member)(seconds); });
    lifecycle_->start_pending();
}

void Systems::draw(OverlayCanvas& canvas) {
    for (const SystemInstance& system : std::views::filter(instances_, may_draw)) {
        if (system.type->draws) {
            call_timed(system, "on_draw", [&] { system.plugin->on_draw(canvas); });
        }
    }
}

void Systems::render(SceneCanvas& canvas) {
    for (const SystemInstance& system : std::views::filter(instances_, may_draw)) {
        if (system.type->renders) {
            call_timed(system, "on_render", [&] { system.plugin->on_render(canvas); });
        }
    }
}

std::vector<StatisticsLine> Systems::statistics_of(const SystemInstance& system) const {
    std::vector<StatisticsLine> lines;
    if (is_running(system)) {
        call(system, "on_statistics", [&] { system.plugin->on_statistics(lines); });
    }
    return lines;
}

bool Systems::any_running() const {
    return std::ranges::any_of(instances_, [](const SystemInstance& system) {
        const bool will_run = system.type->type.schema->runs_in_edit_mode && system.plugin->enabled() &&
                              !PluginState::has(*system.plugin, PluginState::faulted);
        return (will_run || is_running(system)) && std::ranges::contains(system.type->phases, true);
    });
}

void Systems::stop_if(const std::function<bool(const SystemInstance&)>& chosen) {
    have_stopped_ = true;
    const CallbackScope scope{*calls_};
    for (const SystemInstance& system : std::views::reverse(instances_)) {
        if (chosen(system)) {
            lifecycle_->stop(std::array<Plugin*, 1>{system.plugin});
        }
    }
}

void Systems::remove_if(const std::function<bool(const SystemInstance&)>& chosen,
                        const std::function<void(const SystemInstance&)>& after_detaching) {
    const CallbackScope scope{*calls_};
    std::vector<SystemInstance> leaving{std::from_range,
                                        instances_ | std::views::reverse | std::views::filter(chosen)};
    // Remove the built-in systems last, whatever the frame order, because the project's systems may use them.
    std::ranges::stable_partition(leaving, [](const auto& system) { return !system.type->type.built_in; });
    for (const SystemInstance& system : leaving) {
        lifecycle_->detach(std::array<Plugin*, 1>{system.plugin});
        if (after_detaching) {
            after_detaching(system);
        }
        services_->remove_all_of(*system.plugin);
        store_->retire(*system.plugin);
        std::erase_if(instances_, [&](const SystemInstance& each) { return each.plugin == system.plugin; });
    }
    before_components_ = std::min(before_components_, instances_.size());
}

SystemPlugin* Systems::find(std::string_view name) const {
    const auto found = std::ranges::find_if(
        instances_, [name](const SystemInstance& system) { return system.type->name() == name; });
    return found != instances_.end() ? found->plugin : nullptr;
}

void Systems::detached(Plugin& plugin) {
    for (const SystemInstance& system : instances_) {
        if (system.type->hears_detaching && PluginState::has(*system.plugin, PluginState::attached)) {
            call(system, "on_plugin_detached", [&] { system.plugin->on_plugin_detached(plugin); });
        }
    }
}

}  // namespace tenon
