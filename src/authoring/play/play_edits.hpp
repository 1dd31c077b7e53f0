// The user's edits during play. They can be undone while the game runs, and kept after it has stopped.
#pragma once

#include "authoring/workspace/stage_stack.hpp"

namespace tenon {

class PlayChanges;
struct PlayChange;
class PlayMode;
struct PlayRecord;
class PlayUndo;

class PlayEdits {
public:
    PlayEdits(PlayMode& play, StageStack& stages, Selection& selection, Log& log);
    ~PlayEdits();

    /// Changes the play world, and records the changes. Only call it during play.
    [[nodiscard]] Result<> edit(std::string label, const EditFunction& commands);

    [[nodiscard]] PlayUndo& undo() const { return *undo_; }

    /// Undoes or redoes the next step of undo(), which must exist.
    void reverse(Direction direction);

    /// Undoes the gesture that is under way, if there is one.
    void cancel_gesture();

    /// Returns the edits of all play sessions since changes were last kept or discarded, and the final
    /// transforms of the last one. Returns null if there are none, and during play.
    [[nodiscard]] const PlayChanges* changes() const;

    /// Applies the changes with those indices as one undo step. An error is logged as well as returned.
    Result<> keep_changes(std::span<const std::size_t> chosen);
    void discard_changes();

    /// Discards the changes to a scene that is about to close.
    void discard_changes_in(const Scene& edited);

    // These two functions are for the journal, and also work during play.
    [[nodiscard]] std::span<const PlayChange> unkept_edits() const;
    void restore_change(PlayChange change);

    // PlayMode calls these two when a game has been loaded, and before it ends.
    void begin_session();
    void note_final_poses();

private:
    PlayMode* play_;
    StageStack* stages_;
    Selection* selection_;
    Log* log_;
    std::unique_ptr<PlayRecord> record_;
    std::unique_ptr<PlayUndo> undo_;
};

}  // namespace tenon
