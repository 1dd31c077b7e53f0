// All calls from a world into plugin code go through here. Each call is guarded, so that an exception or a
// crash disables only one instance.
#pragma once

#include "base/log.hpp"
#include "base/plugin_guard.hpp"
#include "world/calls/change_tracker.hpp"
#include "world/calls/update_profile.hpp"

#include <tenon/detail/task_body.hpp>

namespace tenon {

class AssetLibrary;

class PluginCalls {
public:
    PluginCalls(SceneGraph& graph, PluginStore& store, ChangeTracker& changes, Log& log,
                const AssetLibrary& assets)
        : graph_(&graph), store_(&store), changes_(&changes), log_(&log), assets_(&assets) {}

    /// Runs an instance's code. If the code throws or crashes, this reports and disables the instance, and
    /// returns false. It also returns false, without running `code`, if the instance is already disabled or
    /// removed.
    bool call(Plugin& plugin, std::string_view callback, const std::function<void()>& code);

    /// Like call(), for the code of a task. The report of an exception names the line that threw it, or else
    /// the line that `waiting_at` returns.
    bool call_task(Plugin& plugin, const std::function<void()>& code,
                   const std::function<detail::TaskLocation()>& waiting_at = {});

    /// Like call(), for code that must also run if the instance is disabled or removed.
    void call_cleanup(Plugin& plugin, std::string_view callback, const std::function<void()>& code);

    /// Runs plugin code that belongs to no instance, under the same guard. The caller reports the failure.
    [[nodiscard]] std::optional<PluginFailure> call(const std::function<void()>& code,
                                                    const os::GuardedCode* suspect = nullptr);

    /// Calls `code(index)` for each plugin under a single guard, which is faster than one call() for each.
    void call_each(std::span<Plugin* const> plugins, std::string_view callback,
                   const std::function<void(std::size_t)>& code);

    /// Runs one of the callbacks from on_attach to on_detach. Changes that the callback makes are never
    /// saved.
    void call_lifecycle(Plugin& plugin, std::string_view callback, void (Plugin::*member)());

    /// Runs the callback for that phase on each component and kind that has one.
    void run_updates(FramePhase phase, float seconds);

    /// Creates an instance. If its constructor fails, reports the failure and returns null.
    [[nodiscard]] Plugin* construct(const RegisteredType& type, EntityRecord& record);

    /// Destroys the instances that were retired. Do not call it during a callback.
    void destroy_retired();

    /// Returns the number of nested callbacks that are running.
    [[nodiscard]] int depth() const { return depth_; }

    /// Returns how many times plugin code has crashed in this world.
    [[nodiscard]] std::uint64_t crashes() const { return crashes_; }

    /// Logs a message with the entity's name, and with its scene file and line if they are known.
    void report(Severity severity, Entity entity, std::string_view message) const;

    /// Like report(), for a message about a line of the project's code.
    void report_at(Severity severity, Entity entity, const detail::TaskLocation& location,
                   std::string_view message) const;

private:
    friend class CallbackScope;

    template <class Call>
    [[nodiscard]] std::optional<PluginFailure> call_guarded(Call call, const os::GuardedCode* suspect);
    template <class Call>
    void call_each_guarded(std::span<Plugin* const> plugins, std::string_view callback, Call call);
    [[nodiscard]] std::optional<PluginFailure> call_as(Plugin& plugin, std::string_view callback,
                                                       const std::function<void()>& code);
    [[nodiscard]] TimedZone zone_for(const Plugin& plugin) const;
    void disable(Plugin& plugin, std::string_view callback, const PluginFailure& failure);
    void report(const PluginFailure& failure, const EntityRecord& record, const RegisteredType& type,
                std::string_view callback) const;

    SceneGraph* graph_;
    PluginStore* store_;
    ChangeTracker* changes_;
    Log* log_;
    const AssetLibrary* assets_;
    std::map<FramePhase, UpdateProfile> update_profiles_;
    int depth_ = 0;
    std::uint64_t crashes_ = 0;
};

/// While this object exists, the world acts as it does during a callback: nothing starts, and nothing is
/// freed.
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
