// The hidden and locked entities of the Scene view. Hidden entities are not drawn there, and locked entities
// cannot be picked there. Both marks also apply to descendants. Neither affects the game or the scene file.
#pragma once

#include "authoring/hierarchy/ancestry.hpp"
#include "authoring/hierarchy/entity_marks.hpp"

namespace tenon {

class Visibility {
public:
    /// The saved values come from hidden.to_value() and locked.to_value().
    explicit Visibility(Workspace& workspace, Value saved_hidden = {}, Value saved_locked = {})
        : hidden(workspace, std::move(saved_hidden)), locked(workspace, std::move(saved_locked)) {}

    // These return true if the entity or one of its ancestors is marked.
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
        return !ids.empty() && any_self_or_ancestor(entity, is_marked);
    }
};

}  // namespace tenon
