// An Edit that changes the running world through a LiveEdit, and records how to repeat each change in the
// documents. Changes to entities that code created are not recorded, because the documents do not contain
// them.
#pragma once

#include "authoring/edits/hierarchy_edit.hpp"
#include "authoring/edits/live_edit.hpp"
#include "authoring/play/play_changes.hpp"
#include "authoring/play/play_command.hpp"

namespace tenon {

/// The recorded changes. They last across play sessions, until they are kept or discarded.
struct PlayRecord {
    PlayChanges changes;
    std::unordered_set<Id> made_by_hand;

    /// Returns the open scene that a scene of the play world started from, or null.
    std::function<OpenScene*(const Scene&)> origin;
};

class RecordedEdit final : public Edit {
public:
    RecordedEdit(Game& game, PlayRecord& record) : world_(&game.world()), live_(game), record_(&record) {}

    Result<> set(Entity entity, FieldPath path, Value value) override;
    Result<> add_component(Entity entity, std::string_view type, const Value& values) override;
    Result<> remove_component(Entity entity, std::string_view type) override;
    Result<> move_component(Entity entity, std::string_view type, std::size_t index) override;
    Result<> create(const Value& fields, const Location& location) override;
    Result<> destroy(std::span<const Entity> entities) override;
    Result<> move(std::span<const Entity> entities, const Location& location) override;
    Result<> duplicate(std::span<const Entity> entities) override;
    Result<> paste(std::string text, const Location& location) override;
    Result<> run_code(const std::function<Result<>()>& code, const CodeRerun& rerun) override;
    void select(std::span<const Entity> entities) override { live_.select(entities); }
    Result<std::string> copy(std::span<const Entity> entities) override { return live_.copy(entities); }

    [[nodiscard]] const std::optional<std::vector<EntityKey>>& to_select() const { return live_.to_select(); }
    [[nodiscard]] std::vector<ReversibleChange> take_changes() { return live_.take_changes(); }

private:
    /// Returns true if the entity is in a document, or would be if the recorded changes were kept.
    [[nodiscard]] bool is_known(const Entity& entity) const;

    /// Returns the change to record, or nothing for an entity that is not known.
    [[nodiscard]] std::optional<PlayChange> describe(const Entity& entity, std::string_view what,
                                                     Value command) const;
    void note(std::optional<PlayChange> change);
    void note_created(std::string_view how, const std::function<Value(play_command::Trees)>& command);
    void note_captured(const CapturedChange& change);
    [[nodiscard]] Position position_of(const Location& location) const;

    LiveWorld* world_;
    LiveEdit live_;
    PlayRecord* record_;
};

}  // namespace tenon
