// A set of loaded scenes that run together. Several worlds can exist at once (the editor has one for editing
// and one for play), so keep no handle in a static variable.
#pragma once

#include <tenon/asset.hpp>
#include <tenon/debug_draw.hpp>
#include <tenon/description.hpp>
#include <tenon/entity.hpp>
#include <tenon/input.hpp>
#include <tenon/random.hpp>

#include <concepts>
#include <cstdint>
#include <string_view>
#include <vector>

namespace tenon {

class Audio;
class Levels;
class Store;
struct Display;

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
    virtual Scene load_scene(const AssetRef& scene) = 0;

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

    /// The service that implements interface T in this world, or null.
    template <class T>
    [[nodiscard]] T* service() const {
        return static_cast<T*>(find_service(type_key<T>));
    }

protected:
    friend class Reflection;

    World() = default;
    ~World() = default;

    virtual void emit_any(const AnyEvent& event) = 0;

    virtual Entity spawn_prepared(const AssetRef& prefab, Entity parent, void* context,
                                  void (*prepare)(void*, Entity)) = 0;
    [[nodiscard]] virtual std::vector<Entity> entities_with_type(const TypeId& type) const = 0;
    [[nodiscard]] virtual void* find_service(TypeKey key) const = 0;

private:
    /// `declared_name`, unless tenon.json renames the type.
    [[nodiscard]] std::string_view name_in_project(TypeKey key, std::string_view declared_name) const;
};

}  // namespace tenon
