// Play in the editor. It runs the open scenes as they are, saved or not, in a world of its own, which Stop
// discards. Edits made during play are recorded, so that they can be kept afterwards.
#pragma once

#include "authoring/workspace/stage_stack.hpp"

namespace tenon {

class PlayChanges;
struct PlayChange;
struct PlayRecord;

enum class PlayState : std::uint8_t { editing, playing, paused };

class PlayMode {
public:
    PlayMode(OpenProject& project, ProjectCode& code, StageStack& stages, Selection& selection,
             LongWork& long_work);
    ~PlayMode();

    [[nodiscard]] PlayState state() const { return state_; }

    /// Null while editing.
    [[nodiscard]] Game* game() const { return game_.get(); }

    /// The open scene that a scene of the play world started from. Null for any other scene.
    [[nodiscard]] OpenScene* origin_of(const Scene& played) const;

    /// Starts or resumes.
    void play();
    void pause();

    /// Pauses, and runs one frame.
    void step();
    void stop();

    /// Runs one frame of that length, unless the game is paused. Stops if the game has quit.
    void advance(double seconds);

    /// Plays again from the start, with the same input and the current code and scenes, and pauses at this
    /// frame. From then on, the store is no longer written to its file.
    void replay_to_here();

    /// The size of the Game view, which the next play starts with too.
    void set_screen_size(const Vec2& pixels);

    /// Pauses if plugin code has crashed since the last call.
    void pause_after_crash();

    /// Changes the play world, and records the changes. Only call it during play.
    [[nodiscard]] Result<> edit(const EditFunction& commands);

    /// The edits of all plays since changes were last kept or discarded, and the poses of the last play. Null
    /// if there are none, and during play.
    [[nodiscard]] const PlayChanges* changes() const;

    /// Applies the changes with those indices as one undo step. An error is logged as well as returned.
    Result<> keep_changes(std::span<const std::size_t> chosen);
    void discard_changes();

    /// For a scene that is about to close.
    void discard_changes_in(const Scene& edited);

    // For the journal. They work during play too.
    [[nodiscard]] std::span<const PlayChange> unkept_edits() const;
    void restore_change(PlayChange change);

    /// Before the play world is made, so before any of its code has run.
    Signal<> about_to_play;
    Signal<> state_changed;

    /// After Stop, once the edit world and its selection are back.
    Signal<> stopped;

    /// The play world was made or is being discarded. It lasts until the listeners return.
    Signal<> world_replaced;

    /// An edit or a single step changed the play world, or the recorded changes were discarded.
    Signal<> changed;

private:
    [[nodiscard]] GameSettings make_settings();
    void begin(const GameSettings& settings);
    void set_state(PlayState state);
    [[nodiscard]] Connection pulse_while_working();

    OpenProject* project_;
    ProjectCode* code_;
    StageStack* stages_;
    Selection* selection_;
    LongWork* long_work_;

    Vec2 screen_size_{1280, 720};
    std::unique_ptr<Game> game_;
    std::vector<std::pair<Scene, Scene>> played_scenes_;  // Each with the edited scene that it started from.
    PlayState state_ = PlayState::editing;
    std::unique_ptr<PlayRecord> record_;
    std::uint64_t crashes_seen_ = 0;
};

}  // namespace tenon
