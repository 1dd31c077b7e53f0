// Scenes that are edited together: one edit-mode world, one undo history and one selection.
#pragma once

#include "authoring/edits/history.hpp"
#include "authoring/edits/stage_edit.hpp"
#include "runtime/game.hpp"

namespace tenon {

enum class Direction : std::uint8_t;

class Stage {
public:
    Stage(std::shared_ptr<const Registry> registry, AssetLibrary& assets, ModelCache& models, Log& log,
          Selection& selection, IdSource ids = {}, const Value& system_settings = {});

    [[nodiscard]] Game& game() { return game_; }
    [[nodiscard]] LiveWorld& world() { return game_.world(); }

    [[nodiscard]] const std::vector<std::unique_ptr<OpenScene>>& scenes() const { return scenes_; }
    [[nodiscard]] OpenScene* find(const Scene& live) const;
    [[nodiscard]] OpenScene* find(const std::filesystem::path& file) const;

    OpenScene& add(std::unique_ptr<OpenScene> scene);

    /// Asks nothing, and drops the scene's part of the history.
    void close(OpenScene& scene);

    /// Runs the commands as one undo step, with what plugins write in answer. After an error nothing has
    /// changed.
    [[nodiscard]] Result<> edit(std::string label, const std::function<Result<>(StageEdit&)>& commands);

    /// Writes changes to files that are not open, as an undo step of the assets that the selection shows.
    [[nodiscard]] Result<> write(Transaction changes);

    /// Makes an undo step of changes that are in their files already.
    void record(Transaction written);

    /// Likewise, of files that have been created, moved or deleted.
    void record(std::string label, std::vector<FileChange> files);

    /// Tells the history that FileEdit has undone or redone the next step. See History::step_files_back().
    void note_files_reversed(Direction direction, std::vector<FileChange> made, std::vector<FileChange> left);

    /// All edits from here to end_gesture() are one undo step, as for a drag.
    void begin_gesture(std::string label);
    void end_gesture();
    void cancel_gesture();

    [[nodiscard]] const History& history() const { return history_; }

    /// Each ends a gesture, and does nothing if there is no such step. A step of files is for FileEdit.
    void undo();
    void redo();

    /// Drops the scene's unsaved edits, as an undo step: so even discarded changes can be had back.
    [[nodiscard]] Result<> revert(OpenScene& scene);

    /// Merges what has changed in the scene's file with its unsaved edits. That is somebody else's work, so
    /// it is no undo step, and undoing an earlier step leaves it alone.
    [[nodiscard]] Result<> merge_file(OpenScene& scene);

    /// Brings back what another run of the editor had: changes to the documents, and the steps that led
    /// there.
    void restore(const Transaction& unsaved, History history);

    /// Passes each entity's fields through `map`, in the scenes and in the history, as if they had always
    /// been so. It is no undo step, and makes no scene modified.
    void rewrite(const std::function<Value(const Value&)>& map);

    /// Brings the world up to date with the resolved scenes.
    void follow(Announce announce);

    /// For when prefab files have changed.
    void resolve_again();
    void set_registry(std::shared_ptr<const Registry> registry);

    /// After any change to the documents, the set of scenes or the history.
    Signal<> changed;

    /// After a step, or its undo, rewrote files that are not open.
    Signal<> files_written;

private:
    /// Redoes or undoes the step in the open scenes.
    void apply(const History::Step& step, Direction direction);

    /// Brings resolved scenes and the world up to date after the documents went back or forth.
    void catch_up(const Transaction& transaction);

    /// A prefab that is not open has nowhere to keep a change but its file, so that is written at once.
    [[nodiscard]] Result<> write_closed_files(const Transaction& transaction, Direction direction);
    void commit(History::Step step);

    /// The selection may be in another world, which the history could outlive.
    [[nodiscard]] std::vector<EntityKey> own_selection() const;

    Game game_;
    Selection* selection_;
    IdSource ids_;
    std::vector<std::unique_ptr<OpenScene>> scenes_;
    History history_;
    std::optional<History::Step> gesture_;
};

}  // namespace tenon
