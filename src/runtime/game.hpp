// A world together with its services, and the order of the phases of a frame. The player has one; the
// editor has one for editing and makes another for each play.
#pragma once

#include "render/text/overlay_painter.hpp"
#include "runtime/game_content.hpp"
#include "runtime/level_loader.hpp"
#include "runtime/recording.hpp"

#include <tenon/display.hpp>
#include <tenon/skin_poses.hpp>

#include <memory>

namespace tenon {

class FileStore;
class ModelCache;
class Project;

struct GameSettings {
    /// Decides random numbers, and the ids of entities that code creates.
    std::uint64_t seed = 1;

    /// False for edit mode, where nothing is simulated and only the types flagged to run there get updates.
    bool playing = true;

    Value systems;                    ///< The settings of each system, by its name.
    bool has_project_systems = true;  ///< Otherwise it has only the built-in ones, as a preview does.
    InputSettings input;
    Display display;
    Vec2 screen_size{1280, 720};

    /// With no file, the store starts with `store` and keeps nothing.
    std::filesystem::path store_file;
    Value store;

    bool records = false;
    OpenSceneFinder open_scene;

    /// Takes from a recording what a replay of it must start with.
    void start_as(const Recording& recording);
};

/// With the settings of the project's systems, input and display. What is bad in those is reported.
[[nodiscard]] GameSettings game_settings_of(const Project& project, const Registry& registry, Log& log);

class Game {
public:
    /// Unless a system sets another length.
    static constexpr double step_seconds = 1.0 / 60;

    /// A frame covers at most the time of this many such steps. Past that the game slows down, since catching
    /// up would make the next frame later still.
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

    /// Has the systems draw over a picture with that view. The painter holds the quads until the next call.
    OverlayPainter& draw_overlay(const View& view);

    /// It has frames only if the settings ask for that, and never a scene.
    [[nodiscard]] const Recording& recording() const { return recording_; }

    /// How long the latest frame took on the clock.
    [[nodiscard]] double frame_seconds() const { return frame_seconds_; }

    /// Begins play, and makes the systems; in edit mode it does nothing, since they are there from the start.
    /// Call it before loading a scene, so that on_attach already sees a world that is playing.
    void start();

    /// Runs one frame of that length: the fixed steps that have come due, then the updates. From the late
    /// updates on, bodies stand between their last two steps, where they should be drawn.
    void advance(double seconds);

    /// Runs one frame that holds exactly one fixed step, and leaves bodies exactly where that put them. With
    /// a time scale or in a pause it is as advance() by a step's time. It waits for a level that is loading.
    void step();

    /// Brings the models that are placed as prefabs up to date. Call it after the assets have been refreshed.
    void follow_model_changes();

    /// Runs a frame as it was recorded.
    void replay(const RecordedFrame& frame);

private:
    void run_frame(std::optional<double> seconds, std::optional<float> level_progress);
    [[nodiscard]] int count_due_steps(double real_seconds, double scale);
    void simulate(float seconds, int steps);
    void announce_gamepads();
    void keep_bindings_in_store();

    LiveWorld world_;
    bool playing_;
    GameContent content_;
    SkinPoses skin_poses_;
    OverlayPainter overlay_{world_};
    std::unique_ptr<FileStore> store_;
    LevelLoader levels_;
    Display display_;
    Display stored_display_;
    Recording recording_;
    bool records_;
    std::vector<InputEvent> input_since_frame_;
    std::bitset<max_gamepads> announced_gamepads_;
    std::vector<Connection> connections_;
    double unstepped_seconds_ = 0;
    double frame_seconds_ = 0;
};

}  // namespace tenon
