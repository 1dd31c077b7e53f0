// The order of the callbacks from on_attach to on_detach.
#pragma once

#include "world/plugins/play_clock.hpp"
#include "world/plugins/scheduler.hpp"

namespace tenon {

/// How the world's systems take part in the lifecycle of its components.
class LifecycleObserver {
public:
    /// Components are about to start, so the systems that have not must do so first.
    virtual void start_first() = 0;

    /// After an instance's on_detach.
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

    /// Attaches them all, and then calls start_pending().
    void attach(std::span<Plugin* const> plugins);

    /// Calls on_disable and on_stop, where they are due.
    void stop(std::span<Plugin* const> plugins);

    /// Stops them all, and then detaches them all.
    void detach(std::span<Plugin* const> plugins);

    /// Has the next start_pending() look at the entity's plugins.
    void queue_start(Entity entity) { pending_starts_.push_back(entity); }
    [[nodiscard]] std::size_t queued_starts() const { return pending_starts_.size(); }

    /// Starts or resumes what was attached or became active. During a callback it waits until that returns,
    /// so that code can set a new component's values before it starts.
    void start_pending();

    /// Calls whichever of on_disable, on_start and on_enable the instance is due.
    void start_if_due(Plugin& plugin);

    void set_enabled(Plugin& plugin, bool enabled);
    void tell_editor_changed(Plugin& plugin, std::string_view attribute);

    /// Calls on_create, if the entity has a kind.
    void tell_created(Entity entity);

private:
    /// Whether instances of the type start and update in the present mode.
    [[nodiscard]] bool runs(const RegisteredType& type) const {
        return clock_->playing || type.schema->runs_in_edit_mode;
    }

    void stop_runaway_starts(const Plugin& culprit);

    SceneGraph* graph_;
    PluginStore* store_;
    ChangeTracker* changes_;
    PluginCalls* calls_;
    Scheduler* scheduler_;
    PlayClock* clock_;
    LifecycleObserver* observer_ = nullptr;
    std::vector<Entity> pending_starts_;
};

}  // namespace tenon
