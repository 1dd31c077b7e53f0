// Implements the public Plugin, SystemPlugin and PluginAccess classes.
#include "world/live_world.hpp"
#include "world/scheduling/scheduler.hpp"

#include <tenon/editor_menu.hpp>
#include <tenon/plugin_access.hpp>
#include <tenon/scripting.hpp>
#include <tenon/text.hpp>

#include <stdexcept>

namespace tenon {
namespace {

LiveWorld& world_of(const Plugin& plugin) {
    return LiveWorld::of(plugin.world());
}

void report(const Plugin& plugin, Severity severity, std::string_view message) {
    LiveWorld& world = world_of(plugin);
    world.calls().report(severity, plugin.entity(),
                         concat(world.plugins().type_of(plugin).schema->name, ": ", message));
}

/// In edit mode, what such work changes later would be in no undo step and in no file.
bool may_start_work(const Plugin& plugin) {
    LiveWorld& world = world_of(plugin);
    if (world.playing() || world.plugins().type_of(plugin).schema->runs_in_edit_mode) {
        return true;
    }
    if (!PluginState::has(plugin, PluginState::starting)) {  // on_attach runs in both modes.
        report(plugin, Severity::warning,
               "tasks, tweens and named timers run only during play; press Play to try this");
    }
    return false;
}

}  // namespace

bool Plugin::enabled() const {
    return !PluginState::has(*this, PluginState::switched_off);
}

void Plugin::set_enabled(bool enabled) {
    world_of(*this).changes().will_change(PluginState::record(*this));
    world_of(*this).lifecycle().set_enabled(*this, enabled);
}

Subscription Plugin::after(float seconds, std::function<void()> function, Timing timing) {
    return world_of(*this).scheduler().timers().start(
        *this, {.clock = seconds_of(timing), .delay = seconds, .function = std::move(function)});
}

Subscription Plugin::every(float seconds, std::function<void()> function, Timing timing) {
    return world_of(*this).scheduler().timers().start(
        *this,
        {.clock = seconds_of(timing), .delay = seconds, .period = seconds, .function = std::move(function)});
}

Subscription Plugin::listen_to(std::string_view event, const std::type_info* cpp_type, EventHandler handler) {
    return world_of(*this).scheduler().listeners().start(
        *this, {std::string{event}, cpp_type}, [handler = std::move(handler)](const AnyEvent& heard) {
            handler(heard);
            return false;
        });
}

Subscription Plugin::start(Wait work) {
    if (!may_start_work(*this)) {
        return {};
    }
    LiveWorld& world = world_of(*this);
    const Subscription started = world.scheduler().tasks().start(*this, std::move(work), nullptr).id;
    world.lifecycle().start_pending();
    return started;
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes what the instance does
void Plugin::cancel(Subscription subscription) {
    Activities& activities = world_of(*this).scheduler().activities();
    if (Activity* activity = activities.find(subscription);
        activity != nullptr && &activity->owner() == this) {
        activities.cancel(*activity);
    }
}

bool Plugin::is_running(Subscription subscription) const {
    return world_of(*this).scheduler().activities().find(subscription) != nullptr;
}

bool Plugin::start_timer_with(std::string_view name, float seconds, const TimerOptions& options,
                              std::span<const detail::TypedValue> arguments) {
    if (!may_start_work(*this)) {
        return false;
    }
    try {
        world_of(*this).scheduler().named_timers().start(
            *this, {std::string{name}, seconds, options, save_arguments(arguments, neutral_scene(*this))});
    } catch (const CallError& error) {
        log_error(concat("cannot start the timer ", quote(name), ": ", error.what()));
        return false;
    }
    return true;
}

void Reflection::start_timer(Plugin& plugin, std::string_view name, float seconds,
                             const TimerOptions& options, const FunctionType* function,
                             FunctionCall* arguments) {
    if (!may_start_work(plugin)) {
        return;
    }
    world_of(plugin).scheduler().named_timers().start(
        plugin, {std::string{name}, seconds, options,
                 function != nullptr ? save_arguments(*function, *arguments, neutral_scene(plugin))
                                     : SavedArguments{}});
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes what the instance does
void Plugin::stop_timer(std::string_view name) {
    world_of(*this).scheduler().named_timers().stop(*this, name);
}

std::optional<float> Plugin::timer_seconds_left(std::string_view name) const {
    return world_of(*this).scheduler().named_timers().seconds_left(*this, name).transform([](double seconds) {
        return static_cast<float>(seconds);
    });
}

bool Plugin::reloading() const {
    return PluginState::has(*this, PluginState::reloading);
}

bool Plugin::restoring() const {
    return reloading() && PluginState::has(*this, PluginState::restored);
}

Entity Plugin::entity() const {
    return transform_ != nullptr ? PluginState::record(*this).handle() : Entity{};
}

World& Plugin::world() const {
    if (transform_ == nullptr) {
        throw std::logic_error{"a plugin has no world until on_attach; move this out of the constructor"};
    }
    return *PluginState::record(*this).scene->world;
}

void Plugin::log_info(std::string_view message) const {
    report(*this, Severity::info, message);
}

void Plugin::log_warning(std::string_view message) const {
    report(*this, Severity::warning, message);
}

void Plugin::log_error(std::string_view message) const {
    report(*this, Severity::error, message);
}

void SystemPlugin::provide_service(TypeKey key, void* implementation) {
    world_of(*this).services().install(key, implementation, this);
}

std::vector<Plugin*> PluginAccess::plugins_of(Entity entity) {
    std::vector<Plugin*> found;
    if (const EntityRecord* record = EntityRecord::of(entity)) {
        append_plugins(*record, found);
    }
    return found;
}

const PluginType& PluginAccess::type_of(const Plugin& plugin) {
    return world_of(plugin).plugins().type_of(plugin).code;
}

bool PluginAccess::is_attached(const Plugin& plugin) {
    return PluginState::has(plugin, PluginState::attached);
}

bool PluginAccess::has_started(const Plugin& plugin) {
    return PluginState::has(plugin, PluginState::started);
}

bool PluginAccess::is_active(const Plugin& plugin) {
    return PluginState::is_on(plugin);
}

bool PluginAccess::call(Plugin& plugin, std::string_view callback, const std::function<void()>& code) {
    return world_of(plugin).calls().call(plugin, callback, code);
}

void log_message(const World& world, const Diagnostic& diagnostic) {
    LiveWorld::of(world).log().report(diagnostic);
}

void log_message(const World& world, Severity severity, Entity entity, std::string_view message) {
    LiveWorld::of(world).calls().report(severity, entity, message);
}

// This is defined here instead of with the menus, because plugins link only against libtenon.
Editor& EditorMenuPlugin::editor() const {
    if (editor_ == nullptr) {
        throw std::logic_error{"a menu has no editor until add_items; move this out of the constructor"};
    }
    return *editor_;
}

}  // namespace tenon
