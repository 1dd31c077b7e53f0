#include "authoring/hierarchy/entity_marks.hpp"

#include "authoring/workspace.hpp"

#include <algorithm>
#include <ranges>

namespace tenon {

std::string view_state_key(const OpenScene& scene) {
    const std::optional<Id> id = scene.document()->id();
    return id ? spell_id(*id) : scene.live().path();
}

EntityMarks::EntityMarks(Workspace& workspace, Value saved)
    : workspace_(&workspace), saved_(saved.is_object() ? std::move(saved) : Value{}) {
    connections_ = {
        workspace.changed.connect([this] { follow_renamed_scenes(); }),
        workspace.world_replaced.connect([this] {
            std::erase_if(scenes_, [this](const SceneMarks& marks) {
                return workspace_->stages().find_document(marks.scene) == nullptr;
            });
        }),
    };
}

EntityMarks::SceneMarks& EntityMarks::marks_of(const Scene& scene) const {
    const OpenScene* open = workspace_->open_scene_of(scene);
    const Scene edited = open != nullptr ? open->live() : scene;
    if (const auto known = std::ranges::find(scenes_, edited, &SceneMarks::scene); known != scenes_.end()) {
        return *known;
    }
    SceneMarks& marks = scenes_.emplace_back(edited, open != nullptr ? view_state_key(*open) : "");
    for (const Value& item : saved_[marks.name].items()) {
        if (const std::optional<Id> id = parse_id(item.text())) {
            marks.ids.insert(*id);
        }
    }
    return marks;
}

bool EntityMarks::contains(const Entity& entity) const {
    return entity && in(entity.scene()).contains(entity.id());
}

std::vector<Entity> EntityMarks::entities() const {
    std::vector<Entity> found;
    for (const Scene& scene : workspace_->world().scenes()) {
        for (const Id id : in(scene)) {
            if (const Entity entity = scene.find(id)) {
                found.push_back(entity);
            }
        }
    }
    return found;
}

void EntityMarks::set(std::span<const EntityKey> keys, bool marked) {
    std::vector<const SceneMarks*> touched;
    for (const EntityKey& key : keys) {
        SceneMarks& marks = marks_of(key.scene);
        const bool differs = marked ? marks.ids.insert(key.id).second : marks.ids.erase(key.id) > 0;
        if (differs && !std::ranges::contains(touched, &marks)) {
            touched.push_back(&marks);
        }
    }
    std::ranges::for_each(touched, [this](const SceneMarks* marks) { save(*marks); });
    if (!touched.empty()) {
        changed.notify();
    }
}

void EntityMarks::set(std::span<const Entity> entities, bool marked) {
    const auto exists = [](const Entity& entity) { return bool{entity}; };
    set(std::vector{std::from_range,
                    entities | std::views::filter(exists) | std::views::transform(&EntityKey::of)},
        marked);
}

void EntityMarks::save(const SceneMarks& marks) {
    if (marks.name.empty()) {
        return;
    }
    std::vector<Value> items;
    items.reserve(marks.ids.size());
    for (const Id id : marks.ids) {
        items.push_back(Value::string(spell_id(id)));
    }
    saved_ = with_member(saved_, marks.name, items.empty() ? Value{} : Value::array(items));
}

/// This is needed because Save As gives a scene a new id.
void EntityMarks::follow_renamed_scenes() {
    bool renamed = false;
    for (SceneMarks& marks : scenes_) {
        if (const OpenScene* open = workspace_->stages().find_document(marks.scene);
            open != nullptr && marks.name != view_state_key(*open)) {
            marks.name = view_state_key(*open);
            save(marks);
            renamed = true;
        }
    }
    if (renamed) {
        changed.notify();
    }
}

}  // namespace tenon
