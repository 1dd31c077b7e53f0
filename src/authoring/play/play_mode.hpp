// The editor's play mode. It runs the open scenes, saved or not, in a separate world that Stop discards.
#pragma once

#include "authoring/play/play_edits.hpp"

namespace tenon {

class PlayRun;
struct RunStart;

/// While `rewound`, the editor shows an earlier frame, which cannot be changed. The game may have ended.
enum class PlayState : std::uint8_t { editing, playing, paused, rewound };

/// The error for an attempt to change the world while an earlier frame is shown.
[[nodiscard]] std::unexpected<Diagnostic> read_only_frame();

class PlayMode {
public:
    PlayMode(OpenProject& project, ProjectCode& code, StageStack& stages, Selection& selection,
             LongWork& long_work);
    ~PlayMode();

    [[nodiscard]] PlayState state() const { return state_; }

    /// Returns the game that is shown, or null in edit mode. While rewound, it is a copy of an earlier frame.
    [[nodiscard]] Game* game() const;

    /// Returns the game that is running or paused, or null.
    [[nodiscard]] Game* live_game() const;

    /// Returns the current run, or else the last one. Returns null before the first.
    [[nodiscard]] const std::shared_ptr<PlayRun>& run() const { return run_; }

    /// Returns whether the user's input should reach the game. It should not while recorded input does.
    [[nodiscard]] bool takes_input() const;

    /// Returns the open scene that a scene of the play world started from or was loaded from, or null.
    [[nodiscard]] OpenScene* origin_of(const Scene& played) const;

    /// The same, for a scene of any run of the current session.
    [[nodiscard]] OpenScene* origin_in_any_run(const Scene& played) const;

    /// Starts or resumes the game. While rewound, it goes back to the latest frame first.
    void play();

    /// Starts the game from a saved game. Any game that is running stops first.
    [[nodiscard]] Result<> play_from(const std::filesystem::path& saved_game);

    /// Replays a recording with the current code and scenes, and pauses at its end or where the user cancels.
    /// Any game that is running stops first. The new one writes no save data.
    [[nodiscard]] Result<> play_recording(const Recording& recording);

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

    // The next three functions are for the Timeline.

    /// Pauses, and shows the frame with that index in the run's history.
    void show_past(std::size_t index);
    void show_present();

    /// Call it while rewound. Ends the game, and pauses in the run that `make` returns. If that is null, the
    /// editor stays rewound.
    void replace_run(const std::function<std::unique_ptr<PlayRun>()>& make);

    /// Passes the current code or the refreshed assets on to the game, and into its recording.
    void follow_code();
    void follow_assets(std::span<const std::string> paths, bool were_evicted);

    /// Returns how many times follow_assets() has been called.
    [[nodiscard]] std::uint64_t asset_changes() const { return asset_changes_; }

    /// Sets the memory budget for the history of later runs.
    void set_history_budget(std::size_t bytes) { history_budget_ = bytes; }

    /// Sets the size of the Game view. The next play session starts with this size too.
    void set_screen_size(const Vec2& pixels);

    /// Pauses if plugin code has crashed since the last call.
    void pause_after_crash();

    [[nodiscard]] PlayEdits& edits() { return edits_; }
    [[nodiscard]] const PlayEdits& edits() const { return edits_; }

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

    /// Emitted when run() is a different one. The old one exists until the listeners return.
    Signal<> run_replaced;

    /// Emitted when an edit, new code or a changed asset has reached the game.
    Signal<> game_altered;

    /// Emitted when an edit or a single step changes the play world, or the recorded changes are discarded.
    Signal<> changed;

private:
    struct PastView;

    [[nodiscard]] RunStart make_start();
    [[nodiscard]] std::filesystem::path store_file() const;

    /// After an error, the editor stays in edit mode. See PlayRun::load() for `open`.
    Result<> begin(RunStart start, std::span<const ResolvedScene* const> open);
    Result<> begin_with_open_scenes(RunStart start);
    void replay_frames(std::span<const RecordedFrame> frames);
    void connect_to_devices();
    void after_recorded_frames();

    /// Announces that game() has changed, and moves the selection to its world.
    void announce_world(bool is_from_edit_mode);
    [[nodiscard]] std::vector<EntityKey> selection_in_edit_mode() const;

    /// Keeps entities selected when their level is loaded again, as it is by a saved game.
    void follow_reloaded_scenes();
    void set_state(PlayState state);
    [[nodiscard]] Connection pulse_while_working();

    OpenProject* project_;
    ProjectCode* code_;
    StageStack* stages_;
    Selection* selection_;
    LongWork* long_work_;

    Vec2 screen_size_{1280, 720};
    std::optional<std::size_t> history_budget_;
    std::shared_ptr<PlayRun> run_;
    std::unique_ptr<PastView> past_;
    std::uint64_t sessions_ = 0;
    std::uint64_t asset_changes_ = 0;
    PlayState state_ = PlayState::editing;
    PlayEdits edits_;
    std::uint64_t crashes_seen_ = 0;
};

}  // namespace tenon
