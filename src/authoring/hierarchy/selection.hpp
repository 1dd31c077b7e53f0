// The selected entities. They are held by id, so they stay selected through a reload, and through an undo
// that brings them back.
#pragma once

#include "base/signal.hpp"

#include <tenon/entity.hpp>

#include <span>
#include <unordered_map>

namespace tenon {

/// An entity by its scene and id, whether or not it exists at the moment.
struct EntityKey {
    Scene scene;
    Id id;

    static EntityKey of(const Entity& entity) { return {.scene = entity.scene(), .id = entity.id()}; }
    [[nodiscard]] Entity entity() const { return scene.find(id); }
    bool operator==(const EntityKey&) const = default;
};

class Selection {
public:
    /// Those that exist, in the order chosen.
    [[nodiscard]] std::vector<Entity> entities() const;

    /// Without those that lie below another.
    [[nodiscard]] std::vector<Entity> topmost() const;

    /// The one chosen last; empty if there is none.
    [[nodiscard]] Entity primary() const;
    [[nodiscard]] bool contains(const Entity& entity) const;
    [[nodiscard]] const std::vector<EntityKey>& keys() const { return keys_; }

    void set(std::span<const Entity> entities);
    void set(const Entity& entity) { set({&entity, 1}); }
    void set_keys(std::vector<EntityKey> keys);
    void toggle(const Entity& entity);
    void clear() { set_keys({}); }

    /// Files of the project that the Inspector shows in place of the entities, until any are chosen again.
    [[nodiscard]] const std::vector<std::string>& assets() const { return assets_; }
    void show_assets(std::vector<std::string> paths);

    /// The last moment to commit what was being typed for the old selection.
    Signal<> about_to_change;
    Signal<> changed;

private:
    [[nodiscard]] bool has(const EntityKey& key) const;

    std::vector<std::string> assets_;
    std::vector<EntityKey> keys_;
    std::unordered_multimap<Id, Scene> lookup_;
};

/// What Selection::topmost() would give, were these selected.
[[nodiscard]] std::vector<Entity> topmost_of(std::span<const Entity> entities);

/// The ids of those that are in that scene.
[[nodiscard]] std::vector<Id> ids_within(const Scene& scene, std::span<const Entity> entities);

}  // namespace tenon
