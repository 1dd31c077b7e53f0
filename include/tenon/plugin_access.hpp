// For a system that calls components of types it does not know, as physics calls on_contact_began.
#pragma once

#include <tenon/registration.hpp>

#include <functional>
#include <string_view>
#include <vector>

namespace tenon {

class PluginAccess {
public:
    /// The entity's kind and components, in order. Unlike Entity::get_all(), it marks none as changed.
    [[nodiscard]] static std::vector<Plugin*> plugins_of(Entity entity);

    /// Which callbacks its class overrides, among other things. The strings in it are empty.
    [[nodiscard]] static const PluginType& type_of(const Plugin& plugin);

    /// True from its on_attach until its on_detach.
    [[nodiscard]] static bool is_attached(const Plugin& plugin);

    /// True from its on_start until its on_stop.
    [[nodiscard]] static bool has_started(const Plugin& plugin);

    /// Whether it is enabled and its entity is active in the hierarchy.
    [[nodiscard]] static bool is_active(const Plugin& plugin);

    /// Runs `code` on the plugin's behalf. If that throws or crashes, the console names the plugin and
    /// `callback`, and the plugin is disabled instead of the caller. Returns false then, and also for a
    /// plugin that was disabled or removed before, for which `code` does not run.
    static bool call(Plugin& plugin, std::string_view callback, const std::function<void()>& code);
};

}  // namespace tenon
