// A set of entities that belongs to the user's view state, such as the hidden or the expanded entities. Marks
// are stored by scene and id, so they survive undo and play mode, and can be saved for the next session.
#pragma once

#include "authoring/hierarchy/selection.hpp"
#include "document/json/value.hpp"

#include <deque>
#include <unordered_set>

namespace tenon {

class OpenScene;
class Workspace;

/// Returns the key of a scene in the view state: its asset id, or its path if it has no id.
[[nodiscard]] std::string view_state_key(const OpenScene& scene);

class EntityMarks {
public:
    /// `saved` is a value that to_value() returned. Any other content is ignored.
    EntityMarks(Workspace& workspace, Value saved);
    EntityMarks(const EntityMarks&) = delete;
    EntityMarks& operator=(const EntityMarks&) = delete;

    /// Returns the marked ids in a scene of the workspace's world. Some of the entities may not currently
    /// exist.
    [[nodiscard]] const std::unordered_set<Id>& in(const Scene& scene) const { return marks_of(scene).ids; }
    [[nodiscard]] bool contains(const Entity& entity) const;

    /// Returns the marked entities that exist, in no particular order.
    [[nodiscard]] std::vector<Entity> entities() const;

    void set(std::span<const EntityKey> keys, bool marked);
    void set(std::span<const Entity> entities, bool marked);

    /// Includes the marks of scenes that are currently closed.
    [[nodiscard]] const Value& to_value() const { return saved_; }

    /// Emitted when the marks or to_value() change.
    Signal<> changed;

private:
    struct SceneMarks {
        Scene scene;       ///< Always a scene of the edit world, even during play.
        std::string name;  ///< Empty for a scene that was loaded by code. Its marks are not saved.
        std::unordered_set<Id> ids;
    };

    [[nodiscard]] SceneMarks& marks_of(const Scene& scene) const;
    void save(const SceneMarks& marks);
    void follow_renamed_scenes();

    Workspace* workspace_;
    Value saved_;
    mutable std::deque<SceneMarks> scenes_;  // Each entry is read from `saved_` on first use.
    std::vector<Connection> connections_;
};

}  // namespace tenon
