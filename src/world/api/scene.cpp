// Implements the public Scene class. Each function checks its handle and forwards to the world.
#include "world/api/descendants.hpp"
#include "world/live_world.hpp"

namespace tenon {

Scene::operator bool() const {
    return SceneGraph::record(*this) != nullptr;
}

std::string Scene::path() const {
    const SceneRecord* scene = SceneGraph::record(*this);
    if (scene == nullptr || scene->file.empty()) {
        return {};
    }
    return scene->world->assets().index().relative(scene->file).value_or(scene->file.string());
}

std::vector<Entity> Scene::roots() const {
    const SceneRecord* scene = SceneGraph::record(*this);
    return children_of(scene != nullptr ? &scene->root : nullptr);
}

Entity Scene::find(Id id) const {
    const SceneRecord* scene = SceneGraph::record(*this);
    EntityRecord* record = scene != nullptr ? scene->by_id.find(id) : nullptr;
    if (record == nullptr && scene != nullptr && scene->stand_ins.contains(id)) {
        return scene->stand_ins.at(id);
    }
    return record != nullptr ? record->handle() : Entity{};
}

Entity Scene::find(std::string_view name) const {
    const SceneRecord* scene = SceneGraph::record(*this);
    return find_below(scene != nullptr ? &scene->root : nullptr, name);
}

Entity Scene::create(std::string_view name) const {
    SceneRecord* scene = SceneGraph::record(*this);
    return scene != nullptr ? scene->world->hierarchy().create_under(scene->root, name) : Entity{};
}

void Scene::unload() const {
    if (SceneRecord* scene = SceneGraph::record(*this)) {
        scene->world->hierarchy().destroy(scene->root);
    }
}

}  // namespace tenon
