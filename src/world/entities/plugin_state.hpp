// Gives the engine access to the private members of a Plugin.
#pragma once

#include "world/entities/entity_record.hpp"

namespace tenon {

struct PluginState {
    enum Flag : std::uint16_t {
        attached = 1U << 0U,
        started = 1U << 1U,
        running = 1U << 2U,  ///< Gets updates.
        listed = 1U << 3U,   ///< Is in the update lists, but may no longer be running.
        faulted = 1U << 4U,  ///< Threw or crashed, and gets no more callbacks.
        retired = 1U << 5U,
        reloading = 1U << 6U,     ///< The current callback is caused by a hot reload.
        resumes = 1U << 7U,       ///< Replaces a started instance, so its on_start is caused by a hot reload.
        switched_off = 1U << 8U,  ///< Not enabled.
        enable_called = 1U << 9U,  ///< Has received on_enable, and must later receive on_disable.
        subscribes = 1U << 10U,    ///< Has started an Activity at some point.
        starting = 1U << 11U,      ///< Is inside one of the callbacks that a hot reload calls again.
        restored = 1U << 12U,      ///< Resumes from a saved game, and has not had its on_start yet.
        lent = 1U << 13U,          ///< Code has had write access to it, and may have kept the pointer.
    };

    static bool has(const Plugin& plugin, Flag flag) { return (plugin.flags_ & flag) != 0; }

    /// Clears the flag, and returns whether it was set.
    static bool take(Plugin& plugin, Flag flag) {
        const bool was_set = has(plugin, flag);
        set(plugin, flag, false);
        return was_set;
    }

    static void set(Plugin& plugin, Flag flag, bool on = true) {
        plugin.flags_ = on ? plugin.flags_ | flag : plugin.flags_ & ~std::uint32_t{flag};
    }

    /// Returns whether the plugin should receive gameplay callbacks.
    static bool is_live(const Plugin& plugin) { return has(plugin, started) && is_on(plugin); }
    static bool is_on(const Plugin& plugin) { return !has(plugin, switched_off) && record(plugin).awake; }

    static EntityRecord& record(const Plugin& plugin) {
        return static_cast<EntityRecord&>(*plugin.transform_);
    }
    static std::uint32_t pool(const Plugin& plugin) { return plugin.type_index_; }

    static void bind(Plugin& plugin, EntityRecord& record, std::uint32_t pool) {
        plugin.transform_ = &record;
        plugin.type_index_ = pool;
    }
};

/// Appends the entity's plugins. Callbacks may add and remove slots, so code that runs callbacks iterates
/// over this copy instead.
inline void append_plugins(const EntityRecord& record, std::vector<Plugin*>& plugins) {
    for (const Slot& slot : record.slots) {
        if (slot.plugin != nullptr) {
            plugins.push_back(slot.plugin);
        }
    }
}

}  // namespace tenon
