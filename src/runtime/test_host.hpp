// What the program that runs a gameplay test gives to its GameTest.
#pragma once

#include "runtime/game.hpp"

namespace tenon {

enum class ScreenshotMode : std::uint8_t { compare, update, skip };

struct TestHost {
    Game* game = nullptr;

    /// The errors that were logged while the game was loaded.
    std::vector<Diagnostic> early_errors;

    /// Receives the images of a screenshot that does not match.
    std::filesystem::path results_folder;
    ScreenshotMode screenshots = ScreenshotMode::compare;

    /// Called before each frame and after each screenshot, if it is set. An error ends the test.
    std::function<Result<>()> may_continue;
};

/// The folder under which tests leave their recordings and screenshots, relative to the project.
inline constexpr std::string_view test_results_folder = ".tenon/test-results";

// The files in the folder of one test.
inline constexpr std::string_view test_recording_name = "replay.recording";
inline constexpr std::string_view test_screenshot_name = "screenshot.png";
inline constexpr std::string_view test_difference_name = "difference.png";

}  // namespace tenon
