// The systems of one world: their instances, their settings, and their calls in each phase of a frame.
#pragma once

#include "world/plugins/lifecycle.hpp"
#include "world/systems/services.hpp"

namespace tenon {

struct SystemInstance {
    const RegisteredSystem* type = nullptr;
    SystemPlugin* plugin = nullptr;
};

class Systems final : private LifecycleObserver {
public:
    Systems(SceneGraph& graph, PluginStore& store, PluginCalls& calls, Lifecycle& lifecycle,
            Services& services);
    Systems(const Systems&) = delete;
    Systems& operator=(const Systems&) = delete;
    ~Systems() { lifecycle_->set_observer(nullptr); }

    /// `settings` maps each system's name to its attribute values. Systems that already exist load the values
    /// that have changed.
    void set_settings(Value settings);
    [[nodiscard]] const Value& settings_of(const RegisteredSystem& system) const {
        return settings_[system.name()];
    }

    /// Creates and attaches one instance of each registered system. A world has no systems until this is
    /// called.
    void create_all();

    /// Leaves out the project's systems, except those that draw in previews. Call it before create_all().
    void use_for_preview() { is_preview_ = true; }

    [[nodiscard]] bool exist() const { return exist_; }

    /// The first half of create_all(), which hot reload also uses. It creates the missing instances, and
    /// sorts all the systems again. Returns the new instances, which have their settings but are not attached
    /// yet.
    [[nodiscard]] std::vector<Plugin*> construct_missing();

    /// Starts the systems that are ready to start. Each frame calls this first, in case no component did.
    void start_first() override;

    /// Calls the systems that have a callback for the phase, and the components at their place in that order.
    void run(FramePhase phase, float seconds);

    void draw(OverlayCanvas& canvas);
    void render(SceneCanvas& canvas);

    /// Returns the system's own lines for the statistics overlay.
    [[nodiscard]] std::vector<StatisticsLine> statistics_of(const SystemInstance& system) const;

    /// Returns whether a frame would call any system.
    [[nodiscard]] bool any_running() const;

    /// Stops the chosen systems. Their services still work. No system starts again until allow_starts().
    void stop_if(const std::function<bool(const SystemInstance&)>& chosen);
    void allow_starts() { have_stopped_ = false; }

    /// Detaches and retires the systems for which `chosen` returns true, in reverse order.
    void remove_if(const std::function<bool(const SystemInstance&)>& chosen,
                   const std::function<void(const SystemInstance&)>& after_detaching = {});

    /// Returns the systems in the order they run.
    [[nodiscard]] std::span<const SystemInstance> instances() const { return instances_; }
    [[nodiscard]] SystemPlugin* find(std::string_view name) const;

private:
    void detached(Plugin& plugin) override;
    void load_values(Plugin& plugin, const Value& values);
    void run_one(const SystemInstance& system, FramePhase phase, float seconds);

    /// Built-in systems run without a guard. A crash in one is an engine bug that should be reported, and
    /// waiting for a file in one must not be mistaken for a deadlock.
    template <class Code>
    void call(const SystemInstance& system, std::string_view callback, const Code& code) const;

    /// The profiler times each of these calls, however many there are in a frame.
    template <class Code>
    void call_timed(const SystemInstance& system, std::string_view callback, const Code& code) const;

    SceneGraph* graph_;
    PluginStore* store_;
    PluginCalls* calls_;
    Lifecycle* lifecycle_;
    Services* services_;
    Value settings_;
    std::vector<SystemInstance> instances_;
    std::size_t before_components_ = 0;  // The number of systems that run before the components.
    bool exist_ = false;
    bool is_preview_ = false;
    bool have_stopped_ = false;
};

}  // namespace tenon
