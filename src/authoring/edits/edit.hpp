// The commands that the editor can apply to entities. In edit mode, they change the documents as one undo
// step. In play mode, they change the running world, and are discarded with it. Panels do not need to know
// which.
#pragma once

#include "authoring/edits/field_edit.hpp"
#include "authoring/hierarchy/selection.hpp"

#include <functional>

namespace tenon {

class LiveWorld;

/// A place in the hierarchy.
struct Location {
    Scene scene;    ///< Used only if `parent` is empty.
    Entity parent;  ///< Empty for the root level of the scene.
    Entity before;  ///< The sibling to insert before. Empty for the end.

    [[nodiscard]] Scene target_scene() const { return parent ? parent.scene() : scene; }
};

/// How a replay of play mode repeats code that an edit has run. With neither member, it makes the same
/// changes to entities and attributes.
struct CodeRerun {
    std::vector<Value> commands;  ///< Edit commands that run the same code.

    /// Runs the code again in another world. Returns false if it fails. Only this process can call it.
    std::function<bool(LiveWorld&)> function;
};

/// SceneEdit, HierarchyEdit and CopyEdit document each command. Entities that are created, duplicated or
/// pasted become the selection.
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

    /// Runs code that changes the world through the plugin API, and includes its changes in the edit. In edit
    /// mode, an error leaves everything unchanged.
    [[nodiscard]] virtual Result<> run_code(const std::function<Result<>()>& code,
                                            const CodeRerun& rerun) = 0;

    /// Sets the selection that follows the edit.
    virtual void select(std::span<const Entity> entities) = 0;

    /// Returns entities of one scene as text for the clipboard. It changes nothing.
    [[nodiscard]] virtual Result<std::string> copy(std::span<const Entity> entities) = 0;

protected:
    ~Edit() = default;
};

/// Fails for the MeshRenderer of generated geometry, which cannot be removed.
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
