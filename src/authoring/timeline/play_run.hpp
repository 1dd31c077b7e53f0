// One run of the game in the editor, with everything that it takes to look at its past and to run it again:
// its recording, the history of its world, and the versions of the assets that it has read.
#pragma once

#include "assets/asset_ledger.hpp"
#include "authoring/timeline/input_feed.hpp"
#include "authoring/timeline/timeline_marks.hpp"
#include "authoring/workspace/open_project.hpp"
#include "world/history/play_history.hpp"

namespace tenon {

class GameTest;

/// What a run starts from.
struct RunStart {
    struct StartScene {
        std::shared_ptr<const Document> document;
        Scene edited;              ///< The open scene that it was copied from, if any.
        std::uint64_t serial = 0;  ///< Its serial number in the run's world.
    };

    std::shared_ptr<const Registry> registry;
    std::string code_hash;
    GameSettings settings;
    std::vector<StartScene> scenes;
    std::filesystem::path store_file;  ///< Where the game saves when the user plays it. May be empty.
    std::size_t history_budget = PlayHistory::default_budget;

    /// If the run came from the recording of a gameplay test, that test runs its first `test_frames` frames.
    TestName test;
    std::uint64_t test_frames = 0;

    /// Shared by a run and the runs that branch off from it.
    std::uint64_t session = 0;
};

class PlayRun {
public:
    /// Returns false to cancel. The argument goes from 0 to 1.
    using Progress = std::function<bool(float)>;

    /// Creates the game, with no scenes yet. Only one run of a project may have a game at a time.
    PlayRun(OpenProject& project, RunStart start, AssetLedger ledger = {});
    PlayRun(const PlayRun&) = delete;
    PlayRun& operator=(const PlayRun&) = delete;
    ~PlayRun();

    /// Starts the game from its saved game, or else from its scenes. `open` has a resolved scene for each
    /// of those, or is empty to resolve their documents.
    [[nodiscard]] Result<> load(std::span<const ResolvedScene* const> open = {});

    /// Runs those frames as fast as possible. Returns false if it was cancelled.
    [[nodiscard]] bool replay(std::span<const RecordedFrame> frames, const Progress& progress);

    /// Returns a new run that has got to that frame by replaying this one, which must have ended. It has had
    /// the same code and assets, has logged nothing and has written no file. Returns null if it was
    /// cancelled.
    [[nodiscard]] Result<std::unique_ptr<PlayRun>> branch_at(std::uint64_t frame,
                                                             const Progress& progress) const;

    /// Lets the game write its save data and saved games, which a replay does not.
    void use_files();

    /// Destroys the game. All the rest stays.
    void end();

    /// Returns null after end().
    [[nodiscard]] Game* game() const { return game_.get(); }

    /// Gives up the game, so that the caller decides when to destroy it. Call end() after that.
    [[nodiscard]] std::unique_ptr<Game> release_game();

    [[nodiscard]] const RunStart& start() const { return start_; }
    [[nodiscard]] const PlayHistory& history() const { return history_; }
    [[nodiscard]] const TimelineMarks& marks() const { return marks_; }
    [[nodiscard]] const Profiler& profiler() const { return *profiler_; }
    [[nodiscard]] AssetLedger& ledger() { return ledger_; }
    [[nodiscard]] const Recording& recording() const { return game_ ? game_->recording() : recording_; }

    /// Returns the recording with its scenes, the checksum of its start and the hash of its code.
    [[nodiscard]] Recording recording_for_file() const;

    /// Returns the events that came after that frame, including those after the last frame.
    [[nodiscard]] std::vector<RecordedEvent> events_after(std::uint64_t frame) const;

    /// Returns the frame that is running, or else the last one.
    [[nodiscard]] std::uint64_t frame() const { return frame_; }

    /// Returns the first difference from the recording that the run has replayed, if any.
    [[nodiscard]] const std::optional<Diagnostic>& divergence() const { return divergence_; }

    /// The input that the game gets instead of the user's.
    InputFeed feed;

    /// The number of asset changes in the workspace that the run has had events for.
    std::uint64_t asset_changes = 0;

    /// Whether what is logged gets a mark. It should not while the user works in an earlier frame.
    bool marks_messages = true;

    /// Emitted after a frame has been added to the history.
    Signal<> grew;

private:
    [[nodiscard]] const ResolvedScene* find_scene(const std::filesystem::path& file);
    [[nodiscard]] Result<> load_scenes(std::span<const ResolvedScene* const> open);
    [[nodiscard]] std::string start_checksum() const;
    void watch_game();
    void note_new_scenes();
    void add_to_history();
    void run_test(const Progress& progress);

    OpenProject* project_;
    RunStart start_;
    AssetLedger ledger_;
    PlayHistory history_;
    TimelineMarks marks_;
    std::uint64_t frame_ = 0;
    bool uses_files_ = false;
    std::uint64_t last_scene_serial_ = 0;
    std::optional<Diagnostic> divergence_;
    std::deque<ResolvedScene> replayed_scenes_;
    Recording recording_;                      // Set when the game ends.
    std::vector<RecordedEvent> final_events_;  // Likewise.
    std::unique_ptr<Game> game_;
    std::shared_ptr<Profiler> profiler_;         // The game's, which outlasts it.
    std::unique_ptr<StateTracker> own_tracker_;  // Null if the game's tracker scans every frame.
    std::function<void(GameTest&)> test_;
    std::vector<Connection> connections_;
};

}  // namespace tenon
