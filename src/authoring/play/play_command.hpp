// An edit made in play mode, as plain data that the journal can store, and the code that repeats it in a
// document.
#pragma once

#include "authoring/edits/hierarchy_edit.hpp"
#include "authoring/edits/stage_edit.hpp"

namespace tenon {

/// Each function below returns a command. Ids are the ones that the entities had during play. `trees` lists
/// the ids in each tree of entities that the command created, depth first.
namespace play_command {

using Trees = std::span<const std::vector<Id>>;

[[nodiscard]] Value set(const FieldPath& path, const Value& value);
[[nodiscard]] Value set_pose(const Pose& pose);
[[nodiscard]] Value add_component(std::string_view type, const Value& values);
[[nodiscard]] Value remove_component(std::string_view type);
[[nodiscard]] Value move_component(std::string_view type, std::size_t index);
[[nodiscard]] Value create(const Value& fields, const Position& position, Trees trees);
[[nodiscard]] Value paste(std::string_view text, const Position& position, Trees trees);
[[nodiscard]] Value duplicate(std::span<const Id> originals, Trees trees);
[[nodiscard]] Value destroy();
[[nodiscard]] Value move(const Position& position);

/// Returns the command for a change that a menu item's code made, given the entity's fields before and after.
[[nodiscard]] Value captured(const Value& before, const Value& after);

}  // namespace play_command

/// Applies commands to the documents. Run them in the order in which they were made.
class PlayReplay {
public:
    explicit PlayReplay(StageEdit& edit) : stage_edit_(&edit) {}

    [[nodiscard]] Result<> run(const EntityKey& entity, const Value& command);

private:
    [[nodiscard]] Result<> run(SceneEdit& edit, const EntityKey& entity, const Value& command);

    /// Runs a command that creates entities, and returns their roots.
    [[nodiscard]] Result<std::vector<Id>> make(SceneEdit& edit, const Scene& scene, const Value& command);

    /// Maps an id from play to the document. Entities that are created again get new ids.
    [[nodiscard]] Id id_of(Id played) const {
        return renewed_.contains(played) ? renewed_.at(played) : played;
    }
    [[nodiscard]] std::vector<Id> ids_of(const Value& played) const;
    [[nodiscard]] Value with_ids(const Value& value, const SceneEdit& edit) const;
    [[nodiscard]] Position position_of(const Value& command, const SceneEdit& edit) const;
    void note_new_ids(const SceneEdit& edit, std::span<const Id> tops, const Value& trees);

    StageEdit* stage_edit_;
    IdMap<Id> renewed_;
};

}  // namespace tenon
