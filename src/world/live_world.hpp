// A world as the engine sees it: the owner of live entities and plugin instances, and of their lifecycle.
// scene_binding.hpp fills it from a document; runtime/ gives it its services and its frames.
#pragma once

#include "assets/asset_library.hpp"
#include "base/log.hpp"
#include "base/os/faults/crash_guard.hpp"
#include "base/recycler.hpp"
#include "world/change_feed.hpp"
#include "world/input/input_state.hpp"
#include "world/plugin_store.hpp"
#include "world/scheduler.hpp"

#include <atomic>

namespace tenon {

class Capture;
class SpawnCache;
struct PluginFailure;

class LiveWorld final : public World {
public:
    /// Empty, and in edit mode. `seed` decides random() and the ids of entities that code creates.
    LiveWorld(std::shared_ptr<const Registry> registry, AssetLibrary& assets, Log& log, std::uint64_t seed);
    ~LiveWorld();

    [[nodiscard]] bool playing() const override { return playing_; }
    [[nodiscard]] double time() const override { return time_; }
    [[nodiscard]] std::uint64_t frame() const override { return frame_; }
    [[nodiscard]] double real_time() const override { return real_time_; }
    [[nodiscard]] float real_frame_seconds() const override { return real_frame_seconds_; }
    [[nodiscard]] float time_scale() const override { return time_scale_; }
    void set_time_scale(float scale) override;
    [[nodiscard]] bool paused() const override { return paused_; }
    void set_paused(bool paused) override { paused_ = paused; }
    void quit() override { has_quit_ = playing_; }
    [[nodiscard]] Input& input() override { return input_; }
    [[nodiscard]] const Input& input() const override { return input_; }
    [[nodiscard]] Random& random() override { return random_; }
    [[nodiscard]] DebugDraw& debug() override { return debug_; }
    [[nodiscard]] std::vector<Scene> scenes() const override;
    Scene load_scene(const AssetRef& scene) override;
    Entity create(std::string_view name, Entity parent = {}) override;
    using World::instantiate;
    Entity instantiate(std::string_view kind, std::string_view name = {}, Entity parent = {}) override;
    [[nodiscard]] std::vector<KindInfo> kinds() const override;
    [[nodiscard]] Entity find(Id id) const override;
    [[nodiscard]] Entity find(std::string_view name) const override;

    // For the systems and tools around a world.

    [[nodiscard]] std::uint64_t serial() const { return serial_; }
    [[nodiscard]] const Registry& registry() const { return *registry_; }
    [[nodiscard]] const std::shared_ptr<const Registry>& shared_registry() const { return registry_; }
    [[nodiscard]] AssetLibrary& assets() const { return *assets_; }
    [[nodiscard]] Log& log() const { return *log_; }
    [[nodiscard]] InputState& input_state() { return input_; }
    [[nodiscard]] Scheduler& scheduler() { return scheduler_; }
    [[nodiscard]] std::span<const DebugDraw::Line> debug_lines() const { return debug_.lines(); }
    [[nodiscard]] bool has_quit() const { return has_quit_; }

    /// Throws for a world that no game has given it.
    template <class Interface>
    [[nodiscard]] Interface& required_service() const {
        if (auto* found = service<Interface>()) {
            return *found;
        }
        throw std::logic_error{"this world has no " + std::string{type_name<Interface>}};
    }

    /// Logs a message under the entity's name, with the file and line of its scene where it has them.
    void report(Severity severity, Entity entity, std::string_view message) const;

    /// Makes `implementation` what service<Interface>() returns. Null removes it.
    template <class Interface>
    void install(Interface* implementation) {
        services_[type_key<Interface>] = implementation;
    }

    /// Calls `visit(Plugin&)` for each instance that Entity::get() would find for that type. Those of exactly
    /// that type come first and then each subclass in turn, the oldest first.
    template <class Visit>
    void each_instance(const TypeId& type, Visit visit) const {
        for (Plugin* plugin : plugins_.instances(type.key)) {
            if (!PluginState::has(*plugin, PluginState::retired)) {
                visit(*plugin);
            }
        }
        for (const TypeKey subclass : registry_->subclasses().subclasses_of(type)) {
            for (Plugin* plugin : plugins_.instances(subclass)) {
                if (!PluginState::has(*plugin, PluginState::retired) &&
                    PluginState::record(*plugin).find_slot(type)->plugin == plugin) {
                    visit(*plugin);
                }
            }
        }
    }

    /// Calls `visit(Entity, const T&)` for each enabled T on an active entity, in the same order.
    template <class T, class Visit>
    void each(Visit visit) const {
        each_instance(type_id<T>, [&](const Plugin& plugin) {
            if (PluginState::is_on(plugin)) {
                visit(PluginState::record(plugin).handle(), static_cast<const T&>(plugin));
            }
        });
    }

    /// The way to run an instance's code. If that throws or crashes, the instance is named and disabled.
    /// False then, and also for one that is disabled or gone already, for which `code` is not run.
    bool call(Plugin& plugin, std::string_view callback, const std::function<void()>& code);

    /// As call(), for plugin code that belongs to no instance. The caller reports the failure.
    [[nodiscard]] std::optional<PluginFailure> call(const std::function<void()>& code,
                                                    const os::Suspect* suspect = nullptr);

    /// How often plugin code has crashed here.
    [[nodiscard]] std::uint64_t crashes() const { return crashes_; }

    /// After an instance's on_detach: what it subscribed to should end.
    Signal<Plugin&> detached;

    /// Every few milliseconds while many entities are made, started or destroyed. The world is half changed
    /// then, so a listener must keep away from it.
    Signal<> working;

    /// Follows the entities that have one of those types. Those that have one already come first, as edited.
    ChangeFeed& open_feed(std::vector<TypeKey> types);
    void close_feed(ChangeFeed& feed);

    /// Begins play, and starts what is attached.
    void start();

    /// Stops, detaches and destroys everything. Call it before the services go.
    void clear();

    /// One frame is: begin_frame, any fixed updates, timers, update, late update, end_frame.
    void begin_frame(float seconds, float real_seconds);
    void begin_frame(float seconds) { begin_frame(seconds, seconds); }
    void run(Phase phase, float seconds);
    void end_frame();

    /// Whether frames would call anything. If not, an editor can sleep.
    [[nodiscard]] bool has_updates() const;

    /// Swaps in new code. Instances of each changed type are detached and made anew with their values, slots
    /// that waited for a type come alive, and those whose type is gone wait. Not during a callback.
    void set_registry(std::shared_ptr<const Registry> registry);

    /// Counts changes to names, parents, activity and the set of entities and components, for views to poll.
    [[nodiscard]] std::uint64_t structure_revision() const { return structure_revision_; }

    // For the rest of this layer: records in place of handles, and each stage on its own.

    SceneRecord& add_scene(std::filesystem::path file);
    void remove_scene(SceneRecord& scene);
    [[nodiscard]] static Scene handle(const SceneRecord& scene) { return {scene.world, scene.serial}; }
    [[nodiscard]] static SceneRecord* record(const Scene& scene);

    /// The scene with that serial in the same world.
    [[nodiscard]] static Scene sibling(const Scene& scene, std::uint32_t serial) {
        return {scene.world_, serial};
    }

    /// Scene by scene, depth first.
    [[nodiscard]] std::vector<EntityRecord*> all_records() const;

    /// The record has yet to be placed.
    EntityRecord& add_record(SceneRecord& scene, Id id);
    Entity create_under(EntityRecord& parent, std::string_view name);
    void place(EntityRecord& record, EntityRecord& parent, EntityRecord* previous);
    void rename(EntityRecord& record, Value name);
    void destroy(EntityRecord& top);

    /// Makes `awake` follow `active` in the subtree, and stops or resumes its updates.
    void refresh_activity(EntityRecord& top);

    /// Whether instances of the type start and update in the present mode.
    [[nodiscard]] bool runs(const RegisteredType& type) const {
        return playing_ || type.schema->runs_in_edit_mode;
    }

    /// Adds a slot, with a new instance if the type is registered, that has yet to be given its values.
    Slot& add_slot(EntityRecord& record, Value type, Value values, bool is_kind);
    Slot& add_slot(EntityRecord& record, Slot slot, const RegisteredType* type);
    void reserve_slots(EntityRecord& record, std::size_t count) { record.slots.reserve(count, slot_memory_); }

    /// Adds a slot with the type's defaults, and attaches it. A kind is told that it was created.
    void add_from_code(EntityRecord& record, const RegisteredType& type);
    void remove_slot(EntityRecord& record, std::string_view type);

    void set_enabled(Plugin& plugin, bool enabled);

    /// Loads those values into the plugin, and leaves its other attributes alone.
    void load_values(Plugin& plugin, const Value& values);
    [[nodiscard]] Value live_values(Plugin& plugin);

    /// Calls `code(index)` for each of the plugins under one guard, which is quicker than a call() each.
    void call_each(std::span<Plugin* const> plugins, std::string_view callback,
                   const std::function<void(std::size_t)>& code);

    /// Attaches them all, and then calls start_pending().
    void attach(std::span<Plugin* const> plugins);

    /// Starts or resumes what was attached or became active. During a callback it waits until that returns,
    /// so that code can set a new component's values before it starts.
    void start_pending();

    /// Until this is destroyed the world acts as during a callback: nothing starts and nothing is freed.
    class Batch {
    public:
        explicit Batch(LiveWorld& world) : world_(&world) { ++world.callback_depth_; }
        Batch(const Batch&) = delete;
        Batch& operator=(const Batch&) = delete;
        ~Batch() { --world_->callback_depth_; }

    private:
        LiveWorld* world_;
    };

    void tell_editor_changed(Plugin& plugin, std::string_view attribute);

    /// Calls on_create, if the entity has a kind.
    void tell_created(Entity entity);

    /// Puts an entity's plugins back into the update lists in the order of its slots. Not during a callback.
    void reorder_updates(EntityRecord& record);

    /// To be called before code gets the chance to change an entity.
    void will_change(EntityRecord& record);

    /// Likewise for one of its components, which the feeds that watch its type then list as edited.
    void will_change(const Plugin& plugin);
    void set_capture(Capture* capture) { capture_ = capture; }
    [[nodiscard]] Capture* capture() const { return capture_; }

    [[nodiscard]] ChangeFeeds& feeds() { return feeds_; }
    [[nodiscard]] const PluginStore& plugins() const { return plugins_; }

    /// Frees what was destroyed, unless a callback is under way.
    void collect();

private:
    void emit_any(const AnyEvent& event) override { scheduler_.deliver(event, nullptr); }
    Entity spawn_prepared(const AssetRef& prefab, Entity parent, void* context,
                          void (*prepare)(void*, Entity)) override;
    [[nodiscard]] EntityRecord& parent_for_new(Entity parent);
    [[nodiscard]] std::vector<Entity> entities_with_type(const TypeId& type) const override;
    [[nodiscard]] void* find_service(TypeKey key) const override;

    void bind(EntityRecord& record, Slot& slot, const RegisteredType* type);
    void unbind(EntityRecord& record, Slot& slot);
    void refresh_watchers(EntityRecord& record);
    [[nodiscard]] std::uint8_t feeds_watching(const Plugin& plugin) const {
        return feeds_.watching(plugins_.type_of(plugin).system_key);
    }
    void start_if_due(Plugin& plugin);
    void stop_runaway_starts(const Plugin& culprit);
    void tell_if_disabled(Plugin& plugin);
    void detach_outdated(const Registry& successor);
    void carry_values_over(Slot& slot);
    void carry_timers_over(Plugin& successor, std::span<const PendingTimer> timers);
    void collect_plugins();
    void detach(std::span<Plugin* const> plugins);
    [[nodiscard]] Id unused_id(const SceneRecord& scene);

    void count_work() {
        if (++work_done_ % work_between_signals == 0) {
            working.notify();
        }
    }

    // Every call into plugin code goes through these, which are in live_world_calls.cpp.
    template <class Call>
    [[nodiscard]] std::optional<PluginFailure> contain(Call call, const os::Suspect* suspect);
    template <class Call>
    void contain_each(std::span<Plugin* const> plugins, std::string_view callback, Call call);
    void invoke(Plugin& plugin, std::string_view callback, void (Plugin::*member)());
    void disable(Plugin& plugin, std::string_view callback, const PluginFailure& failure);
    void report(const PluginFailure& failure, const EntityRecord& record, std::string_view type,
                std::string_view callback) const;

    static constexpr std::size_t work_between_signals = 4096;

    static inline std::atomic<std::uint64_t> worlds_made = 0;

    std::uint64_t serial_ = ++worlds_made;
    std::shared_ptr<const Registry> registry_;
    AssetLibrary* assets_;
    Log* log_;
    IdSource ids_;
    Random random_;
    InputState input_;
    Scheduler scheduler_{*this};
    DebugDraw debug_;
    entt::dense_map<TypeKey, void*> services_;
    ChangeFeeds feeds_;
    Capture* capture_ = nullptr;
    std::unique_ptr<SpawnCache> spawnable_;

    std::vector<std::unique_ptr<SceneRecord>> scenes_;
    Recycler slot_memory_;
    os::Arena record_memory_;  // A free record owns nothing.
    std::uint32_t record_count_ = 0;
    std::vector<EntityRecord*> free_records_;
    std::vector<EntityRecord*> dead_records_;
    std::vector<Entity> pending_starts_;
    PluginStore plugins_;

    bool playing_ = false;
    bool paused_ = false;
    bool has_quit_ = false;
    float time_scale_ = 1;
    float real_frame_seconds_ = 0;
    double time_ = 0;
    double real_time_ = 0;
    std::uint64_t frame_ = 0;
    std::uint32_t next_scene_serial_ = 1;
    std::uint64_t structure_revision_ = 0;
    std::uint64_t crashes_ = 0;
    std::size_t work_done_ = 0;
    int callback_depth_ = 0;
};

}  // namespace tenon
