// The memory of plugin instances, and the lists from which each frame calls them.
//
// Instances of a type lie side by side in the order in which they were made, which is also the order in which
// they update. Removing one only flags it; collect() frees it once no callback can be using it.
#pragma once

#include "base/os/arena.hpp"
#include "world/entity_record.hpp"
#include "world/types/registry.hpp"

#include <memory>

namespace tenon {

/// The engine's view of the private part of a Plugin.
struct PluginState {
    enum Flag : std::uint16_t {
        attached = 1U << 0U,
        started = 1U << 1U,
        running = 1U << 2U,  ///< Gets updates.
        listed = 1U << 3U,   ///< Stands in the update lists, though perhaps no longer running.
        faulted = 1U << 4U,  ///< Threw or crashed, and gets no more callbacks.
        retired = 1U << 5U,
        reloading = 1U << 6U,  ///< A reload is the cause of the callback under way.
        resumes = 1U << 7U,  ///< It replaces one that had started, so a reload is the cause of its on_start.
        switched_off = 1U << 8U,  ///< Not enabled.
        told_enabled = 1U << 9U,  ///< Has had on_enable, and is owed on_disable.
        subscribes = 1U << 10U,   ///< Has had a timer or a listener.
        starting = 1U << 11U,     ///< One of the callbacks that a reload repeats is under way.
    };

    static bool has(const Plugin& plugin, Flag flag) { return (plugin.flags_ & flag) != 0; }
    static void set(Plugin& plugin, Flag flag, bool on = true) {
        plugin.flags_ = on ? plugin.flags_ | flag : plugin.flags_ & ~std::uint32_t{flag};
    }

    /// Whether it should be told of what happens in play.
    static bool is_live(const Plugin& plugin) { return has(plugin, started) && is_on(plugin); }
    static bool is_on(const Plugin& plugin) { return !has(plugin, switched_off) && record(plugin).awake; }

    static EntityRecord& record(const Plugin& plugin) {
        return static_cast<EntityRecord&>(*plugin.transform_);
    }
    static std::uint32_t pool(const Plugin& plugin) { return plugin.type_index_; }

    static std::shared_ptr<const Model>& geometry(EntityPlugin& kind) { return kind.geometry_; }

    static void bind(Plugin& plugin, EntityRecord& record, std::uint32_t pool) {
        plugin.transform_ = &record;
        plugin.type_index_ = pool;
    }
};

/// Callbacks may add and remove slots, so whoever makes them goes by such a list instead.
inline void append_plugins(const EntityRecord& record, std::vector<Plugin*>& plugins) {
    for (const Slot& slot : record.slots) {
        if (slot.plugin != nullptr) {
            plugins.push_back(slot.plugin);
        }
    }
}

// The `enabled` flag stands among an instance's values while it is off. Loading it calls nothing.
void load_enabled_flag(Plugin& plugin, const RegisteredType& type, const Value& values);
[[nodiscard]] Value with_enabled_flag(const Value& values, const Plugin& plugin, const RegisteredType& type);

/// The entity's T, unless that is not enabled.
template <class T>
const T* read_enabled(const Entity& entity) {
    const T* component = entity.read<T>();
    return component != nullptr && !PluginState::has(*component, PluginState::switched_off) ? component
                                                                                            : nullptr;
}

template <class T>
bool has_enabled(const Entity& entity) {
    return read_enabled<T>(entity) != nullptr;
}

enum class Phase : std::uint8_t { update, fixed_update, late_update };

class PluginStore {
public:
    PluginStore() = default;
    PluginStore(const PluginStore&) = delete;
    PluginStore& operator=(const PluginStore&) = delete;
    ~PluginStore();

    /// Instances made from now on are of this registry's types. Those whose code it shares carry on.
    void use(std::shared_ptr<const Registry> registry);

    /// Lets an exception from the constructor pass.
    Plugin& create(const RegisteredType& type, EntityRecord& record);
    void retire(Plugin& plugin);

    /// Puts the plugin at the end of its update lists, unless it is still in them; or stops its updates.
    void set_running(Plugin& plugin, bool running);

    /// Puts back among its entity's others each that began to run after later ones. Not during a callback.
    void restore_order();

    /// For a reload: orders the lists as `former` were, with each successor where the one that it follows
    /// was.
    using Lists = std::array<std::vector<Plugin*>, 3>;
    [[nodiscard]] const Lists& lists() const { return lists_; }
    void order_as(const Lists& former, const entt::dense_map<const Plugin*, const Plugin*>& predecessors);

    /// Drops from the lists what no longer runs, and frees what is retired, once `destroy` has run their
    /// destructors. Not during a callback.
    void collect(const std::function<void(std::span<Plugin* const>)>& destroy);

    [[nodiscard]] const RegisteredType& type_of(const Plugin& plugin) const {
        return *pools_[PluginState::pool(plugin)]->type;
    }

    /// Both may grow during a callback, and hold entries that are retired or not running.
    [[nodiscard]] const std::vector<Plugin*>& instances(TypeKey key) const;
    [[nodiscard]] const std::vector<Plugin*>& list(Phase phase) const {
        return lists_[std::to_underlying(phase)];
    }

private:
    struct Pool {
        std::shared_ptr<const Registry> registry;  // keeps `type` alive
        const RegisteredType* type = nullptr;
        os::Arena memory;
        std::vector<void*> free;
        std::vector<Plugin*> instances;
        bool has_retired = false;
    };

    std::shared_ptr<const Registry> registry_;
    std::vector<std::unique_ptr<Pool>> pools_;
    entt::dense_map<TypeKey, std::uint32_t> current_pool_;
    Lists lists_;
    std::vector<const EntityRecord*> disordered_;
    std::vector<Plugin*> stopped_;
    std::vector<Plugin*> retired_;
};

}  // namespace tenon
