// Handles to the things in a world, and the attributes that refer to them.
//
// A handle is safe to keep for as long as its world exists, across reloads too. Once its target is gone it
// reads as empty: look-ups find nothing and changes do nothing. A pointer to a component, by contrast, is
// good only until the callback that obtained it returns.
#pragma once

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

/// `plugin` is null or known to be a T. An interface need not derive from Plugin.
template <class T>
T* plugin_as(Plugin* plugin) {
    if constexpr (requires { static_cast<T*>(plugin); }) {
        return static_cast<T*>(plugin);
    } else {
        return dynamic_cast<T*>(plugin);
    }
}

}  // namespace detail

/// A scene loaded into a world. It owns its entities.
class Scene {
public:
    Scene() = default;

    explicit operator bool() const;
    bool operator==(const Scene&) const = default;

    /// Relative to the project; empty for a scene that has no file.
    [[nodiscard]] std::string path() const;
    [[nodiscard]] std::vector<Entity> roots() const;
    [[nodiscard]] Entity find(Id id) const;

    /// The first entity of that name, depth first.
    [[nodiscard]] Entity find(std::string_view name) const;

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

class Entity {
public:
    Entity() = default;

    explicit operator bool() const;
    bool operator==(const Entity&) const = default;

    /// The same for equal handles, and never the same for two entities of one world. Not stable across runs.
    [[nodiscard]] std::uint64_t key() const { return (std::uint64_t{index_} << 32U) | generation_; }

    [[nodiscard]] Id id() const;
    [[nodiscard]] Scene scene() const;

    [[nodiscard]] std::string name() const;
    void set_name(std::string_view name) const;

    /// The entity's own flag. An inactive entity silences all below it: no updates, drawing or physics.
    [[nodiscard]] bool active() const;
    [[nodiscard]] bool active_in_hierarchy() const;
    void set_active(bool active) const;

    /// True during the on_stop and on_detach calls that destroying it causes.
    [[nodiscard]] bool being_destroyed() const;

    [[nodiscard]] Transform& transform() const;

    /// As transform(), for code that only reads it.
    [[nodiscard]] const Transform& read_transform() const;

    [[nodiscard]] Entity parent() const;
    [[nodiscard]] std::vector<Entity> children() const;

    /// The entity after this one in a depth-first walk of all below `top`, or empty at the end. Unless
    /// `enter_children` is set, it skips what is below this one. It allocates nothing.
    [[nodiscard]] Entity next_below(Entity top, bool enter_children = true) const;

    /// The first entity of that name below this one, depth first.
    [[nodiscard]] Entity find(std::string_view name) const;

    /// Makes this the last child of `parent`, or a root if that is empty, and keeps its pose in the world.
    /// Returns false, and changes nothing, if `parent` is the entity itself or lies below it.
    bool set_parent(Entity parent) const;

    /// The type name of its kind; empty if it has none.
    [[nodiscard]] std::string kind() const;

    // In these, T may be any public base class of a component or kind, registered or not. One whose class is
    // exactly T wins, and otherwise the first in the entity's order.

    /// The component or kind that is a T, or null. Asking marks it as changed, so prefer read().
    template <class T>
    [[nodiscard]] T* get() const {
        return detail::plugin_as<T>(find_plugin(type_id<T>, true));
    }

    /// Every component or kind that is a T, in the entity's order. It marks each as changed.
    template <class T>
    [[nodiscard]] std::vector<T*> get_all() const {
        std::vector<T*> all;
        for (Plugin* plugin : find_plugins(type_id<T>, true)) {
            all.push_back(detail::plugin_as<T>(plugin));
        }
        return all;
    }

    template <class T>
    [[nodiscard]] const T* read() const {
        return detail::plugin_as<const T>(find_plugin(type_id<T>, false));
    }

    /// As read(), but null if the component is not enabled.
    template <class T>
    [[nodiscard]] const T* read_enabled() const {
        return detail::plugin_as<const T>(find_enabled_plugin(type_id<T>));
    }

    /// As get(), but no change feed hears of it. For a system that writes its results to its own components.
    template <class T>
    [[nodiscard]] T* get_unmarked() const {
        return detail::plugin_as<T>(find_plugin(type_id<T>, false));
    }

    template <class T>
    [[nodiscard]] bool has() const {
        return read<T>() != nullptr;
    }

    /// As get(), on this entity or else the nearest above it that has one.
    template <class T>
    [[nodiscard]] T* get_in_parents() const {
        Entity above = *this;
        while (above && !above.has<T>()) {
            above = above.parent();
        }
        return above.get<T>();
    }

    /// As get(), on this entity or else the first below it that has one, depth first.
    template <class T>
    [[nodiscard]] T* get_in_children() const {
        const std::vector<Entity> first = subtree_with(type_id<T>, 1);
        return first.empty() ? nullptr : first.front().get<T>();
    }

    /// This entity and all below it, inactive ones too, that have a T.
    template <class T>
    [[nodiscard]] std::vector<Entity> entities_with() const {
        return subtree_with(type_id<T>, SIZE_MAX);
    }

    /// Adds and attaches a component of exactly that class, or returns the one that is there. Null if the
    /// class is not registered. An entity that has no kind can be given one this way.
    template <class T>
    T* add() const {
        return static_cast<T*>(add_plugin(type_key<T>, type_name<T>));
    }

    /// Removes the component that get() finds. A kind goes only with its entity.
    template <class T>
    void remove() const {
        remove_plugin(type_id<T>);
    }

    /// Runs an action of its kind or of a component, named as "Type.Action". False, with an error in the
    /// console, if the entity has no such action or that failed.
    bool call(std::string_view action) const;

    /// Destroys the entity and all below it. Safe in any callback, its own included.
    void destroy() const;

    /// After that many seconds of the game's time, active or not.
    void destroy_after(float seconds) const;

    /// Calls, at once, those of its components that listen for an event of that type. See Plugin::listen().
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

/// An attribute that refers to an entity. It is empty while its target does not exist, and finds it again
/// if an undo brings it back.
class EntityRef {
public:
    EntityRef() = default;
    EntityRef(Scene scene, Id id) : scene_(scene), id_(id) {}
    EntityRef(Entity entity) : scene_(entity.scene()), id_(entity.id()), found_(entity) {}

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

/// An attribute that refers to the component on some entity that is a T. See Entity::get().
template <class T>
class ComponentRef {
public:
    ComponentRef() = default;
    ComponentRef(Entity entity) : target_(entity) {}

    [[nodiscard]] Entity entity() const { return target_.entity(); }
    [[nodiscard]] T* get() const { return entity().template get<T>(); }
    [[nodiscard]] const T* read() const { return entity().template read<T>(); }

    explicit operator bool() const { return read() != nullptr; }
    T* operator->() const { return get(); }

private:
    EntityRef target_;  // The only member: archives treat the whole as an EntityRef.
};

}  // namespace tenon

template <>
struct std::hash<tenon::Entity> {
    std::size_t operator()(const tenon::Entity& entity) const noexcept {
        return std::hash<tenon::Id>{}(tenon::Id{entity.key()});
    }
};
