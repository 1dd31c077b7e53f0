// The player's main loop: in a window, without one, or as a test tells it.
#pragma once

#include "player/options.hpp"
#include "runtime/game.hpp"

#include <chrono>

namespace tenon {

class Gamepads;
class ProfileTrace;
class RunRecording;
class Watch;
class Window;
struct TestCase;

/// One run of the game. Each pointer is null unless the options enable that feature.
struct Run {
    const RunOptions& options;
    Game& game;
    ModelCache& models;
    RunRecording& recording;
    Window* window = nullptr;
    Watch* watch = nullptr;
    const Recording* replay = nullptr;
    const TestCase* test = nullptr;  ///< The test that the replay runs again.
    bool shows_statistics = options.statistics;
    ProfileTrace* trace = nullptr;

    /// Returns false if the scenes did not load.
    bool play(std::span<const std::filesystem::path> scenes);

private:
    [[nodiscard]] bool should_continue() const;
    /// A command-line flag takes precedence over the game's own setting.
    [[nodiscard]] Quality quality() const {
        return options.quality != Quality::automatic ? options.quality : game.world().display().quality;
    }
    Result<> load_start(std::span<const std::filesystem::path> scenes);
    void play_headless();
    void play_test();
    Result<> play_in_window();
    Result<> run_frame_in_window(Gamepads* gamepads, std::chrono::steady_clock::time_point& last);
    Result<> take_screenshot();
    [[nodiscard]] std::span<const OverlayQuad> overlay(PixelSize size);
};

}  // namespace tenon
