// The memory of plugin instances, and the lists from which each frame calls them.
//
// Instances of a type lie side by side in the order in which they were made, which is also the order in which
// they update. Removing one only flags it; collect() frees it once no callback can be using it.
#pragma once

#include "base/os/arena.hpp"
#include "world/entities/plugin_state.hpp"
#include "world/types/registry.hpp"

#include <memory>

namespace tenon {

// The `enabled` flag stands among an instance's values while it is off. Loading it calls nothing.
void load_enabled_flag(Plugin& plugin, const RegisteredType& type, const Value& values);
[[nodiscard]] Value with_enabled_flag(const Value& values, const Plugin& plugin, const RegisteredType& type);

class PluginStore {
public:
    PluginStore() = default;
    PluginStore(const PluginStore&) = delete;
    PluginStore& operator=(const PluginStore&) = delete;
    ~PluginStore();

    /// Instances made from now on are of this registry's types. Those whose code it shares carry on.
    void use(std::shared_ptr<const Registry> registry);
    [[nodiscard]] const std::shared_ptr<const Registry>& registry() const { return registry_; }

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
    [[nodiscard]] const std::vector<Plugin*>& list(FramePhase phase) const;

    /// For a walk that leaves out the instances made during it: how many have been made of all types, and how
    /// many of a type's instances() are among the first `made` of those. No collect() may come in between.
    [[nodiscard]] std::uint64_t instances_made() const { return instances_made_; }
    [[nodiscard]] std::size_t count_among_first(TypeKey key, std::uint64_t made) const;

private:
    struct Pool {
        std::shared_ptr<const Registry> registry;  // keeps `type` alive
        const RegisteredType* type = nullptr;
        os::Arena memory;
        std::vector<void*> free;
        std::vector<Plugin*> instances;
        std::vector<std::uint64_t> recent;  // The place among all of each one made since collect().
        bool has_retired = false;
    };

    std::shared_ptr<const Registry> registry_;
    std::vector<std::unique_ptr<Pool>> pools_;
    entt::dense_map<TypeKey, std::uint32_t> current_pool_;
    std::uint64_t instances_made_ = 0;
    std::uint64_t made_until_collect_ = 0;
    Lists lists_;
    std::vector<const EntityRecord*> disordered_;
    std::vector<Plugin*> stopped_;
    std::vector<Plugin*> retired_;
};

}  // namespace tenon
