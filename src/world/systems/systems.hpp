// The systems of one world: their instances, their settings, and their calls in each phase of a frame.
#pragma once

#include "world/plugins/lifecycle.hpp"
#include "world/systems/services.hpp"

namespace tenon {

struct SystemInstance {
    const RegisteredSystem* type = nullptr;
    SystemPlugin* plugin = nullptr;
    double seconds = 0;  ///< On the clock, in the phases since the last reset_times().
};

class Systems final : private LifecycleObserver {
public:
    Systems(SceneGraph& graph, PluginStore& store, PluginCalls& calls, Lifecycle& lifecycle,
            Services& services);
    Systems(const Systems&) = delete;
    Systems& operator=(const Systems&) = delete;
    ~Systems() { lifecycle_->set_observer(nullptr); }

    /// The values of each system's attributes, by the system's name. Those that exist already take up the
    /// attributes whose values change.
    void set_settings(Value settings);
    [[nodiscard]] const Value& settings_of(const RegisteredSystem& system) const {
        return settings_[system.name()];
    }

    /// A world has no systems until this is called. It makes and attaches one of each registered type.
    void create_all();

    /// For a world that only shows an asset: the project's own systems are left out. Call it first.
    void keep_to_built_in() { only_built_in_ = true; }

    [[nodiscard]] bool exist() const { return exist_; }

    /// The first half of create_all(), for a reload: makes the instances that are missing, and orders all
    /// anew. Returns the new ones, which have their settings and have yet to be attached.
    [[nodiscard]] std::vector<Plugin*> construct_missing();

    /// Starts those that are due. A frame begins with it, in case no component has caused it.
    void start_first() override;

    /// Calls the systems that have a callback for the phase, and the components where their turn comes.
    void run(FramePhase phase, float seconds);

    void draw(OverlayCanvas& canvas);

    /// The system's own lines for the statistics overlay.
    [[nodiscard]] std::vector<StatisticsLine> statistics_of(const SystemInstance& system) const;
    void reset_times();

    /// Until this is called they are not timed, because reading the clock would be most of an idle frame.
    void start_timing() { are_timed_ = true; }

    /// Whether frames would call any of them.
    [[nodiscard]] bool any_running() const;

    /// Stops them for good. Their services still work.
    void stop_all();

    /// Detaches and retires those that `chosen` accepts, the last in order first.
    void remove_if(const std::function<bool(const SystemInstance&)>& chosen,
                   const std::function<void(const SystemInstance&)>& after_detaching = {});

    /// In the order in which they run.
    [[nodiscard]] std::span<const SystemInstance> instances() const { return instances_; }
    [[nodiscard]] SystemPlugin* find(std::string_view name) const;

private:
    void detached(Plugin& plugin) override;
    void load_values(Plugin& plugin, const Value& values);

    /// The engine's own systems run unguarded: a fault in one is a bug to report, and a step of theirs that
    /// waits for a file is no deadlock.
    template <class Code>
    void call(const SystemInstance& system, std::string_view callback, const Code& code) const;

    SceneGraph* graph_;
    PluginStore* store_;
    PluginCalls* calls_;
    Lifecycle* lifecycle_;
    Services* services_;
    Value settings_;
    std::vector<SystemInstance> instances_;
    std::size_t before_components_ = 0;  // How many of them.
    bool exist_ = false;
    bool only_built_in_ = false;
    bool have_stopped_ = false;
    bool are_timed_ = false;
};

}  // namespace tenon
