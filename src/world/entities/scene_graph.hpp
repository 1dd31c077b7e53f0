// Owns a world's scenes, and the memory and ids of their entity records. It calls no plugin code: operations
// that affect components are in Hierarchy.
#pragma once

#include "base/id.hpp"
#include "base/os/arena.hpp"
#include "base/recycler.hpp"
#include "base/signal.hpp"
#include "world/entities/change_feeds.hpp"

namespace tenon {

/// Notifies a listener every few milliseconds that a long operation is still running.
class ProgressNotifier {
public:
    static constexpr std::size_t units_between_signals = 4096;

    void count() {
        if (++units_ % units_between_signals == 0) {
            working.notify();
        }
    }

    /// The world is in an inconsistent state during this signal, so a listener must not use it.
    Signal<> working;

private:
    std::size_t units_ = 0;
};

class SceneGraph {
public:
    /// `seed` determines the ids of the entities that code creates.
    SceneGraph(LiveWorld& world, const SubclassIndex& subclasses, std::uint64_t seed);

    [[nodiscard]] static Scene handle(const SceneRecord& scene) { return {scene.graph, scene.serial}; }

    /// Returns null if the handle is empty or its scene has been unloaded.
    [[nodiscard]] static SceneRecord* record(const Scene& scene);

    /// Returns the scenes in the order they were loaded.
    [[nodiscard]] std::vector<Scene> scenes() const;
    SceneRecord& add_scene(std::filesystem::path file);

    /// For a copy of another world. The scenes stay sorted by their serial numbers.
    SceneRecord& add_scene_with_serial(std::uint32_t serial);

    /// Returns the parent record for a new entity: the record of `parent`, or else the current level's root.
    [[nodiscard]] EntityRecord& parent_for_new(Entity parent, bool playing);

    /// Systems are bound to this record instead of an entity. It is in no scene, and its handle is empty.
    [[nodiscard]] EntityRecord& system_host() { return host_.root; }

    /// The new record has no parent yet. The caller must place it in the hierarchy.
    EntityRecord& add_record(SceneRecord& scene, Id id);
    [[nodiscard]] Id unused_id(const SceneRecord& scene);
    [[nodiscard]] IdSource& id_source() { return ids_; }
    void rename(EntityRecord& record, Value name);

    /// Notes the reference to the prefab of which the entity is an instance. It is absent for other entities.
    void set_prefab(const EntityRecord& root, const Value& prefab);

    [[nodiscard]] const Value& own_prefab(const EntityRecord& record) const {
        return record.index < prefabs_.size() ? prefabs_[record.index] : absent_value;
    }

    /// Returns the reference to the innermost prefab of which the entity is the root or a part.
    [[nodiscard]] const Value& prefab_of(const EntityRecord& record) const;

    /// Invalidates all handles to the record immediately. Its memory is kept until free_dead_records().
    void kill(EntityRecord& record);
    void free_dead_records();

    /// These list the entities scene by scene, depth first.
    [[nodiscard]] std::vector<EntityRecord*> all_records() const;
    [[nodiscard]] std::vector<Entity> all_entities() const;

    /// These return the first match, searching scene by scene.
    [[nodiscard]] Entity find(Id id) const;
    [[nodiscard]] Entity find(std::string_view name) const;

    /// See World::structure_revision().
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    void count_change() { ++revision_; }

    /// Switches to a new subclass index, which is used to find components by their base classes.
    void use(const SubclassIndex& subclasses);
    [[nodiscard]] const SubclassIndex& subclasses() const { return *host_.subclasses; }

    [[nodiscard]] ChangeFeeds& feeds() { return feeds_; }
    [[nodiscard]] Recycler& slot_memory() { return slot_memory_; }
    [[nodiscard]] ProgressNotifier& pulse() { return pulse_; }

private:
    ChangeFeeds feeds_;
    IdSource ids_;
    ProgressNotifier pulse_;
    SceneRecord host_;
    std::vector<std::unique_ptr<SceneRecord>> scenes_;
    Recycler slot_memory_;
    os::Arena record_memory_;  // Needs no destructors, because a free record owns nothing.
    std::uint32_t record_count_ = 0;
    std::vector<Value> prefabs_;  // By the index of the record, which has no room for it.
    std::vector<EntityRecord*> free_records_;
    std::vector<EntityRecord*> dead_records_;
    std::uint32_t next_scene_serial_ = 1;
    std::uint64_t revision_ = 0;
};

}  // namespace tenon
