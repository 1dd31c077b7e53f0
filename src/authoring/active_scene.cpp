#include "authoring/active_scene.hpp"

#include "authoring/hierarchy/entity_marks.hpp"
#include "authoring/workspace.hpp"

namespace tenon {

Scene ActiveScene::get() const {
    const std::vector<Scene> scenes = workspace_->world().scenes();
    for (const Scene& scene : scenes) {
        if (const OpenScene* open = workspace_->open_scene_of(scene);
            open != nullptr && (chosen_ ? open->live() == chosen_ : view_state_key(*open) == name_)) {
            return scene;
        }
    }
    return scenes.empty() ? Scene{} : scenes.front();
}

void ActiveScene::set(const Scene& scene) {
    // In a prefab view the only choice is the prefab, and its handle becomes invalid when the view closes.
    if (const OpenScene* open = workspace_->open_scene_of(scene);
        open != nullptr && workspace_->stages().prefab_views().empty()) {
        chosen_ = open->live();
        name_ = view_state_key(*open);
        changed.notify();
    }
}

}  // namespace tenon
