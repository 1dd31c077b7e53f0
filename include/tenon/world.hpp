// The world, which holds the loaded scenes, the clock and the engine's services.
#pragma once

#include <tenon/asset.hpp>
#include <tenon/change_feed.hpp>
#include <tenon/debug_draw.hpp>
#include <tenon/description.hpp>
#include <tenon/entity.hpp>
#include <tenon/input.hpp>
#include <tenon/random.hpp>

#include <array>
#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace tenon {

class Audio;
class Levels;
class Saves;
class SkinPoses;
class Store;
class WorldContent;
struct Display;

namespace detail {

/// One of the component types of World::each().
struct QueryTerm {
    TypeId type;
    bool writes = false;
};

inline constexpr std::size_t max_query_terms = 8;
using QueryVisitor = void (*)(void* context, Entity entity, Plugin* const* components);

}  // namespace detail

/// A registered kind of entity.
struct KindInfo {
    std::string name;  ///< The type's name, as it is saved.
    std::string display_name;
    std::string icon;
    Shelf shelf = Shelf::entities;
};

/// A set of loaded scenes that run together. Several worlds can exist at once, so do not keep handles in
/// static variables. For example, the editor has one world for editing and another for play.
class World {
public:
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    /// Returns true in play mode, and false in edit mode.
    [[nodiscard]] virtual bool playing() const = 0;

    /// Returns how many seconds of game time the world has run.
    [[nodiscard]] virtual double time() const = 0;

    /// Returns how many frames the world has run.
    [[nodiscard]] virtual std::uint64_t frame() const = 0;

    /// Returns the length of this frame in game time, which is what on_update gets.
    [[nodiscard]] virtual float frame_seconds() const = 0;

    /// Returns how many seconds of real time the world has run. Real time ignores the time scale and pauses.
    [[nodiscard]] virtual double real_time() const = 0;

    /// Returns the length of this frame in real time.
    [[nodiscard]] virtual float real_frame_seconds() const = 0;

    /// Returns the speed of game time, from 0 to 100. A change takes effect in the next frame. Fixed steps
    /// keep their length, and run more or less often.
    [[nodiscard]] virtual float time_scale() const = 0;
    virtual void set_time_scale(float scale) = 0;

    /// Returns true if the game is paused. During a pause, the update callbacks still run, with 0 seconds,
    /// and there are no fixed steps. Pausing does not change the time scale.
    [[nodiscard]] virtual bool paused() const = 0;
    virtual void set_paused(bool paused) = 0;

    /// Returns the length of a fixed step, which is between a millisecond and a second. Physics sets it from
    /// the project's settings.
    [[nodiscard]] virtual double fixed_step_seconds() const = 0;
    virtual void set_fixed_step_seconds(double seconds) = 0;

    /// Returns the factor for interpolating between the state before the last fixed step (0) and the state
    /// after it (1), so that motion looks smooth in this frame. Returns nothing if the frame is exactly one
    /// step, as in a headless run.
    [[nodiscard]] virtual std::optional<float> step_interpolation() const = 0;

    /// Ends the game after this frame. In the editor it stops play.
    virtual void quit() = 0;

    [[nodiscard]] virtual Input& input() = 0;
    [[nodiscard]] virtual const Input& input() const = 0;

    /// Returns the world's random number generator, which gives the same numbers in a replay.
    [[nodiscard]] virtual Random& random() = 0;

    /// Returns the interface for drawing debug lines.
    [[nodiscard]] virtual DebugDraw& debug() = 0;
    [[nodiscard]] Audio& audio() const;
    [[nodiscard]] Display& display() const;
    [[nodiscard]] Levels& levels() const;

    /// Returns the interface that saves and restores the whole world.
    [[nodiscard]] Saves& saves() const;

    /// Returns the game's save data, such as its options and high scores.
    [[nodiscard]] Store& store() const;

    /// Returns the interface for reading assets. Include `<tenon/content.hpp>` to use it.
    [[nodiscard]] WorldContent& content() const;

    /// Returns the interface for posing skeletons. Include `<tenon/skin_poses.hpp>` to use it.
    [[nodiscard]] SkinPoses& skin_poses() const;

    /// Sends an event to all listeners for its type or for a base class of it. They are called immediately,
    /// oldest first. See Plugin::listen().
    template <class Event>
    void emit(const Event& event) {
        emit_any(detail::erased(event));
    }

    /// Returns the loaded scenes, in the order in which they were loaded.
    [[nodiscard]] virtual std::vector<Scene> scenes() const = 0;

    /// Loads a scene immediately, and keeps the other scenes. To load in the background, use levels(). If the
    /// scene cannot be loaded, it logs the cause and returns an empty handle.
    Scene load_scene(const AssetRef& scene);

    /// Creates an entity as the last child of `parent`. Without a parent, the entity becomes the last root of
    /// the current level.
    virtual Entity create(std::string_view name, Entity parent = {}) = 0;

    /// Creates an entity of a kind, as the editor's shelves do. The entity is placed as in create(), and the
    /// kind gets on_attach and then on_create. The default name is the kind's display name. If there is no
    /// such kind, it logs an error and returns an empty handle.
    virtual Entity instantiate(std::string_view kind, std::string_view name = {}, Entity parent = {}) = 0;

    /// Creates an entity of the kind `Kind`, and returns its kind object, or null if that failed.
    template <class Kind>
    Kind* instantiate(std::string_view name = {}, Entity parent = {}) {
        return instantiate(name_in_project(type_key<Kind>, type_name<Kind>), name, parent)
            .template get<Kind>();
    }

    /// Returns the registered kinds, sorted by name.
    [[nodiscard]] virtual std::vector<KindInfo> kinds() const = 0;

    /// Creates an instance of a prefab, placed as in create(). If the prefab cannot be loaded, it logs the
    /// cause and returns an empty handle. An instance that is spawned from a callback starts after that
    /// callback returns.
    Entity spawn(const AssetRef& prefab, Entity parent = {}) {
        return spawn_prepared(prefab, parent, nullptr, nullptr);
    }

    /// Creates an instance of a prefab, and calls `prepare(Entity root)` to set it up. The call comes after
    /// the instance has the prefab's values, and before any of its callbacks. Set its pose and attributes
    /// there.
    template <std::invocable<Entity> Prepare>
    Entity spawn(const AssetRef& prefab, Prepare prepare, Entity parent = {}) {
        return spawn_prepared(prefab, parent, &prepare,
                              [](void* context, Entity root) { (*static_cast<Prepare*>(context))(root); });
    }

    /// Returns the first entity with that id, searching scene by scene, or an empty handle.
    [[nodiscard]] virtual Entity find(Id id) const = 0;

    /// Returns the first entity with that name, searching scene by scene, or an empty handle. The search
    /// visits every entity, so keep the handle.
    [[nodiscard]] virtual Entity find(std::string_view name) const = 0;

    /// Returns the entities that have a component or kind that is a `T`, including inactive ones. `T` may be
    /// a base class.
    template <class T>
    [[nodiscard]] std::vector<Entity> entities_with() const {
        return entities_with_type(type_id<T>);
    }

    /// Calls `visit(Entity, Types&...)` for each active entity on which all those components are enabled. A
    /// type may be a base class. Components whose type is not const are marked as changed.
    ///
    /// It iterates over the instances of the first type, so list the rarest type first. The order is the same
    /// on every run, and no memory is allocated. `visit` may change anything, but the components that it adds
    /// are not visited.
    template <class... Types, class Visit>
    void each(Visit visit) const {
        static_assert(sizeof...(Types) >= 1 && sizeof...(Types) <= detail::max_query_terms,
                      "each() takes from one to eight component types.");
        const std::array terms{detail::QueryTerm{type_id<Types>, !std::is_const_v<Types>}...};
        visit_each(terms, &visit, [](void* context, Entity entity, Plugin* const* found) {
            [&]<std::size_t... Index>(std::index_sequence<Index...>) {
                (*static_cast<Visit*>(context))(entity, *detail::plugin_as<Types>(found[Index])...);
            }(std::index_sequence_for<Types...>{});
        });
    }

    /// Opens a feed of the changes to entities that have any of those components, or a subclass of one. The
    /// feed starts by listing the entities that already have such a component, as `edited`.
    template <class... Types>
    [[nodiscard]] ChangeFeed watch() {
        return open_feed({type_id<Types>...});
    }

    /// Returns a number that changes whenever an entity or a component is added or removed, or an entity is
    /// renamed, gets a new parent, or becomes active or inactive.
    [[nodiscard]] virtual std::uint64_t structure_revision() const = 0;

    /// Returns the system of class `T`, or the object that a system provides as the interface `T`. Returns
    /// null if there is none. A hot reload replaces systems, so keep the pointer only until your callback
    /// returns.
    template <class T>
    [[nodiscard]] T* service() const {
        return static_cast<T*>(find_service(type_key<std::remove_const_t<T>>));
    }

    /// Returns the objects that the project's code registered with `TENON_EXTENSION(T, ...)`, in the order of
    /// registration.
    template <class T>
    [[nodiscard]] std::vector<const T*> extensions() const {
        std::vector<const T*> all;
        for (const void* extension : find_extensions(type_key<T>)) {
            all.push_back(static_cast<const T*>(extension));
        }
        return all;
    }

protected:
    friend class Reflection;

    World() = default;
    ~World() = default;

    virtual void emit_any(const AnyEvent& event) = 0;

    Entity spawn_prepared(const AssetRef& prefab, Entity parent, void* context,
                          void (*prepare)(void*, Entity));
    virtual void visit_each(std::span<const detail::QueryTerm> terms, void* context,
                            detail::QueryVisitor visitor) const = 0;
    [[nodiscard]] virtual ChangeFeed open_feed(std::vector<TypeId> types) = 0;
    [[nodiscard]] virtual std::span<const void* const> find_extensions(TypeKey key) const = 0;
    [[nodiscard]] virtual std::vector<Entity> entities_with_type(const TypeId& type) const = 0;
    [[nodiscard]] virtual void* find_service(TypeKey key) const = 0;

private:
    /// Returns `declared_name`, unless tenon.json renames the type.
    [[nodiscard]] std::string_view name_in_project(TypeKey key, std::string_view declared_name) const;
};

}  // namespace tenon
