// The editor's play mode. It runs the open scenes, saved or not, in a separate world that Stop discards.
// Edits made during play are recorded, so that the user can keep them afterwards.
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

    /// Returns the running game, or null in edit mode.
    [[nodiscard]] Game* game() const { return game_.get(); }

    /// Returns the open scene that a scene of the play world started from, or null for any other scene.
    [[nodiscard]] OpenScene* origin_of(const Scene& played) const;

    /// Starts or resumes the game.
    void play();

    /// Starts the game from a saved game. Any game that is running stops first.
    [[nodiscard]] Result<> play_from(const std::filesystem::path& saved_game);

    /// Returns the folder in which the game keeps its slots during play.
    [[nodiscard]] std::filesystem::path saves_folder() const;

    void pause();

    /// Pauses, and runs one frame.
    void step();
    void stop();

    /// Runs one frame of that length, unless the game is paused. Stops if the game has quit.
    void advance(double seconds);

    /// Replays the session from the start, with the same input but the current code and scenes, and pauses at
    /// the current frame. From then on, save data is not written to its file.
    void replay_to_here();

    /// Sets the size of the Game view. The next play session starts with this size too.
    void set_screen_size(const Vec2& pixels);

    /// Pauses if plugin code has crashed since the last call.
    void pause_after_crash();

    /// Changes the play world, and records the changes. Only call it during play.
    [[nodiscard]] Result<> edit(const EditFunction& commands);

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

    /// Renders a world for the thumbnail of a saved game. It may be empty.
    std::function<Result<Image>(const LiveWorld&, PixelSize)> render_thumbnail;

    /// Emitted before the play world is created, and so before any of its code runs.
    Signal<> about_to_play;
    Signal<> state_changed;

    /// Emitted after Stop, once the edit world and its selection are restored.
    Signal<> stopped;

    /// Emitted when the play world has been created or is being discarded. The world exists until the
    /// listeners return.
    Signal<> world_replaced;

    /// Emitted when an edit or a single step changes the play world, or the recorded changes are discarded.
    Signal<> changed;

private:
    [[nodiscard]] GameSettings make_settings();
    [[nodiscard]] std::filesystem::path store_file() const;

    /// Fails only if the settings name a saved game that cannot be loaded. The editor then stays in edit
    /// mode.
    Result<> begin(const GameSettings& settings);
    void load_open_scenes();
    void set_state(PlayState state);
    [[nodiscard]] Connection pulse_while_working();

    OpenProject* project_;
    ProjectCode* code_;
    StageStack* stages_;
    Selection* selection_;
    LongWork* long_work_;

    Vec2 screen_size_{1280, 720};
    std::unique_ptr<Game> game_;
    // Pairs of a play scene and the edited scene that it started from.
    std::vector<std::pair<Scene, Scene>> played_scenes_;
    PlayState state_ = PlayState::editing;
    std::unique_ptr<PlayRecord> record_;
    std::uint64_t crashes_seen_ = 0;
};

}  // namespace tenon
