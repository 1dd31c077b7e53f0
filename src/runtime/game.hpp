// A Game is a world with its services, and it runs the phases of a frame in order. The player has one Game.
// The editor has one for editing, and creates another each time it enters play mode.
#pragma once

#include "render/text/overlay_painter.hpp"
#include "runtime/game_content.hpp"
#include "runtime/levels/level_loader.hpp"
#include "runtime/replay/recording.hpp"

#include <tenon/display.hpp>
#include <tenon/skin_poses.hpp>

#include <memory>

namespace tenon {

class BakeFolder;
class FileStore;
class ModelCache;
class Project;
class ReplayCheck;
class SavedGames;

struct GameSettings {
    /// The seed for random numbers, and for the ids of entities that code creates.
    std::uint64_t seed = 1;

    /// False in edit mode, where nothing is simulated and only types that are flagged to run there get
    /// updates.
    bool playing = true;

    Value systems;                    ///< The settings of each system, keyed by its name.
    bool has_project_systems = true;  ///< False in a preview. See Systems::use_for_preview().
    InputSettings input;
    Display display;
    Vec2 screen_size{1280, 720};

    /// Without a file, the store starts with the values in `store` and saves nothing.
    std::filesystem::path store_file;
    Value store;

    /// Saved games are kept beside `store_file`. Without that file, the slots start as they are listed here.
    RecordedSaves saves;
    bool is_exported = false;

    bool records = false;
    bool keeps_frames = true;  ///< If false, recorded frames are only passed to Game::frame_ended.

    /// The number of frames between two checksums, or 0 for none.
    std::uint64_t checksum_interval = 0;
    std::string start_checksum;  ///< The checksum that a replay should start with, or empty.
    bool keeps_changes = false;  ///< See StateTracker.
    OpenSceneFinder open_scene;

    /// Copies the initial state from a recording, so that it can be replayed.
    void start_as(const Recording& recording);
};

/// Reads the project's system, input and display settings. Invalid settings are reported.
[[nodiscard]] GameSettings game_settings_of(const Project& project, const Registry& registry, Log& log);

class Game {
public:
    /// The length of a fixed step, unless a system sets another length.
    static constexpr double step_seconds = 1.0 / 60;

    /// A frame covers at most the time of this many default steps. Beyond that the game slows down, because
    /// catching up would make the next frame even later.
    static constexpr int max_steps_per_frame = 8;

    /// The world starts empty. `assets`, `models` and `log` must outlive the game.
    Game(std::shared_ptr<const Registry> registry, AssetLibrary& assets, ModelCache& models, Log& log,
         const GameSettings& settings = {});
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    /// Stops and detaches everything while the services still work.
    ~Game();

    [[nodiscard]] LiveWorld& world() { return world_; }
    [[nodiscard]] const LiveWorld& world() const { return world_; }

    [[nodiscard]] SavedGames& saves() { return *saves_; }

    [[nodiscard]] ReplayCheck& replay_check() { return *check_; }

    /// Returns how many frames have run. Unlike World::frame(), loading a saved game does not change it.
    [[nodiscard]] std::uint64_t frames_run() const { return frames_run_; }

    /// Lets the systems draw their overlay for that view. The painter keeps the quads until the next call.
    OverlayPainter& draw_overlay(const View& view);

    /// The recording has frames only if GameSettings::records is set. Its `scene` is never set.
    [[nodiscard]] const Recording& recording() const { return recording_; }

    /// From now on, the frames are profiled, and that many of the latest are kept. It does nothing if they
    /// are profiled already.
    void start_profiling(std::size_t kept_frames = 1);

    /// Returns null before start_profiling(). To profile drawing or loading, put it in a ProfilerScope.
    [[nodiscard]] const std::shared_ptr<Profiler>& profiler() const { return profiler_; }

    /// Begins play and creates the systems. It does nothing in edit mode, where the systems exist from the
    /// start. Call it before loading a scene, so that on_attach already sees a world that is playing.
    void start();

    /// Runs one frame of that length: first the fixed steps that are due, then the updates. From the late
    /// updates on, bodies are interpolated between their last two steps, which is where they should be drawn.
    void advance(double seconds);

    /// Runs one frame with exactly one fixed step, and does not interpolate bodies. With a time scale or
    /// while paused, it acts like advance() with the length of one step. It waits for a level that is
    /// loading.
    void step();

    /// Runs a frame as it was recorded, with the events before it.
    void replay(const RecordedFrame& frame);

    /// Takes the checksum of the start, unless it has been taken. The first frame or event does so too.
    void note_start();

    /// Runs the event, and records it. Call it between frames.
    [[nodiscard]] Result<> apply(const RecordedEvent& event);

    /// Records an event that has just had its effect.
    void note(const RecordedEvent& event);

    /// Returns the events since the last frame, which the recording does not have yet.
    [[nodiscard]] const std::vector<RecordedEvent>& latest_events() const { return next_frame_.events; }

    /// From now on, a game that had no store file keeps its save data and its saved games there.
    void use_store_file(const std::filesystem::path& file);

    // Before a frame, the argument has only what came before it. Without GameSettings::records, it has no
    // input.
    Signal<const RecordedFrame&> frame_began;
    Signal<const RecordedFrame&> frame_ended;

    Signal<const RecordedEvent&> event_began;
    Signal<> event_ended;

private:
    /// `recorded` is null unless the frame is replayed.
    void run_frame(std::optional<double> seconds, const RecordedFrame* recorded);
    [[nodiscard]] RecordedFrame play_frame(std::optional<double> seconds, const RecordedFrame* recorded);
    [[nodiscard]] int count_due_steps(double real_seconds, double scale);
    void simulate(float seconds, int steps);
    void announce_gamepads();
    void keep_bindings_in_store();

    LiveWorld world_;
    bool playing_;
    GameContent content_;
    SkinPoses skin_poses_;
    std::shared_ptr<BakeFolder> baked_;
    OverlayPainter overlay_{world_};
    std::unique_ptr<FileStore> store_;
    LevelLoader levels_;
    Display display_;
    Display stored_display_;
    Recording recording_;
    bool records_;
    bool keeps_frames_;
    std::unique_ptr<SavedGames> saves_;
    std::uint64_t frames_run_ = 0;
    std::unique_ptr<ReplayCheck> check_;
    std::optional<std::string> expected_start_;  // Not set once the start's checksum has been taken.
    bool has_skipped_event_ = false;
    RecordedFrame next_frame_;
    std::bitset<max_gamepads> announced_gamepads_;
    std::vector<Connection> connections_;
    double unstepped_seconds_ = 0;
    std::shared_ptr<Profiler> profiler_;
};

}  // namespace tenon
