#include "world/entities/scene_graph.hpp"

#include "base/assert.hpp"
#include "base/os/faults/crash_guard.hpp"

#include <algorithm>
#include <ranges>

namespace tenon {

SceneGraph::SceneGraph(LiveWorld& world, const SubclassIndex& subclasses, std::uint64_t seed) : ids_(seed) {
    host_.world = &world;
    host_.graph = this;
    host_.feeds = &feeds_;
    host_.subclasses = &subclasses;
    host_.root.scene = &host_;
    host_.root.dying = host_.root.dead = true;
}

SceneRecord* SceneGraph::record(const Scene& scene) {
    if (scene.graph_ == nullptr) {
        return nullptr;
    }
    const auto& scenes = scene.graph_->scenes_;
    if (const auto found = std::ranges::find(scenes, scene.serial_, &SceneRecord::serial);
        found != scenes.end()) {
        return (*found)->loaded ? found->get() : nullptr;
    }
    return scene.serial_ == scene.graph_->host_.serial ? &scene.graph_->host_ : nullptr;
}

std::vector<Scene> SceneGraph::scenes() const {
    std::vector<Scene> loaded;
    for (const auto& scene : scenes_) {
        if (scene->loaded) {
            loaded.push_back(handle(*scene));
        }
    }
    return loaded;
}

SceneRecord& SceneGraph::add_scene(std::filesystem::path file) {
    SceneRecord& scene = *scenes_.emplace_back(std::make_unique<SceneRecord>());
    scene.world = host_.world;
    scene.graph = this;
    scene.feeds = &feeds_;
    scene.subclasses = host_.subclasses;
    scene.serial = next_scene_serial_++;
    scene.file = std::move(file);
    scene.root.scene = &scene;
    ++revision_;
    return scene;
}

SceneRecord& SceneGraph::add_scene_with_serial(std::uint32_t serial) {
    SceneRecord& scene = add_scene({});
    scene.serial = serial;
    std::ranges::sort(scenes_, {}, &SceneRecord::serial);
    return scene;
}

EntityRecord& SceneGraph::parent_for_new(Entity parent, bool playing) {
    if (EntityRecord* above = EntityRecord::of(parent)) {
        return *above;
    }
    // During play, prefer a scene with a file. A scene without one may be left over from an earlier level.
    auto first = std::ranges::find_if(scenes_, [playing](const auto& scene) {
        return !scene->root.dying && !(playing && scene->file.empty());
    });
    first = first != scenes_.end()
                ? first
                : std::ranges::find_if(scenes_, [](const auto& scene) { return !scene->root.dying; });
    return first != scenes_.end() ? (*first)->root : add_scene({}).root;
}

EntityRecord& SceneGraph::add_record(SceneRecord& scene, Id id) {
    // Code that creates more than this would eventually use up all memory.
    constexpr std::uint32_t runaway_entity_count = 10'000'000;
    pulse_.count();
    const bool reused = !free_records_.empty();
    EntityRecord& record =
        reused ? *free_records_.back()
               : *::new (record_memory_.allocate(sizeof(EntityRecord), alignof(EntityRecord))) EntityRecord{};
    if (reused) {
        free_records_.pop_back();
    } else {
        if (record_count_ >= runaway_entity_count) {
            os::end_guarded_call_fatally("kept creating entities until there were over 10 million");
        }
        TENON_ASSERT(record_count_ < EntityRecord::index_mask);
        record.index = ++record_count_ & EntityRecord::index_mask;
    }
    record.scene = &scene;
    record.id = record.source = id;
    scene.by_id.insert(id, record);
    return record;
}

Id SceneGraph::unused_id(const SceneRecord& scene) {
    Id id = ids_.next();
    while (scene.by_id.contains(id)) {
        id = ids_.next();
    }
    return id;
}

void SceneGraph::rename(EntityRecord& record, Value name) {
    record.name = std::move(name);
    ++revision_;
}

void SceneGraph::set_prefab(const EntityRecord& root, const Value& prefab) {
    if (prefab && root.index >= prefabs_.size()) {
        prefabs_.resize(std::max<std::size_t>(root.index + 1U, 2 * prefabs_.size()));
    }
    if (root.index < prefabs_.size()) {
        prefabs_[root.index] = prefab;
    }
}

const Value& SceneGraph::prefab_of(const EntityRecord& record) const {
    // All the parts of an instance have its root as their source.
    for (const EntityRecord* part = &record; part != nullptr && part->source == record.source;
         part = part->parent) {
        if (own_prefab(*part)) {
            return own_prefab(*part);
        }
    }
    const EntityRecord* root = record.scene->by_id.find(record.source);  // Code has moved the part elsewhere.
    return root != nullptr ? own_prefab(*root) : absent_value;
}

void SceneGraph::kill(EntityRecord& record) {
    record.dead = true;
    ++record.generation;
    ++revision_;
    if (&record == &record.scene->root) {
        record.scene->loaded = false;
    } else {
        record.scene->by_id.erase(record.id);
        dead_records_.push_back(&record);
    }
}

void SceneGraph::free_dead_records() {
    for (EntityRecord* record : std::exchange(dead_records_, {})) {
        pulse_.count();
        const std::uint32_t index = record->index;
        const std::uint32_t generation = record->generation;
        set_prefab(*record, {});
        record->slots.clear(slot_memory_);
        std::destroy_at(record);
        std::construct_at(record);
        record->index = index & EntityRecord::index_mask;
        record->generation = generation;
        free_records_.push_back(record);
    }
    std::erase_if(scenes_, [](const auto& scene) { return !scene->loaded; });
}

std::vector<EntityRecord*> SceneGraph::all_records() const {
    std::vector<EntityRecord*> all;
    for (const auto& scene : scenes_) {
        for (EntityRecord* record = scene->loaded ? scene->root.first_child : nullptr; record != nullptr;
             record = record->next_below(scene->root)) {
            all.push_back(record);
        }
    }
    return all;
}

std::vector<Entity> SceneGraph::all_entities() const {
    return {std::from_range, std::views::transform(all_records(), &EntityRecord::handle)};
}

Entity SceneGraph::find(Id id) const {
    for (const auto& scene : scenes_) {
        if (const Entity entity = handle(*scene).find(id)) {
            return entity;
        }
    }
    return {};
}

Entity SceneGraph::find(std::string_view name) const {
    for (const auto& scene : scenes_) {
        if (const Entity entity = handle(*scene).find(name)) {
            return entity;
        }
    }
    return {};
}

void SceneGraph::use(const SubclassIndex& subclasses) {
    host_.subclasses = &subclasses;
    for (const auto& scene : scenes_) {
        scene->subclasses = &subclasses;
    }
    feeds_.match_types(subclasses);
}

}  // namespace tenon
