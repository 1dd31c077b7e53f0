// The engine's implementation of the public World. It owns the objects that do the work. The code in loading/
// fills it from documents, and the code in runtime/ provides its services and runs its frames.
#pragma once

#include "assets/asset_library.hpp"
#include "world/entities/hierarchy_node.hpp"
#include "world/input/input_state.hpp"
#include "world/plugins/hierarchy.hpp"
#include "world/systems/systems.hpp"

#include <atomic>

namespace tenon {

class SpawnCache;

class LiveWorld final : public World {
public:
    /// The world starts empty, in edit mode, and with no systems. `seed` determines random() and the ids of
    /// entities that code creates.
    LiveWorld(std::shared_ptr<const Registry> registry, AssetLibrary& assets, Log& log, std::uint64_t seed);
    ~LiveWorld();

    /// Every World is a LiveWorld.
    [[nodiscard]] static LiveWorld& of(const World& world) {
        return *static_cast<const LiveWorld&>(world).self_;
    }

    [[nodiscard]] bool playing() const override { return clock_.playing; }
    [[nodiscard]] double time() const override { return clock_.time; }
    [[nodiscard]] std::uint64_t frame() const override { return clock_.frame; }
    [[nodiscard]] float frame_seconds() const override { return clock_.frame_seconds; }
    [[nodiscard]] double real_time() const override { return clock_.real_time; }
    [[nodiscard]] float real_frame_seconds() const override { return clock_.real_frame_seconds; }
    [[nodiscard]] float time_scale() const override { return clock_.time_scale; }
    void set_time_scale(float scale) override;
    [[nodiscard]] bool paused() const override { return clock_.paused; }
    void set_paused(bool paused) override { clock_.paused = paused; }
    [[nodiscard]] double fixed_step_seconds() const override { return clock_.fixed_step_seconds; }
    void set_fixed_step_seconds(double seconds) override;
    [[nodiscard]] std::optional<float> step_interpolation() const override {
        return clock_.step_interpolation;
    }
    void quit() override { clock_.has_quit = clock_.playing; }
    [[nodiscard]] Input& input() override { return input_; }
    [[nodiscard]] const Input& input() const override { return input_; }
    [[nodiscard]] Random& random() override { return random_; }
    [[nodiscard]] DebugDraw& debug() override { return debug_; }
    [[nodiscard]] std::vector<Scene> scenes() const override { return graph_.scenes(); }
    Entity create(std::string_view name, Entity parent = {}) override;
    using World::instantiate;
    Entity instantiate(std::string_view kind, std::string_view name = {}, Entity parent = {}) override;
    [[nodiscard]] std::vector<KindInfo> kinds() const override;
    [[nodiscard]] Entity find(Id id) const override { return graph_.find(id); }
    [[nodiscard]] Entity find(std::string_view name) const override { return graph_.find(name); }
    [[nodiscard]] std::uint64_t structure_revision() const override { return graph_.revision(); }

    // The world's serial number, and the objects that it was created with.

    [[nodiscard]] std::uint64_t serial() const { return serial_; }
    [[nodiscard]] const Registry& registry() const { return *store_.registry(); }
    [[nodiscard]] const std::shared_ptr<const Registry>& shared_registry() const { return store_.registry(); }
    [[nodiscard]] AssetLibrary& assets() const { return *assets_; }
    [[nodiscard]] Log& log() const { return *log_; }

    // The objects that make up the world. Each one uses only those listed before it.

    [[nodiscard]] PlayClock& clock() { return clock_; }
    [[nodiscard]] InputState& input_state() { return input_; }
    [[nodiscard]] Services& services() { return services_; }
    [[nodiscard]] SceneGraph& graph() { return graph_; }
    [[nodiscard]] const PluginStore& plugins() const { return store_; }
    [[nodiscard]] ChangeTracker& changes() { return changes_; }
    [[nodiscard]] PluginCalls& calls() { return calls_; }
    [[nodiscard]] Scheduler& scheduler() { return *scheduler_; }
    [[nodiscard]] Lifecycle& lifecycle() { return lifecycle_; }
    [[nodiscard]] Components& components() { return components_; }
    [[nodiscard]] Hierarchy& hierarchy() { return hierarchy_; }
    [[nodiscard]] Systems& systems() { return systems_; }

    /// Returns the handle that the scene with that serial number has, whether or not it is loaded. Number 0
    /// is the scene of the systems, which has no entities.
    [[nodiscard]] Scene scene_with_serial(std::uint64_t serial);

    /// Returns null until the first prefab is spawned.
    [[nodiscard]] std::shared_ptr<SpawnCache>& spawn_cache() { return spawn_cache_; }

    /// Returns the world's object of that type, which is constructed from the world on first use, and is
    /// destroyed before it. Higher layers keep what they derive from the world here.
    template <class T>
    [[nodiscard]] T& derived() const {
        std::shared_ptr<void>& object = self_->derived_[type_key<T>];
        if (!object) {
            object = std::make_shared<T>(*self_);
        }
        return *static_cast<T*>(object.get());
    }

    /// The entries of the latest saved game for systems and settings that no longer exist, by system.
    Value unclaimed_systems;

    // Operations that involve several of those objects.

    /// Begins play, and starts the plugins that are attached.
    void start();

    /// Stops, detaches and destroys everything. Call it before the services are destroyed.
    void clear();

    /// Like clear(), but play goes on, and so do the systems that are left out of saved games.
    void clear_for_saved_game();

    /// To run a frame, call begin_frame(), then the phases and timers, and then end_frame().
    void begin_frame(float seconds, float real_seconds);
    void run(FramePhase phase, float seconds);
    void run_timers(float seconds);
    void end_frame();

    /// Returns whether a frame would run any callback. If not, the editor can stay idle.
    [[nodiscard]] bool has_updates() const;

    /// Replaces the world's code. See hot_reload().
    void set_registry(std::shared_ptr<const Registry> registry);

private:
    void emit_any(const AnyEvent& event) override;
    [[nodiscard]] std::vector<Entity> entities_with_type(const TypeId& type) const override {
        return components_.entities_with(type);
    }
    void visit_each(std::span<const detail::QueryTerm> terms, void* context,
                    detail::QueryVisitor visitor) const override {
        self_->components_.visit_each(terms, context, visitor);
    }
    [[nodiscard]] ChangeFeed open_feed(std::vector<TypeId> types) override {
        return changes_.open_feed(std::move(types));
    }
    [[nodiscard]] std::span<const void* const> find_extensions(TypeKey key) const override {
        return registry().extensions(key);
    }
    [[nodiscard]] void* find_service(TypeKey key) const override { return services_.find(key); }

    void clear_if(bool (*is_leaving)(const SystemInstance&));
    void unload_scenes();

    static inline std::atomic<std::uint64_t> worlds_made = 0;

    // A const World still gives write access to its contents, as entity handles do.
    LiveWorld* self_ = this;
    std::uint64_t serial_ = ++worlds_made;
    AssetLibrary* assets_;
    Log* log_;
    PlayClock clock_;
    Random random_;
    InputState input_;
    DebugDraw debug_;
    Services services_;
    std::shared_ptr<SpawnCache> spawn_cache_;

    SceneGraph graph_;
    PluginStore store_;
    ChangeTracker changes_{graph_};
    PluginCalls calls_{graph_, store_, changes_, *log_, *assets_};
    std::unique_ptr<Scheduler> scheduler_;  // A pointer, so that few files need its headers.
    Lifecycle lifecycle_{graph_, store_, changes_, calls_, *scheduler_, clock_};
    Components components_{graph_, store_, changes_, calls_, lifecycle_};
    Hierarchy hierarchy_{graph_, store_, changes_, calls_, lifecycle_, components_};
    Systems systems_{graph_, store_, calls_, lifecycle_, services_};
    std::map<TypeKey, std::shared_ptr<void>> derived_;
};

}  // namespace tenon
