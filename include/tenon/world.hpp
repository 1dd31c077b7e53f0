// A set of loaded scenes that run together. Several worlds can exist at once (the editor has one for editing
// and one for play), so keep no handle in a static variable.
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
    std::string name;  ///< Of the type, as it is saved.
    std::string display_name;
    std::string icon;
    Shelf shelf = Shelf::entities;
};

class World {
public:
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    /// False in edit mode.
    [[nodiscard]] virtual bool playing() const = 0;

    /// Seconds of the game's time, and frames, that the world has run.
    [[nodiscard]] virtual double time() const = 0;
    [[nodiscard]] virtual std::uint64_t frame() const = 0;

    /// In all and in this frame, whatever the time scale, and in a pause too.
    [[nodiscard]] virtual double real_time() const = 0;
    [[nodiscard]] virtual float real_frame_seconds() const = 0;

    /// From 0 to 100, and from the next frame on. Fixed steps keep their length, and come more or less often.
    [[nodiscard]] virtual float time_scale() const = 0;
    virtual void set_time_scale(float scale) = 0;

    /// In a pause the updates go on with 0 seconds, and there are no fixed steps. The time scale is kept.
    [[nodiscard]] virtual bool paused() const = 0;
    virtual void set_paused(bool paused) = 0;

    /// The length of a fixed step, from a millisecond to a second. Physics sets it from the project's
    /// settings.
    [[nodiscard]] virtual double fixed_step_seconds() const = 0;
    virtual void set_fixed_step_seconds(double seconds) = 0;

    /// How far to blend from the state before the last fixed step (0) to the state after it (1), so that
    /// motion looks smooth in this frame. Empty if the frame is exactly one step, as in a headless run.
    [[nodiscard]] virtual std::optional<float> step_interpolation() const = 0;

    /// Ends the game after this frame. In the editor it stops play.
    virtual void quit() = 0;

    [[nodiscard]] virtual Input& input() = 0;
    [[nodiscard]] virtual const Input& input() const = 0;
    [[nodiscard]] virtual Random& random() = 0;
    [[nodiscard]] virtual DebugDraw& debug() = 0;
    [[nodiscard]] Audio& audio() const;
    [[nodiscard]] Display& display() const;
    [[nodiscard]] Levels& levels() const;
    [[nodiscard]] Store& store() const;
    [[nodiscard]] WorldContent& content() const;  ///< Include <tenon/content.hpp> to use it.
    [[nodiscard]] SkinPoses& skin_poses() const;  ///< Include <tenon/skin_poses.hpp> to use it.

    /// Calls, at once and oldest first, all that listen for that type of event or for a base class of it. See
    /// Plugin::listen().
    template <class Event>
    void emit(const Event& event) {
        emit_any(detail::erased(event));
    }

    /// In the order in which they were loaded.
    [[nodiscard]] virtual std::vector<Scene> scenes() const = 0;

    /// Loads a scene beside the others, at once; levels() does so in the background. If it cannot be loaded,
    /// the cause is logged and the result is empty.
    Scene load_scene(const AssetRef& scene);

    /// A new entity: the last child of `parent`, or with none the last root of the current level.
    virtual Entity create(std::string_view name, Entity parent = {}) = 0;

    /// A new entity of a kind, as the editor's shelves make one: placed as create() would, attached, and told
    /// through on_create. Its default name is the kind's display name. If there is no such kind, that is
    /// logged and the result is empty.
    virtual Entity instantiate(std::string_view kind, std::string_view name = {}, Entity parent = {}) = 0;

    template <class Kind>
    Kind* instantiate(std::string_view name = {}, Entity parent = {}) {
        return instantiate(name_in_project(type_key<Kind>, type_name<Kind>), name, parent)
            .template get<Kind>();
    }

    /// Sorted by name.
    [[nodiscard]] virtual std::vector<KindInfo> kinds() const = 0;

    /// A new instance of a prefab, placed as create() would. If the prefab cannot be loaded, the cause is
    /// logged and the result is empty. Spawned from a callback, it starts after that returns.
    Entity spawn(const AssetRef& prefab, Entity parent = {}) {
        return spawn_prepared(prefab, parent, nullptr, nullptr);
    }

    /// As above, and calls `prepare(Entity root)` when the instance has the prefab's values, before any of
    /// its callbacks: the place to set its pose and values of its own.
    template <std::invocable<Entity> Prepare>
    Entity spawn(const AssetRef& prefab, Prepare prepare, Entity parent = {}) {
        return spawn_prepared(prefab, parent, &prepare,
                              [](void* context, Entity root) { (*static_cast<Prepare*>(context))(root); });
    }

    /// The first match, scene by scene. Finding by name visits every entity, so keep the handle.
    [[nodiscard]] virtual Entity find(Id id) const = 0;
    [[nodiscard]] virtual Entity find(std::string_view name) const = 0;

    /// The entities with a component or kind that is a T, inactive ones too. T may be a base class.
    template <class T>
    [[nodiscard]] std::vector<Entity> entities_with() const {
        return entities_with_type(type_id<T>);
    }

    /// Calls `visit(Entity, Types&...)` for each active entity on which all those components are enabled. A
    /// type may be a base class. One that is not const is marked as changed.
    ///
    /// It goes through the instances of the first type, so name the rarest first. The order is the same on
    /// every run, and nothing is allocated. `visit` may change anything; what it adds is not visited.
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
    /// entities that have one already come first, as edited.
    template <class... Types>
    [[nodiscard]] ChangeFeed watch() {
        return open_feed({type_id<Types>...});
    }

    /// It changes whenever an entity or a component is added or removed, or an entity is renamed, gets a new
    /// parent, or becomes active or inactive.
    [[nodiscard]] virtual std::uint64_t structure_revision() const = 0;

    /// The system of class T, or the object that a system provides as interface T. Null if there is none. A
    /// reload replaces systems, so keep the pointer only until your callback returns.
    template <class T>
    [[nodiscard]] T* service() const {
        return static_cast<T*>(find_service(type_key<std::remove_const_t<T>>));
    }

    /// The objects that the project's code registered with TENON_EXTENSION(T, ...), in that order.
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
    /// `declared_name`, unless tenon.json renames the type.
    [[nodiscard]] std::string_view name_in_project(TypeKey key, std::string_view declared_name) const;
};

}  // namespace tenon
