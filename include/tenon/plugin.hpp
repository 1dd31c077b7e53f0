// The base classes of a project's components and kinds of entity.
#pragma once

#include <tenon/entity.hpp>
#include <tenon/world.hpp>

#include <cstdint>
#include <memory>
#include <string_view>

namespace tenon {

class EditorRepresentation;
class InspectorLayout;
class Physics;
struct ClipEvent;
struct Contact;
struct Geometry;
struct TriggerEvent;

/// A timer or a listener, for cancel().
enum class Subscription : std::uint64_t {};

/// The game's time follows the time scale and stops in a pause. Real time does neither.
enum class Timing : std::uint8_t { game, real };

/// What components, kinds of entity and systems share. Derive from ComponentPlugin, EntityPlugin or
/// SystemPlugin instead.
///
/// The engine makes each instance with the default constructor, applies the saved values, and only then
/// binds it: entity(), transform() and world() are usable from on_attach to on_detach. All callbacks run on
/// one thread. One that throws or crashes disables its instance.
class Plugin {
public:
    Plugin(const Plugin&) = delete;
    Plugin& operator=(const Plugin&) = delete;
    virtual ~Plugin() = default;

    /// Bound to its entity, in edit mode or in play. The rest of its scene is loaded by then.
    virtual void on_attach() {}

    /// Play began, or this was attached during play. It waits until it is enabled and its entity active.
    virtual void on_start() {}

    /// After on_start, and again whenever it has been enabled or its entity made active.
    virtual void on_enable() {}

    /// It has been disabled or its entity made inactive, or on_stop comes next. Follows each on_enable once.
    virtual void on_disable() {}

    virtual void on_update(float /*seconds*/) {}
    virtual void on_fixed_update(float /*seconds*/) {}

    /// Each frame, after physics and animation have moved things.
    virtual void on_late_update(float /*seconds*/) {}

    /// Play ended, or this is being detached during play. Follows each on_start once.
    virtual void on_stop() {}

    /// Removed, destroyed with its entity, or replaced by a reload.
    virtual void on_detach() {}

    // After a fixed step, for the entity's body. physics.hpp says when.
    virtual void on_contact_began(const Contact& /*contact*/) {}
    virtual void on_contact_persisted(const Contact& /*contact*/) {}
    virtual void on_contact_ended(const Contact& /*contact*/) {}
    virtual void on_trigger_entered(const TriggerEvent& /*event*/) {}
    virtual void on_trigger_exited(const TriggerEvent& /*event*/) {}
    virtual void on_sleep() {}
    virtual void on_wake() {}

    /// The entity's Animator has passed one of its events.
    virtual void on_clip_event(const ClipEvent& /*event*/) {}

    /// The editor wrote that attribute, outside play. What this writes joins the same undo step.
    virtual void on_editor_changed(std::string_view /*attribute*/) {}

    /// Says what the scene view draws for this entity besides its mesh. Asked for each frame while editing.
    virtual void on_represent(EditorRepresentation& /*representation*/) const {}

    /// Lays out this instance's block in the Inspector, in place of a row for each attribute.
    virtual void on_inspect(InspectorLayout& /*layout*/) {}

    [[nodiscard]] Entity entity() const;
    [[nodiscard]] Transform& transform() const { return *transform_; }
    [[nodiscard]] World& world() const;
    [[nodiscard]] Input& input() const { return world().input(); }

    /// The box beside its name in the Inspector. One that is not enabled gets no updates, timers or events,
    /// and a built-in one is not drawn, heard or simulated.
    [[nodiscard]] bool enabled() const;
    void set_enabled(bool enabled);

    // Timers and listeners end with this instance, and wait while it is not enabled or its entity inactive.
    // Begin them in on_start, which runs again after a reload.

    /// Calls `function` once, before the updates of the first frame by which that time has passed.
    Subscription after(float seconds, std::function<void()> function, Timing timing = Timing::game);

    /// As after(), again and again, without drifting. A frame that holds several periods calls it for each.
    /// With a period under a millisecond it is called once a frame.
    Subscription every(float seconds, std::function<void()> function, Timing timing = Timing::game);

    /// Calls `handler(const Event&)` for each such event that the world emits or that is sent to this entity.
    /// It hears events of derived classes too. Any type can be an event. Scripts see those of its members
    /// that it lists with TENON_ATTRIBUTES.
    template <class Event, std::invocable<const Event&> Handler>
    Subscription listen(Handler handler) {
        return listen_to(type_name<Event>, &typeid(Event), detail::handler_of<Event>(std::move(handler)));
    }

    /// Does nothing for one that has ended.
    void cancel(Subscription subscription);

    /// Whether a reload of the code is the cause of this on_stop, on_detach, on_attach or on_start. What the
    /// old instance spawned is still there, so the new one should not spawn it again.
    [[nodiscard]] bool reloading() const;

    /// Safe to use in edit mode, and with no physics backend.
    [[nodiscard]] Physics& physics() const;

    /// Writes to the console, naming this entity. An error makes `tenon run` exit with 1.
    void log_info(std::string_view message) const;
    void log_warning(std::string_view message) const;
    void log_error(std::string_view message) const;

private:
    friend class ComponentPlugin;
    friend class EntityPlugin;
    friend class Reflection;
    friend class SystemPlugin;
    friend struct PluginState;

    Plugin() = default;

    Subscription listen_to(std::string_view event, const std::type_info* cpp_type, EventHandler handler);

    Transform* transform_ = nullptr;
    std::uint32_t type_index_ = 0;
    std::uint32_t flags_ = 0;
};

/// Something that any entity can have, one of each type. Register it with TENON_COMPONENT.
class ComponentPlugin : public Plugin {
public:
    /// As EntityPlugin::set_geometry(). An entity draws the geometry that was set last, for as long as the
    /// component that set it is there.
    void set_geometry(const Geometry& geometry);

protected:
    ComponentPlugin() = default;
};

/// What an entity is; it has one at most, which goes before its components. Register it with TENON_KIND.
class EntityPlugin : public Plugin {
public:
    /// The entity was just made as one of this kind, and on_attach has run: the place to add the components
    /// that it starts with. Not called for one that is loaded, copied, spawned from a prefab or reloaded.
    virtual void on_create() {}

    /// Makes this the entity's mesh, which its MeshRenderer draws and its mesh colliders use. A MeshRenderer
    /// is added where there is none, and cannot be removed. The mesh is never saved, so build it in on_attach
    /// and again when its attributes change. One that is not valid is refused with an error.
    void set_geometry(const Geometry& geometry);

protected:
    EntityPlugin() = default;
};

}  // namespace tenon
