// What is kept out of the way in the Scene view. Hidden entities are not drawn there, and locked ones cannot
// be picked there. Each mark covers all below its entity. Neither reaches the game or a scene's file.
#pragma once

#include "authoring/hierarchy/ancestry.hpp"
#include "authoring/hierarchy/entity_marks.hpp"

namespace tenon {

class Visibility {
public:
    /// The values are those of the two sets' to_value().
    explicit Visibility(Workspace& workspace, Value saved_hidden = {}, Value saved_locked = {})
        : hidden(workspace, std::move(saved_hidden)), locked(workspace, std::move(saved_locked)) {}

    // By its own mark, or by that of an entity above it.
    [[nodiscard]] bool is_hidden(const Entity& entity) const { return covers(hidden, entity); }
    [[nodiscard]] bool is_locked(const Entity& entity) const { return covers(locked, entity); }

    [[nodiscard]] bool is_pickable(const Entity& entity) const {
        return !is_hidden(entity) && !is_locked(entity);
    }

    EntityMarks hidden;
    EntityMarks locked;

private:
    static bool covers(const EntityMarks& marks, Entity entity) {
        const std::unordered_set<Id>& ids = marks.in(entity.scene());
        const auto is_marked = [&ids](const Entity& each) { return ids.contains(each.id()); };
        return !ids.empty() && any_upwards(entity, is_marked);
    }
};

}  // namespace tenon
