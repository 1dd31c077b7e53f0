// A set of scenes that are edited together. They share one edit-mode world, one undo history and one
// selection.
#pragma once

#include "authoring/edits/history.hpp"
#include "authoring/edits/stage_edit.hpp"
#include "authoring/edits/value_preview.hpp"
#include "runtime/game.hpp"

namespace tenon {

enum class Direction : std::uint8_t;

class Stage {
public:
    Stage(std::shared_ptr<const Registry> registry, AssetLibrary& assets, ModelCache& models, Log& log,
          Selection& selection, IdSource ids = {}, const Value& system_settings = {});

    [[nodiscard]] auto& preview(this auto& self) { return self.preview_; }
    [[nodiscard]] Game& game() { return game_; }
    [[nodiscard]] LiveWorld& world() { return game_.world(); }

    [[nodiscard]] const std::vector<std::unique_ptr<OpenScene>>& scenes() const { return scenes_; }
    [[nodiscard]] OpenScene* find(const Scene& live) const;
    [[nodiscard]] OpenScene* find(const std::filesystem::path& file) const;

    OpenScene& add(std::unique_ptr<OpenScene> scene);

    /// Closes the scene without asking about unsaved edits, and removes its changes from the undo history.
    void close(OpenScene& scene);

    /// Runs the commands as one undo step, which includes any changes that plugins make in response. An error
    /// leaves everything unchanged.
    [[nodiscard]] Result<> edit(std::string label, const std::function<Result<>(StageEdit&)>& commands);

    /// Writes changes to files that are not open, as an undo step for the selected assets.
    [[nodiscard]] Result<> write(Transaction changes);

    /// Adds an undo step for changes that have already been written to their files.
    void record(Transaction written);

    /// Adds an undo step for files that have already been created, moved or deleted.
    void record(std::string label, std::vector<FileChange> files);

    /// Tells the history that FileEdit has undone or redone the next step. See History::step_files_back().
    void note_files_reversed(Direction direction, std::vector<FileChange> made, std::vector<FileChange> left);

    /// Combines all edits until end_gesture() into one undo step, for example during a drag.
    void begin_gesture(std::string label);
    void end_gesture();
    void cancel_gesture();

    [[nodiscard]] const History& history() const { return history_; }

    /// Each ends the current gesture, and does nothing if there is no step to apply. Steps that move files
    /// are left to FileEdit.
    void undo();
    void redo();

    /// Discards the scene's unsaved edits. This is an undo step, so the edits can be restored.
    [[nodiscard]] Result<> revert(OpenScene& scene);

    /// Merges the changes in the scene's file with the unsaved edits. The file's changes are someone else's
    /// work, so this is not an undo step, and undoing an earlier step keeps them.
    [[nodiscard]] Result<> merge_file(OpenScene& scene);

    /// Restores the state of an earlier editor session: the unsaved changes to the documents, and the undo
    /// history.
    void restore(const Transaction& unsaved, History history);

    /// Passes each entity's fields through `map`, in the scenes and in the undo history. This is not an undo
    /// step, and does not mark any scene as modified.
    void rewrite(const std::function<Value(const Value&)>& map);

    /// Brings the world up to date with the resolved scenes.
    void follow(Announce announce);

    /// Resolves all scenes again. Call it after prefab files have changed.
    void resolve_again();
    void set_registry(std::shared_ptr<const Registry> registry);

    /// Emitted after any change to the documents, the set of scenes or the history.
    Signal<> changed;

    /// Emitted after a step or its undo has rewritten files that are not open.
    Signal<> files_written;

private:
    /// Redoes or undoes the step in the open scenes.
    void apply(const History::Step& step, Direction direction);

    /// Updates the resolved scenes and the world after a transaction was undone or redone.
    void catch_up(const Transaction& transaction);

    /// A file that is not open cannot have unsaved edits, so changes to it are written immediately.
    [[nodiscard]] Result<> write_closed_files(const Transaction& transaction, Direction direction);
    void commit(History::Step step);

    /// Returns the selected entities that belong to this stage. Others may be in a world that the history
    /// outlives.
    [[nodiscard]] std::vector<EntityKey> own_selection() const;

    Game game_;
    ValuePreview preview_;
    Selection* selection_;
    IdSource ids_;
    std::vector<std::unique_ptr<OpenScene>> scenes_;
    History history_;
    std::optional<History::Step> gesture_;
};

}  // namespace tenon
