// Calling plugins from a system.
#pragma once

#include <tenon/registration.hpp>

#include <functional>
#include <string_view>
#include <vector>

namespace tenon {

/// Lets a system call components whose types it does not know. For example, physics uses it to call
/// on_contact_began.
class PluginAccess {
public:
    /// Returns the entity's kind and components, in order. Unlike Entity::get_all(), it does not mark them as
    /// changed.
    [[nodiscard]] static std::vector<Plugin*> plugins_of(Entity entity);

    /// Returns information about the plugin's class, such as which callbacks it overrides. The strings in the
    /// result are empty.
    [[nodiscard]] static const PluginType& type_of(const Plugin& plugin);

    /// Returns true from the plugin's on_attach until its on_detach.
    [[nodiscard]] static bool is_attached(const Plugin& plugin);

    /// Returns true from the plugin's on_start until its on_stop.
    [[nodiscard]] static bool has_started(const Plugin& plugin);

    /// Returns true if the plugin is enabled and its entity is active in the hierarchy.
    [[nodiscard]] static bool is_active(const Plugin& plugin);

    /// Runs `code` on the plugin's behalf. If `code` throws or crashes, the console names the plugin and
    /// `callback`, the plugin is disabled instead of the caller, and the result is false. If the plugin was
    /// already disabled or removed, `code` does not run, and the result is also false.
    static bool call(Plugin& plugin, std::string_view callback, const std::function<void()>& code);
};

}  // namespace tenon
