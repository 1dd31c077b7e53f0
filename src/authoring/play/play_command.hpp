// An edit made during play, as plain data that the journal can hold, and how it is made again in a document.
#pragma once

#include "authoring/edits/stage_edit.hpp"

namespace tenon {

/// Each gives a command. Ids are those that the entities had during play. `trees` has the ids of each tree
/// that the command made, depth first.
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

/// For what a menu command's code did, from the entity's fields before and after.
[[nodiscard]] Value captured(const Value& before, const Value& after);

}  // namespace play_command

/// Runs commands in the documents, in the order in which they were made.
class PlayReplay {
public:
    explicit PlayReplay(StageEdit& edit) : stage_edit_(&edit) {}

    [[nodiscard]] Result<> run(const EntityKey& entity, const Value& command);

private:
    [[nodiscard]] Result<> run(SceneEdit& edit, const EntityKey& entity, const Value& command);

    /// For the commands that make entities. Returns the new tops.
    [[nodiscard]] Result<std::vector<Id>> make(SceneEdit& edit, const Scene& scene, const Value& command);

    /// What is created anew gets other ids than it had during play.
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
