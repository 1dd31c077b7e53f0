// The base classes of a project's components and kinds of entity.
#pragma once

#include <tenon/entity.hpp>
#include <tenon/function.hpp>
#include <tenon/world.hpp>

#include <cstdint>
#include <memory>
#include <string_view>

namespace tenon {

class EditorHandles;
class EditorRepresentation;
class InspectorLayout;
class Physics;
class Wait;
struct ClipEvent;
struct Contact;
struct Geometry;
struct TriggerEvent;

/// Identifies a timer, an event listener, a task or a tween, for Plugin::cancel().
enum class Subscription : std::uint64_t {};

/// The clock that a timer uses. Game time follows the time scale, and stops during a pause. Real time does
/// neither.
enum class Timing : std::uint8_t { game, real };

/// The options of Plugin::start_timer().
struct TimerOptions {
    std::string call{};  ///< The action or function to call. If this is empty, the timer's name is used.
    bool repeats = false;
    Timing timing = Timing::game;
};

/// The common base class of components, kinds of entity and systems. Do not derive from it directly: use
/// ComponentPlugin, EntityPlugin or SystemPlugin.
///
/// The engine creates each instance with the default constructor, applies the saved values, and only then
/// attaches it. So entity(), transform() and world() are usable from on_attach until on_detach, but not in
/// the constructor. All callbacks run on one thread. A callback that throws or crashes disables its instance.
class Plugin {
public:
    Plugin(const Plugin&) = delete;
    Plugin& operator=(const Plugin&) = delete;
    virtual ~Plugin() = default;

    /// Called when the plugin is attached to its entity, in edit mode or in play mode. The rest of its scene
    /// is already loaded.
    virtual void on_attach() {}

    /// Called when play begins, or when the plugin is attached during play. The call is delayed until the
    /// plugin is enabled and its entity is active.
    virtual void on_start() {}

    /// Called after on_start, and again whenever the plugin is enabled or its entity is activated.
    virtual void on_enable() {}

    /// Called when the plugin is disabled or its entity is deactivated, and before on_stop. It is called once
    /// for each on_enable.
    virtual void on_disable() {}

    /// Called once per frame, after the frame's fixed steps. `seconds` is the frame's length in game time.
    virtual void on_update(float /*seconds*/) {}

    /// Called once per fixed step, before physics moves the bodies. `seconds` is the length of the step.
    virtual void on_fixed_update(float /*seconds*/) {}

    /// Called once per frame, after physics and animation have moved the entities.
    virtual void on_late_update(float /*seconds*/) {}

    /// Called when play ends, or when the plugin is detached during play. It is called once for each
    /// on_start.
    virtual void on_stop() {}

    /// Called when the plugin is removed, destroyed with its entity, or replaced by a hot reload.
    virtual void on_detach() {}

    // The physics events of the entity's body. They are called after a fixed step. See physics.hpp.

    /// Called when the entity's body collides with another at PhysicsSettings::min_contact_speed or faster.
    virtual void on_contact_began(const Contact& /*contact*/) {}

    /// Called in each step while the bodies touch and are awake, if PhysicsSettings::persisted_contacts is
    /// set.
    virtual void on_contact_persisted(const Contact& /*contact*/) {}

    /// Called when a contact that began has ended. Falling asleep does not end a contact.
    virtual void on_contact_ended(const Contact& /*contact*/) {}

    /// Called when a body enters a trigger.
    virtual void on_trigger_entered(const TriggerEvent& /*event*/) {}

    /// Called when a body leaves a trigger.
    virtual void on_trigger_exited(const TriggerEvent& /*event*/) {}

    /// Called when the entity's dynamic or soft body comes to rest.
    virtual void on_sleep() {}

    /// Called when the entity's sleeping body wakes up.
    virtual void on_wake() {}

    /// Called when the entity's Animator passes one of its events.
    virtual void on_clip_event(const ClipEvent& /*event*/) {}

    /// Called in edit mode after the editor has changed that attribute. Changes that you make here are part
    /// of the same undo step.
    virtual void on_editor_changed(std::string_view /*attribute*/) {}

    /// Draws the entity's gizmos in the Scene view. It is called in each frame in edit mode.
    virtual void on_represent(EditorRepresentation& /*representation*/) const {}

    /// Shows the handles with which the user edits this instance in the Scene view. It is called while the
    /// entity is selected. Include `<tenon/editor_handles.hpp>` to use it.
    virtual void on_handles(EditorHandles& /*handles*/) const {}

    /// Builds a custom section in the Inspector for this instance, instead of the default row for each
    /// attribute.
    virtual void on_inspect(InspectorLayout& /*layout*/) {}

    /// Returns the entity that the plugin is attached to. For a system, the handle is empty.
    [[nodiscard]] Entity entity() const;

    /// Returns the transform of the plugin's entity.
    [[nodiscard]] Transform& transform() const { return *transform_; }

    /// Returns the plugin's world. Throws std::logic_error if it is called in the constructor.
    [[nodiscard]] World& world() const;
    [[nodiscard]] Input& input() const { return world().input(); }

    /// Returns the state of the check box beside the plugin's name in the Inspector. A disabled plugin gets
    /// no updates, timers or events. A disabled built-in component is not drawn, heard or simulated.
    [[nodiscard]] bool enabled() const;
    void set_enabled(bool enabled);

    // Timers, listeners, tasks and tweens end with this instance, and are suspended while it is disabled or
    // its entity is inactive. Start them in on_start, which runs again after a hot reload.

    /// Calls `function` once, after a delay. The call comes before the updates of the first frame in which
    /// `seconds` have passed.
    Subscription after(float seconds, std::function<void()> function, Timing timing = Timing::game);

    /// Calls `function` repeatedly, every `seconds`, without drifting. If a frame spans several periods, the
    /// function is called once for each. If the period is under a millisecond, it is called once per frame.
    Subscription every(float seconds, std::function<void()> function, Timing timing = Timing::game);

    /// Calls `handler(const Event&)` for each event of that type that the world emits, or that is sent to
    /// this entity. It also receives events of derived classes.
    ///
    /// Any type can be an event. Scripts see the members that the type lists with TENON_ATTRIBUTES.
    template <class Event, std::invocable<const Event&> Handler>
    Subscription listen(Handler handler) {
        return listen_to(type_name<Event>, &typeid(Event), detail::handler_of<Event>(std::move(handler)));
    }

    /// Starts a Task, a Tween, or a group of them from wait_all() or wait_any(). A task runs up to its first
    /// wait before this function returns. See task.hpp and tween.hpp.
    Subscription start(Wait work);

    /// Cancels a timer, a listener, a task or a tween. Does nothing if it has already ended.
    void cancel(Subscription subscription);

    /// Returns true until that timer, listener, task or tween has ended.
    [[nodiscard]] bool is_running(Subscription subscription) const;

    /// Starts a named timer, which calls one of this type's actions or functions with those arguments. Unlike
    /// after(), it keeps running through a hot reload and a saved game. A timer that already has the name is
    /// restarted. If there is no such action or function, or the arguments do not fit it, this logs an error
    /// and returns false.
    ///
    ///     start_timer("Respawn", 3);
    ///     start_timer("wave", 30, {.call = "spawn_enemies", .repeats = true}, 5);
    template <class... Arguments>
    bool start_timer(std::string_view name, float seconds, const TimerOptions& options = {},
                     const Arguments&... arguments) {
        return detail::with_arguments(
            [&](std::span<const detail::TypedValue> typed) {
                return start_timer_with(name, seconds, options, typed);
            },
            arguments...);
    }

    /// Stops the named timer. Does nothing if it is not running.
    void stop_timer(std::string_view name);

    /// Returns the seconds until the named timer is due, or nothing if it is not running.
    [[nodiscard]] std::optional<float> timer_seconds_left(std::string_view name) const;

    /// Returns true if the current on_stop, on_detach, on_attach or on_start call is caused by a hot reload.
    /// The entities that the old instance spawned still exist, so the new instance should not spawn them
    /// again. For the same reason, it is also true whenever restoring() is.
    [[nodiscard]] bool reloading() const;

    /// Returns true in on_attach and on_start after a saved game was loaded, if the instance had started when
    /// the game was saved. Its attributes and its TENON_STATE members then have their saved values.
    [[nodiscard]] bool restoring() const;

    /// Returns the world's physics. It is safe to use in edit mode, and without a physics backend.
    [[nodiscard]] Physics& physics() const;

    /// Writes a message to the console, with the name of this entity.
    void log_info(std::string_view message) const;

    /// Writes a warning to the console, with the name of this entity.
    void log_warning(std::string_view message) const;

    /// Writes an error to the console, with the name of this entity. It makes `tenon run` exit with 1.
    void log_error(std::string_view message) const;

private:
    friend class ComponentPlugin;
    friend class EntityPlugin;
    friend class Reflection;
    friend class SystemPlugin;
    friend struct PluginState;

    Plugin() = default;

    Subscription listen_to(std::string_view event, const std::type_info* cpp_type, EventHandler handler);
    bool start_timer_with(std::string_view name, float seconds, const TimerOptions& options,
                          std::span<const detail::TypedValue> arguments);

    Transform* transform_ = nullptr;
    std::uint32_t type_index_ = 0;
    std::uint32_t flags_ = 0;
};

/// The base class of components, which add data and behaviour to any entity. An entity has at most one
/// component of each type. Register yours with TENON_COMPONENT.
class ComponentPlugin : public Plugin {
public:
    /// Sets the entity's mesh, like EntityPlugin::set_geometry(). An entity draws the geometry that was set
    /// last, for as long as the component that set it exists.
    void set_geometry(const Geometry& geometry);

protected:
    ComponentPlugin() = default;
};

/// The base class of kinds, which define what an entity is. An entity has at most one kind, which comes
/// before its components. Register yours with TENON_KIND.
class EntityPlugin : public Plugin {
public:
    /// Called after on_attach when a new entity of this kind is created. Add the entity's initial components
    /// here. It is not called for an entity that is loaded, copied, spawned from a prefab or hot reloaded.
    virtual void on_create() {}

    /// Sets the entity's mesh, which its MeshRenderer draws and its mesh colliders use. A MeshRenderer is
    /// added if there is none, and cannot be removed. Invalid geometry is rejected with an error.
    ///
    /// The mesh is never saved, so build it in on_attach, and again when the attributes change.
    void set_geometry(const Geometry& geometry);

protected:
    EntityPlugin() = default;
};

}  // namespace tenon
