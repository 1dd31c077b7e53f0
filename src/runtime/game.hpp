// A world together with its services, and the order in which a frame runs them. The player has one; the
// editor has one for editing and makes another for each play.
#pragma once

#include "audio/mixer.hpp"
#include "runtime/level_loader.hpp"
#include "runtime/recording.hpp"

#include <tenon/display.hpp>
#include <tenon/physics_settings.hpp>

#include <memory>

namespace tenon {

class Animation;
class AudioService;
class FileStore;
class Hud;
class ModelCache;
class PhysicsService;
class Project;

struct GameSettings {
    /// Decides random numbers, and the ids of entities that code creates.
    std::uint64_t seed = 1;

    /// False for edit mode, where nothing is simulated and only the types flagged to run there get updates.
    bool playing = true;

    PhysicsSettings physics;
    InputSettings input;
    Display display;
    Vec2 screen_size{1280, 720};
    AudioOutput audio = AudioOutput::none;

    /// With no file, the store starts with `store` and keeps nothing.
    std::filesystem::path store_file;
    Value store;

    bool records = false;
    OpenSceneFinder open_scene;

    /// Takes from a recording what a replay of it must start with.
    void start_as(const Recording& recording);
};

/// With the project's physics, input and display. What is bad in those is reported.
[[nodiscard]] GameSettings game_settings_of(const Project& project, Log& log);

/// Seconds on the clock that a frame spent in each system.
struct FrameTimes {
    double scripts = 0;  ///< on_update and on_late_update.
    double physics = 0;  ///< With on_fixed_update and the handlers of its events.
    double animation = 0;
};

class Game {
public:
    /// Unless the settings give another number of steps a second.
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

    [[nodiscard]] Animation& animation() const { return *animation_; }
    [[nodiscard]] AudioService& audio() const { return *audio_; }
    [[nodiscard]] Hud& hud() const { return *hud_; }

    /// It has frames only if the settings ask for that, and never a scene.
    [[nodiscard]] const Recording& recording() const { return recording_; }

    /// Of the latest frame.
    [[nodiscard]] const FrameTimes& times() const { return times_; }

    /// Begins play; in edit mode it does nothing. Call it before loading a scene, so that on_attach already
    /// sees a world that is playing.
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
    void simulate(float seconds, int steps, std::optional<float> share_to_show);
    void announce_gamepads();
    void keep_bindings_in_store();

    LiveWorld world_;
    bool playing_;
    double step_seconds_;
    std::unique_ptr<PhysicsService> physics_;
    std::unique_ptr<Animation> animation_;
    std::unique_ptr<AudioService> audio_;
    std::unique_ptr<Hud> hud_;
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
    FrameTimes times_;
};

}  // namespace tenon
