// Handles to scenes and entities, and the attribute types that refer to entities.
//
// A handle is safe to keep for as long as its world exists, also across hot reloads. After its target is
// destroyed, the handle is empty: lookups find nothing, and changes do nothing. In contrast, a pointer to a
// component is valid only until the callback that obtained it returns.
#pragma once

#include <tenon/asset.hpp>
#include <tenon/detail/any_event.hpp>
#include <tenon/detail/type_name.hpp>
#include <tenon/id.hpp>
#include <tenon/transform.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tenon {

class Entity;
class Plugin;
class SceneGraph;
class World;
struct EntityRecord;

namespace detail {

/// Casts a plugin that is null or known to be a `T`. `T` may be an interface that does not derive from
/// Plugin.
template <class T>
T* plugin_as(Plugin* plugin) {
    if constexpr (requires { static_cast<T*>(plugin); }) {
        return static_cast<T*>(plugin);
    } else {
        return dynamic_cast<T*>(plugin);
    }
}

}  // namespace detail

/// A handle to a scene that is loaded into a world. The scene owns its entities.
class Scene {
public:
    Scene() = default;

    explicit operator bool() const;
    bool operator==(const Scene&) const = default;

    /// Returns the path of the scene's file, relative to the project. It is empty if the scene has no file.
    [[nodiscard]] std::string path() const;

    /// Returns the scene's entities that have no parent.
    [[nodiscard]] std::vector<Entity> roots() const;

    /// Returns the scene's entity with that id, or an empty handle.
    [[nodiscard]] Entity find(Id id) const;

    /// Returns the first entity with that name in a depth-first search, or an empty handle.
    [[nodiscard]] Entity find(std::string_view name) const;

    /// Creates a root entity in this scene.
    Entity create(std::string_view name) const;

    /// Destroys the scene and its entities.
    void unload() const;

private:
    friend struct SceneSerial;
    friend class SceneGraph;

    Scene(SceneGraph* graph, std::uint32_t serial) : graph_(graph), serial_(serial) {}

    SceneGraph* graph_ = nullptr;
    std::uint32_t serial_ = 0;
};

/// A handle to an entity. It is cheap to copy, and converts to false if it is empty or if the entity was
/// destroyed.
class Entity {
public:
    Entity() = default;

    explicit operator bool() const;
    bool operator==(const Entity&) const = default;

    /// Returns a number that is the same for equal handles, and different for any two entities of one world.
    /// It is not stable across runs.
    [[nodiscard]] std::uint64_t key() const { return (std::uint64_t{index_} << 32U) | generation_; }

    /// Returns the id under which the entity is saved.
    [[nodiscard]] Id id() const;
    [[nodiscard]] Scene scene() const;

    [[nodiscard]] std::string name() const;
    void set_name(std::string_view name) const;

    /// Returns the entity's own active flag. An inactive entity and its descendants are not updated, drawn or
    /// simulated.
    [[nodiscard]] bool active() const;

    /// Returns true if the entity and all its ancestors are active.
    [[nodiscard]] bool active_in_hierarchy() const;
    void set_active(bool active) const;

    /// Returns true during the on_stop and on_detach calls that are caused by destroying the entity.
    [[nodiscard]] bool being_destroyed() const;

    /// Returns the entity's transform for writing. For an empty handle, it returns a dummy transform.
    [[nodiscard]] Transform& transform() const;

    /// Returns the entity's transform, for code that only reads it.
    [[nodiscard]] const Transform& read_transform() const;

    /// Returns the entity's parent, or an empty handle for a root.
    [[nodiscard]] Entity parent() const;

    /// Returns the entity's direct children, in order.
    [[nodiscard]] std::vector<Entity> children() const;

    /// Returns the next entity in a depth-first traversal of the descendants of `top`, or an empty handle at
    /// the end. If `enter_children` is false, it skips this entity's descendants. It does not allocate
    /// memory.
    [[nodiscard]] Entity next_below(Entity top, bool enter_children = true) const;

    /// Returns the first descendant with that name in a depth-first search, or an empty handle.
    [[nodiscard]] Entity find(std::string_view name) const;

    /// Makes this entity the last child of `parent`, or a root if `parent` is empty, and keeps its pose in
    /// world space. Returns false, and changes nothing, if `parent` is the entity itself or one of its
    /// descendants.
    bool set_parent(Entity parent) const;

    /// Returns the type name of the entity's kind, or an empty string if it has no kind.
    [[nodiscard]] std::string kind() const;

    /// Returns the prefab that the entity came from, whether it was placed in a scene or spawned. For a part
    /// of nested prefabs, this is the innermost one. It is empty for any other entity.
    [[nodiscard]] PrefabRef prefab() const;

    // In the following functions, `T` may be any public base class of a component or kind, even one that is
    // not registered. A component whose class is exactly `T` is preferred. Otherwise, the entity's first
    // match is used.

    /// Returns the component or kind that is a `T`, or null. This marks it as changed, so use read() if you
    /// only read it. `T` may be a public base class.
    template <class T>
    [[nodiscard]] T* get() const {
        return detail::plugin_as<T>(find_plugin(type_id<T>, true));
    }

    /// Returns every component or kind that is a `T`, in the entity's order, and marks each as changed.
    template <class T>
    [[nodiscard]] std::vector<T*> get_all() const {
        std::vector<T*> all;
        for (Plugin* plugin : find_plugins(type_id<T>, true)) {
            all.push_back(detail::plugin_as<T>(plugin));
        }
        return all;
    }

    /// Returns the component or kind that is a `T` for reading, or null. It is not marked as changed.
    template <class T>
    [[nodiscard]] const T* read() const {
        return detail::plugin_as<const T>(find_plugin(type_id<T>, false));
    }

    /// Works like read(), but returns null if the component is disabled.
    template <class T>
    [[nodiscard]] const T* read_enabled() const {
        return detail::plugin_as<const T>(find_enabled_plugin(type_id<T>));
    }

    /// Works like get(), but does not mark the component as changed, so no change feed reports it. This is
    /// for a system that writes its results to its own components.
    template <class T>
    [[nodiscard]] T* get_unmarked() const {
        return detail::plugin_as<T>(find_plugin(type_id<T>, false));
    }

    /// Returns true if the entity has a component or kind that is a `T`.
    template <class T>
    [[nodiscard]] bool has() const {
        return read<T>() != nullptr;
    }

    /// Returns this entity if it has a `T`, or else the nearest ancestor that does, or else an empty handle.
    template <class T>
    [[nodiscard]] Entity nearest_with() const {
        Entity above = *this;
        while (above && !above.has<T>()) {
            above = above.parent();
        }
        return above;
    }

    /// Works like get(), but searches this entity and then its ancestors, nearest first.
    template <class T>
    [[nodiscard]] T* get_in_parents() const {
        return nearest_with<T>().template get<T>();
    }

    /// Works like get(), but searches this entity and then its descendants, depth first.
    template <class T>
    [[nodiscard]] T* get_in_children() const {
        const std::vector<Entity> first = subtree_with(type_id<T>, 1);
        return first.empty() ? nullptr : first.front().get<T>();
    }

    /// Returns the entities that have a `T`, among this entity and its descendants. Inactive entities are
    /// included.
    template <class T>
    [[nodiscard]] std::vector<Entity> entities_with() const {
        return subtree_with(type_id<T>, SIZE_MAX);
    }

    /// Adds and attaches a component of exactly the class `T`, or returns the existing one. Returns null if
    /// the class is not registered. This can also give a kind to an entity that has none.
    template <class T>
    T* add() const {
        return static_cast<T*>(add_plugin(type_key<T>, type_name<T>));
    }

    /// Removes the component that get() finds. A kind cannot be removed, except by destroying its entity.
    template <class T>
    void remove() const {
        remove_plugin(type_id<T>);
    }

    /// Runs an action of the entity's kind or of a component, named as "Type.Action". If the entity has no
    /// such action, or the action fails, it logs an error and returns false.
    bool call(std::string_view action) const;

    /// Destroys the entity and its descendants. This is safe in any callback, including the entity's own.
    void destroy() const;

    /// Destroys the entity after that many seconds of game time, even if it is inactive.
    void destroy_after(float seconds) const;

    /// Sends an event to this entity. Its components that listen for that type of event are called
    /// immediately. See Plugin::listen().
    template <class Event>
    void send(const Event& event) const {
        send_any(detail::erased(event));
    }

private:
    friend struct EntityRecord;
    friend class Reflection;

    void send_any(const AnyEvent& event) const;
    [[nodiscard]] std::vector<Entity> subtree_with(const TypeId& type, std::size_t most) const;

    Entity(EntityRecord* record, std::uint32_t index, std::uint32_t generation)
        : record_(record), index_(index), generation_(generation) {}

    [[nodiscard]] Plugin* find_plugin(const TypeId& type, bool for_writing) const;
    [[nodiscard]] Plugin* find_enabled_plugin(const TypeId& type) const;
    [[nodiscard]] std::vector<Plugin*> find_plugins(const TypeId& type, bool for_writing) const;
    Plugin* add_plugin(TypeKey key, std::string_view name) const;
    void remove_plugin(const TypeId& type) const;

    EntityRecord* record_ = nullptr;
    std::uint32_t index_ = 0;
    std::uint32_t generation_ = 0;
};

/// An attribute that refers to an entity. It is empty while its target does not exist, and finds the target
/// again if an undo restores it.
class EntityRef {
public:
    EntityRef() = default;
    EntityRef(Scene scene, Id id) : scene_(scene), id_(id) {}
    EntityRef(Entity entity) : scene_(entity.scene()), id_(entity.id()), found_(entity) {}

    /// Returns the target, or an empty handle if it does not exist.
    [[nodiscard]] Entity entity() const {
        if (!found_) {
            found_ = scene_.find(id_);
        }
        return found_;
    }

    operator Entity() const { return entity(); }
    explicit operator bool() const { return static_cast<bool>(entity()); }
    bool operator==(const EntityRef& other) const { return entity() == other.entity(); }
    bool operator==(const Entity& other) const { return entity() == other; }

    const Entity* operator->() const {
        found_ = entity();
        return &found_;
    }

private:
    Scene scene_;
    Id id_;
    mutable Entity found_;
};

/// An attribute that refers to a component of type `T` on some entity. It finds the component as
/// Entity::get() does.
template <class T>
class ComponentRef {
public:
    ComponentRef() = default;
    ComponentRef(Entity entity) : target_(entity) {}

    [[nodiscard]] Entity entity() const { return target_.entity(); }

    /// Returns the component, or null. This marks it as changed, and so does `operator->`.
    [[nodiscard]] T* get() const { return entity().template get<T>(); }

    /// Returns the component for reading, or null.
    [[nodiscard]] const T* read() const { return entity().template read<T>(); }

    explicit operator bool() const { return read() != nullptr; }
    T* operator->() const { return get(); }

private:
    EntityRef target_;  // This must be the only member, because archives treat the object as an EntityRef.
};

}  // namespace tenon

template <>
struct std::hash<tenon::Entity> {
    std::size_t operator()(const tenon::Entity& entity) const noexcept {
        return std::hash<tenon::Id>{}(tenon::Id{entity.key()});
    }
};
