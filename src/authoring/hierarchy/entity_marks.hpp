// A set of entities that is part of how someone looks at their scenes, such as those hidden or unfolded.
// A mark goes by scene and id, so it lasts through undo and play, and can be kept for the next start.
#pragma once

#include "authoring/hierarchy/selection.hpp"
#include "document/json/value.hpp"

#include <deque>
#include <unordered_set>

namespace tenon {

class OpenScene;
class Workspace;

/// What view state calls a scene: its asset id, or failing that its path.
[[nodiscard]] std::string lasting_name(const OpenScene& scene);

class EntityMarks {
public:
    /// `saved` is from to_value(). Whatever else it holds is ignored.
    EntityMarks(Workspace& workspace, Value saved);
    EntityMarks(const EntityMarks&) = delete;
    EntityMarks& operator=(const EntityMarks&) = delete;

    /// For a scene of the workspace's world. Some may not exist at the moment.
    [[nodiscard]] const std::unordered_set<Id>& in(const Scene& scene) const { return marks_of(scene).ids; }
    [[nodiscard]] bool contains(const Entity& entity) const;

    /// The marked entities that exist, in no order.
    [[nodiscard]] std::vector<Entity> entities() const;

    void set(std::span<const EntityKey> keys, bool marked);
    void set(std::span<const Entity> entities, bool marked);

    /// With the marks of scenes that are closed now.
    [[nodiscard]] const Value& to_value() const { return saved_; }

    /// The marks or to_value() changed.
    Signal<> changed;

private:
    struct SceneMarks {
        Scene scene;       ///< The edited one, even during play.
        std::string name;  ///< Empty for a scene that code loaded, whose marks end with it.
        std::unordered_set<Id> ids;
    };

    [[nodiscard]] SceneMarks& marks_of(const Scene& scene) const;
    void save(const SceneMarks& marks);
    void follow_renamed_scenes();

    Workspace* workspace_;
    Value saved_;
    mutable std::deque<SceneMarks> scenes_;  // Each is read from `saved_` on first use.
    std::vector<Connection> connections_;
};

}  // namespace tenon
