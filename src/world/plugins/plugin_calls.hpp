// Every call from a world into plugin code. Each is guarded, so that a failure costs one instance.
#pragma once

#include "base/log.hpp"
#include "base/plugin_guard.hpp"
#include "world/entities/plugin_store.hpp"
#include "world/plugins/change_tracker.hpp"

namespace tenon {

class AssetLibrary;

class PluginCalls {
public:
    PluginCalls(SceneGraph& graph, PluginStore& store, ChangeTracker& changes, Log& log,
                const AssetLibrary& assets)
        : graph_(&graph), store_(&store), changes_(&changes), log_(&log), assets_(&assets) {}

    /// Runs an instance's code. If that throws or crashes, the instance is named and disabled. Returns false
    /// then, and also for one that is disabled or gone already, for which `code` is not run.
    bool call(Plugin& plugin, std::string_view callback, const std::function<void()>& code);

    /// As above, for plugin code that belongs to no instance. The caller reports the failure.
    [[nodiscard]] std::optional<PluginFailure> call(const std::function<void()>& code,
                                                    const os::Suspect* suspect = nullptr);

    /// Calls `code(index)` for each of the plugins under one guard, which is quicker than a call() each.
    void call_each(std::span<Plugin* const> plugins, std::string_view callback,
                   const std::function<void(std::size_t)>& code);

    /// Runs one of the callbacks from on_attach to on_detach. What that writes is never saved.
    void call_lifecycle(Plugin& plugin, std::string_view callback, void (Plugin::*member)());

    /// Runs the components' and kinds' callback of that phase, if they have one.
    void run_updates(FramePhase phase, float seconds);

    /// Makes an instance. Null, and reported, if its constructor fails.
    [[nodiscard]] Plugin* construct(const RegisteredType& type, EntityRecord& record);

    /// Destroys the instances that were retired. Not during a callback.
    void destroy_retired();

    /// How many callbacks are under way, one inside the other.
    [[nodiscard]] int depth() const { return depth_; }

    /// How often plugin code has crashed here.
    [[nodiscard]] std::uint64_t crashes() const { return crashes_; }

    /// Logs a message under the entity's name, with the file and line of its scene where it has them.
    void report(Severity severity, Entity entity, std::string_view message) const;

private:
    friend class CallbackScope;

    template <class Call>
    [[nodiscard]] std::optional<PluginFailure> contain(Call call, const os::Suspect* suspect);
    template <class Call>
    void contain_each(std::span<Plugin* const> plugins, std::string_view callback, Call call);
    void disable(Plugin& plugin, std::string_view callback, const PluginFailure& failure);
    void report(const PluginFailure& failure, const EntityRecord& record, const RegisteredType& type,
                std::string_view callback) const;

    SceneGraph* graph_;
    PluginStore* store_;
    ChangeTracker* changes_;
    Log* log_;
    const AssetLibrary* assets_;
    int depth_ = 0;
    std::uint64_t crashes_ = 0;
};

/// While this exists the world acts as it does during a callback: nothing starts, and nothing is freed.
class CallbackScope {
public:
    explicit CallbackScope(PluginCalls& calls) : calls_(&calls) { ++calls.depth_; }
    CallbackScope(const CallbackScope&) = delete;
    CallbackScope& operator=(const CallbackScope&) = delete;
    ~CallbackScope() { --calls_->depth_; }

private:
    PluginCalls* calls_;
};

}  // namespace tenon
