// A world's scenes, and the memory and the ids of their entity records. It calls no plugin code: Hierarchy
// does what has consequences for components.
#pragma once

#include "base/id.hpp"
#include "base/os/arena.hpp"
#include "base/recycler.hpp"
#include "base/signal.hpp"
#include "world/entities/change_feeds.hpp"

namespace tenon {

/// Tells a listener every few milliseconds that a long job is still going on.
class WorkPulse {
public:
    static constexpr std::size_t units_between_signals = 4096;

    void count() {
        if (++units_ % units_between_signals == 0) {
            working.notify();
        }
    }

    /// The world is half changed during this signal, so a listener must keep away from it.
    Signal<> working;

private:
    std::size_t units_ = 0;
};

class SceneGraph {
public:
    /// `seed` decides the ids of the entities that code creates.
    SceneGraph(LiveWorld& world, const SubclassIndex& subclasses, std::uint64_t seed);

    [[nodiscard]] static Scene handle(const SceneRecord& scene) { return {scene.graph, scene.serial}; }

    /// Null if the handle is empty or its scene is gone.
    [[nodiscard]] static SceneRecord* record(const Scene& scene);

    /// In the order in which they were loaded.
    [[nodiscard]] std::vector<Scene> scenes() const;
    SceneRecord& add_scene(std::filesystem::path file);

    /// The record that a new entity goes under: `parent`'s, or else the root of the current level.
    [[nodiscard]] EntityRecord& parent_for_new(Entity parent, bool playing);

    /// What systems are bound to in place of an entity. It is in none of the scenes, and its handle is empty.
    [[nodiscard]] EntityRecord& system_host() { return host_.root; }

    /// The record has yet to be placed.
    EntityRecord& add_record(SceneRecord& scene, Id id);
    [[nodiscard]] Id unused_id(const SceneRecord& scene);
    void rename(EntityRecord& record, Value name);

    /// Empties the record's handles at once. Its memory is kept until free_dead_records().
    void kill(EntityRecord& record);
    void free_dead_records();

    /// Scene by scene, depth first.
    [[nodiscard]] std::vector<EntityRecord*> all_records() const;
    [[nodiscard]] std::vector<Entity> all_entities() const;

    /// The first match, scene by scene.
    [[nodiscard]] Entity find(Id id) const;
    [[nodiscard]] Entity find(std::string_view name) const;

    /// See World::structure_revision().
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    void count_change() { ++revision_; }

    /// From now on, components are found through the base classes of that code.
    void use(const SubclassIndex& subclasses);
    [[nodiscard]] const SubclassIndex& subclasses() const { return *host_.subclasses; }

    [[nodiscard]] ChangeFeeds& feeds() { return feeds_; }
    [[nodiscard]] Recycler& slot_memory() { return slot_memory_; }
    [[nodiscard]] WorkPulse& pulse() { return pulse_; }

private:
    ChangeFeeds feeds_;
    IdSource ids_;
    WorkPulse pulse_;
    SceneRecord host_;
    std::vector<std::unique_ptr<SceneRecord>> scenes_;
    Recycler slot_memory_;
    os::Arena record_memory_;  // A free record owns nothing.
    std::uint32_t record_count_ = 0;
    std::vector<EntityRecord*> free_records_;
    std::vector<EntityRecord*> dead_records_;
    std::uint32_t next_scene_serial_ = 1;
    std::uint64_t revision_ = 0;
};

}  // namespace tenon
