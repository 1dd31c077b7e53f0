#include "authoring/inspector/inspector_lock.hpp"

#include <tenon/world.hpp>

#include <algorithm>

namespace tenon {

void InspectorLock::lock(const Selection& selection) {
    is_locked_ = true;
    locked_.set_keys(selection.keys());
    locked_.show_assets(selection.assets());
    entities_.clear();
    for (const EntityKey& key : selection.keys()) {
        entities_.emplace_back(key.scene.path(), key.id);
    }
}

const Selection* InspectorLock::locked() const {
    return is_locked_ && (locked_.primary() || !locked_.assets().empty()) ? &locked_ : nullptr;
}

void InspectorLock::follow(const World& world) {
    const std::vector<Scene> scenes = world.scenes();
    std::vector<EntityKey> keys;
    for (const auto& [path, id] : entities_) {
        const auto scene = std::ranges::find(scenes, path, &Scene::path);
        keys.push_back({.scene = scene != scenes.end() ? *scene : world.find(id).scene(), .id = id});
    }
    std::vector<std::string> assets = locked_.assets();
    locked_.set_keys(std::move(keys));
    locked_.show_assets(std::move(assets));
}

}  // namespace tenon
