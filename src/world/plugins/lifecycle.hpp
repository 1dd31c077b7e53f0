// Runs the lifecycle callbacks, from on_attach to on_detach, in the right order.
#pragma once

#include "world/calls/play_clock.hpp"
#include "world/calls/plugin_calls.hpp"

namespace tenon {

class Scheduler;

/// Lets the world's systems take part in the lifecycle of its components.
class LifecycleObserver {
public:
    /// Called before components start. Any systems that have not started yet must start now.
    virtual void start_first() = 0;

    /// Called after an instance's on_detach.
    virtual void detached(Plugin& plugin) = 0;

protected:
    ~LifecycleObserver() = default;
};

class Lifecycle {
public:
    Lifecycle(SceneGraph& graph, PluginStore& store, ChangeTracker& changes, PluginCalls& calls,
              Scheduler& scheduler, PlayClock& clock)
        : graph_(&graph), store_(&store), changes_(&changes), calls_(&calls), scheduler_(&scheduler),
          clock_(&clock) {}

    void set_observer(LifecycleObserver* observer) { observer_ = observer; }

    /// Attaches all the plugins, and then calls start_pending().
    void attach(std::span<Plugin* const> plugins);

    /// Calls on_disable on each plugin that is enabled, and on_stop on each plugin that has started.
    void stop(std::span<Plugin* const> plugins);

    /// Stops all the plugins, and then detaches them all.
    void detach(std::span<Plugin* const> plugins);

    /// Queues the entity, so that the next start_pending() checks its plugins.
    void queue_start(Entity entity) { pending_starts_.push_back(entity); }
    [[nodiscard]] std::size_t queued_starts() const { return pending_starts_.size(); }

    /// Starts or resumes the plugins that were attached or became active. During a callback, this is deferred
    /// until the callback returns, so that code can set a new component's values before it starts.
    void start_pending() {
        // The test is inline, because a frame calls this after every callback of a system.
        if (!pending_starts_.empty()) {
            start_queued();
        }
    }

    /// Calls on_disable, on_start or on_enable, as the instance's current state requires.
    void start_if_due(Plugin& plugin);

    void set_enabled(Plugin& plugin, bool enabled);
    void notify_editor_changed(Plugin& plugin, std::string_view attribute);

    /// Calls on_create, if the entity has a kind.
    void notify_created(Entity entity);

private:
    /// Returns whether instances of the type start and update in the current mode.
    [[nodiscard]] bool runs(const RegisteredType& type) const {
        return clock_->playing || type.schema->runs_in_edit_mode;
    }

    void start_queued();
    void stop_runaway_starts(const Plugin& culprit);

    SceneGraph* graph_;
    PluginStore* store_;
    ChangeTracker* changes_;
    PluginCalls* calls_;
    Scheduler* scheduler_;
    PlayClock* clock_;
    LifecycleObserver* observer_ = nullptr;
    std::vector<Entity> pending_starts_;

    // Only start_queued() uses these. They are members so that a spawn allocates nothing.
    std::vector<Entity> starting_;
    std::vector<Plugin*> starting_plugins_;
};

}  // namespace tenon
