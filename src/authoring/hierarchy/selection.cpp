#include "authoring/hierarchy/selection.hpp"

#include "authoring/hierarchy/ancestry.hpp"
#include "world/live_world.hpp"
#include "world/types/scene_serial.hpp"

#include <algorithm>
#include <ranges>

namespace tenon {

EntityKey EntityKey::in(LiveWorld& world) const {
    return {.scene = world.scene_with_serial(SceneSerial::of(scene)), .id = id};
}

std::vector<Entity> Selection::entities() const {
    std::vector<Entity> found{std::from_range, std::views::transform(keys_, &EntityKey::entity)};
    std::erase(found, Entity{});
    return found;
}

std::vector<Entity> Selection::topmost() const {
    std::vector<Entity> tops = entities();
    std::erase_if(tops, [this](const Entity& entity) {
        return any_self_or_ancestor(entity.parent(), [this](const Entity& above) { return contains(above); });
    });
    return tops;
}

Entity Selection::primary() const {
    const auto last =
        std::ranges::find_last_if(keys_, [](const EntityKey& key) { return bool{key.entity()}; });
    return last.empty() ? Entity{} : last.front().entity();
}

bool Selection::contains(const Entity& entity) const {
    return entity && has(EntityKey::of(entity));
}

bool Selection::has(const EntityKey& key) const {
    const auto [first, last] = lookup_.equal_range(key.id);
    return std::any_of(first, last, [&](const auto& entry) { return entry.second == key.scene; });
}

void Selection::set(std::span<const Entity> entities) {
    std::vector<EntityKey> keys;
    for (const Entity& entity : entities) {
        if (entity) {
            keys.push_back(EntityKey::of(entity));
        }
    }
    set_keys(std::move(keys));
}

void Selection::set_keys(std::vector<EntityKey> keys) {
    show_assets({});
    if (keys == keys_) {
        return;
    }
    about_to_change.notify();
    lookup_ = {};
    std::erase_if(keys, [this](const EntityKey& key) {
        const bool repeated = has(key);
        lookup_.emplace(key.id, key.scene);
        return repeated;
    });
    keys_ = std::move(keys);
    changed.notify();
}

void Selection::show_assets(std::vector<std::string> paths) {
    if (paths != assets_) {
        about_to_change.notify();
        assets_ = std::move(paths);
        changed.notify();
    }
}

void Selection::toggle(const Entity& entity) {
    std::vector<EntityKey> keys = keys_;
    if (std::erase(keys, EntityKey::of(entity)) == 0 && entity) {
        keys.push_back(EntityKey::of(entity));
    }
    set_keys(std::move(keys));
}

std::vector<Entity> topmost_of(std::span<const Entity> entities) {
    Selection chosen;
    chosen.set(entities);
    return chosen.topmost();
}

std::vector<Id> ids_within(const Scene& scene, std::span<const Entity> entities) {
    std::vector<Id> ids;
    for (const Entity& entity : entities) {
        if (entity.scene() == scene) {
            ids.push_back(entity.id());
        }
    }
    return ids;
}

}  // namespace tenon
