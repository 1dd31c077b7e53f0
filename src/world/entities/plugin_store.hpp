// Owns the memory of plugin instances, and the update lists that each frame uses to call them.
//
// Instances of a type are stored side by side in creation order, which is also their update order. Removing
// an instance only flags it. collect() frees it once no callback can still be using it.
#pragma once

#include "base/os/arena.hpp"
#include "world/entities/plugin_state.hpp"
#include "world/types/registry.hpp"

#include <memory>

namespace tenon {

// An instance's values contain the `enabled` flag only while it is false. Loading the flag runs no callback.
void load_enabled_flag(Plugin& plugin, const RegisteredType& type, const Value& values);
[[nodiscard]] Value with_enabled_flag(const Value& values, const Plugin& plugin, const RegisteredType& type);

class PluginStore {
public:
    PluginStore() = default;
    PluginStore(const PluginStore&) = delete;
    PluginStore& operator=(const PluginStore&) = delete;
    ~PluginStore();

    /// New instances will use this registry's types. Existing instances whose code is unchanged keep running.
    void use(std::shared_ptr<const Registry> registry);
    [[nodiscard]] const std::shared_ptr<const Registry>& registry() const { return registry_; }

    /// An exception from the constructor propagates to the caller.
    Plugin& create(const RegisteredType& type, EntityRecord& record);
    void retire(Plugin& plugin);

    /// If `running`, appends the plugin to its update lists, unless it is still in them. Otherwise stops its
    /// updates.
    void set_running(Plugin& plugin, bool running);

    /// Restores the slot order in the update lists, for each entity where a component began running after a
    /// later one. Do not call it during a callback.
    void restore_order();

    /// For hot reload: order_as() sorts the lists into the order of `former`, with each new instance in the
    /// place of the instance that it replaces.
    using Lists = std::array<std::vector<Plugin*>, 3>;
    [[nodiscard]] const Lists& lists() const { return lists_; }
    void order_as(const Lists& former, const entt::dense_map<const Plugin*, const Plugin*>& predecessors);

    /// Returns a number that changes whenever the update lists or their types do.
    [[nodiscard]] std::uint64_t lists_revision() const { return lists_revision_; }

    /// Removes stopped instances from the lists. Frees retired instances, after `destroy` has run their
    /// destructors. Do not call it during a callback.
    void collect(const std::function<void(std::span<Plugin* const>)>& destroy);

    [[nodiscard]] const RegisteredType& type_of(const Plugin& plugin) const {
        return *pools_[PluginState::pool(plugin)]->type;
    }

    /// Returns the instance of which the object at that address is a member, or null.
    [[nodiscard]] const Plugin* instance_holding(const void* address) const;

    /// Both lists may grow during a callback, and may hold entries that are retired or not running.
    [[nodiscard]] const std::vector<Plugin*>& instances(TypeKey key) const;
    [[nodiscard]] const std::vector<Plugin*>& list(FramePhase phase) const;

    /// These let an iteration skip the instances that are created during it. instances_made() counts the
    /// instances ever created, of all types. count_among_first() returns how many of a type's instances() are
    /// among the first `made` of them. Do not call collect() between the two.
    [[nodiscard]] std::uint64_t instances_made() const { return instances_made_; }
    [[nodiscard]] std::size_t count_among_first(TypeKey key, std::uint64_t made) const;

private:
    struct Pool {
        std::shared_ptr<const Registry> registry;  // Keeps `type` alive.
        const RegisteredType* type = nullptr;
        os::Arena memory;
        std::vector<std::span<std::byte>>
            runs;                          // The stretches of `memory` that hold instances side by side.
        std::ptrdiff_t plugin_offset = 0;  // Of the Plugin base class, within an instance.
        std::vector<void*> free;
        std::vector<Plugin*> instances;
        std::vector<std::uint64_t> recent;  // The creation number of each instance created since collect().
        bool has_retired = false;
    };

    std::shared_ptr<const Registry> registry_;
    std::vector<std::unique_ptr<Pool>> pools_;
    entt::dense_map<TypeKey, std::uint32_t> current_pool_;
    std::uint64_t instances_made_ = 0;
    std::uint64_t made_until_collect_ = 0;
    Lists lists_;
    std::uint64_t lists_revision_ = 0;
    std::vector<const EntityRecord*> disordered_;
    std::vector<Plugin*> stopped_;
    std::vector<Plugin*> retired_;
};

}  // namespace tenon
