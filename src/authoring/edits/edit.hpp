// What the editor can do to entities. In edit mode it goes into the documents, as one undo step; during play
// it goes straight into the running world, and ends with it. Panels need not know which.
#pragma once

#include "authoring/edits/field_edit.hpp"
#include "authoring/hierarchy/selection.hpp"

#include <functional>

namespace tenon {

/// A place in the hierarchy.
struct Location {
    Scene scene;    ///< Counts only where there is no parent.
    Entity parent;  ///< Empty for the top of the scene.
    Entity before;  ///< A child of the parent; empty for the end.

    [[nodiscard]] Scene target_scene() const { return parent ? parent.scene() : scene; }
};

/// SceneEdit says what each command does. What is created, duplicated or pasted ends up selected.
class Edit {
public:
    [[nodiscard]] virtual Result<> set(Entity entity, FieldPath path, Value value) = 0;

    [[nodiscard]] virtual Result<> add_component(Entity entity, std::string_view type,
                                                 const Value& values) = 0;
    [[nodiscard]] virtual Result<> remove_component(Entity entity, std::string_view type) = 0;
    [[nodiscard]] virtual Result<> move_component(Entity entity, std::string_view type,
                                                  std::size_t index) = 0;

    [[nodiscard]] virtual Result<> create(const Value& fields, const Location& location) = 0;
    [[nodiscard]] virtual Result<> destroy(std::span<const Entity> entities) = 0;
    [[nodiscard]] virtual Result<> move(std::span<const Entity> entities, const Location& location) = 0;
    [[nodiscard]] virtual Result<> duplicate(std::span<const Entity> entities) = 0;
    [[nodiscard]] virtual Result<> paste(std::string text, const Location& location) = 0;

    /// Runs code that changes the world through the plugin API, and makes that part of the edit. After an
    /// error in edit mode, nothing has changed.
    [[nodiscard]] virtual Result<> run_code(const std::function<Result<>()>& code) = 0;

    /// What is selected after the edit.
    virtual void select(std::span<const Entity> entities) = 0;

    /// Entities of one scene, as text for the clipboard. It changes nothing.
    [[nodiscard]] virtual Result<std::string> copy(std::span<const Entity> entities) = 0;

protected:
    ~Edit() = default;
};

/// Refuses the MeshRenderer of generated geometry.
[[nodiscard]] Result<> check_removable(const Entity& entity, std::string_view type);

using EditFunction = std::function<Result<>(Edit&)>;

/// Calls `command` for each item until one fails.
template <class Range, class Command>
[[nodiscard]] Result<> for_all(const Range& items, Command command) {
    for (const auto& item : items) {
        if (Result<> done = command(item); !done) {
            return done;
        }
    }
    return {};
}

}  // namespace tenon
