// The selected entities. They are stored by id, so they stay selected after a reload, and after an undo that
// restores them.
#pragma once

#include "base/signal.hpp"

#include <tenon/entity.hpp>

#include <span>
#include <unordered_map>

namespace tenon {

class LiveWorld;

/// Identifies an entity by its scene and id, whether or not it currently exists.
struct EntityKey {
    Scene scene;
    Id id;

    static EntityKey of(const Entity& entity) { return {.scene = entity.scene(), .id = entity.id()}; }
    [[nodiscard]] Entity entity() const { return scene.find(id); }

    /// Returns the key of the same entity in a replay or a past frame of its world, which need not exist any
    /// longer.
    [[nodiscard]] EntityKey in(LiveWorld& world) const;
    bool operator==(const EntityKey&) const = default;
};

class Selection {
public:
    /// Returns the selected entities that exist, in the order of selection.
    [[nodiscard]] std::vector<Entity> entities() const;

    /// Like entities(), but omits entities that have a selected ancestor.
    [[nodiscard]] std::vector<Entity> topmost() const;

    /// Returns the last selected entity, or an empty handle if there is none.
    [[nodiscard]] Entity primary() const;
    [[nodiscard]] bool contains(const Entity& entity) const;
    [[nodiscard]] const std::vector<EntityKey>& keys() const { return keys_; }

    void set(std::span<const Entity> entities);
    void set(const Entity& entity) { set({&entity, 1}); }
    void set_keys(std::vector<EntityKey> keys);
    void toggle(const Entity& entity);
    void clear() { set_keys({}); }

    /// The project files that the Inspector shows instead of the entities, until entities are selected again.
    [[nodiscard]] const std::vector<std::string>& assets() const { return assets_; }
    void show_assets(std::vector<std::string> paths);

    /// Emitted before the selection changes. This is the last chance to commit text typed for the old
    /// selection.
    Signal<> about_to_change;
    Signal<> changed;

private:
    [[nodiscard]] bool has(const EntityKey& key) const;

    std::vector<std::string> assets_;
    std::vector<EntityKey> keys_;
    std::unordered_multimap<Id, Scene> lookup_;
};

/// Returns the entities that have no ancestor in `entities`, like Selection::topmost().
[[nodiscard]] std::vector<Entity> topmost_of(std::span<const Entity> entities);

/// Returns the ids of the entities that are in `scene`.
[[nodiscard]] std::vector<Id> ids_within(const Scene& scene, std::span<const Entity> entities);

}  // namespace tenon
