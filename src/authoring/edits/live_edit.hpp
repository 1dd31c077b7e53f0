// The implementation of Edit for play mode. It changes the running world, and no document. Each change is an
// edit command, which goes into the game's recording.
#pragma once

#include "authoring/edits/edit.hpp"
#include "runtime/game.hpp"
#include "world/capture.hpp"

namespace tenon {

/// Edit commands that undo a change to a running world, and that make it again.
struct ReversibleChange {
    std::vector<Value> undo;
    std::vector<Value> redo;
    std::string subject;  ///< If set, a later change with the same subject makes this one's `redo` needless.
};

class LiveEdit final : public Edit {
public:
    explicit LiveEdit(Game& game) : game_(&game), world_(&game.world()) {}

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
    void select(std::span<const Entity> entities) override;
    Result<std::string> copy(std::span<const Entity> entities) override;

    /// Returns the new selection, or nothing if the selection should stay as it is.
    [[nodiscard]] const std::optional<std::vector<EntityKey>>& to_select() const { return to_select_; }

    /// Returns the root entities that the last command created, duplicated or pasted.
    [[nodiscard]] std::vector<Entity> take_created() { return std::exchange(created_, {}); }

    /// Returns what the last run_code() changed.
    [[nodiscard]] std::vector<CapturedChange> take_captured() { return std::exchange(captured_, {}); }

    /// Returns all changes so far, in order.
    [[nodiscard]] std::vector<ReversibleChange> take_changes() { return std::exchange(changes_, {}); }

private:
    [[nodiscard]] Result<> run(const Value& command, std::vector<Value> undo, std::string subject = {});

    /// Loads copied entities with new ids, and returns their roots.
    Result<std::vector<Entity>> insert(const Document& clip, const Location& location,
                                       bool is_created = false);

    Game* game_;
    LiveWorld* world_;
    IdSource ids_;
    std::optional<std::vector<EntityKey>> to_select_;
    std::vector<Entity> created_;
    std::vector<CapturedChange> captured_;
    std::vector<ReversibleChange> changes_;
};

}  // namespace tenon
