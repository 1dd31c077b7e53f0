// Takes a test's screenshots, and compares them with reference images.
#pragma once

#include "runtime/test_host.hpp"

#include <tenon/game_test.hpp>
#include <tenon/image.hpp>

namespace tenon {

/// Renders the game's view and its overlay in a new OpenGL context. Fails if there is no driver.
[[nodiscard]] Result<Image> capture_game(Game& game);

struct ImageDifference {
    double fraction = 0;  ///< The fraction of the pixels that differ.
    Image image;          ///< Those pixels in red, on a dim copy of the reference.
};

/// The images must have the same size. See ScreenshotOptions for `threshold`.
[[nodiscard]] ImageDifference compare_images(const Image& actual, const Image& reference, double threshold);

/// Implements GameTest::expect_screenshot().
[[nodiscard]] Result<> check_screenshot(const TestHost& host, std::string_view reference,
                                        const ScreenshotOptions& options);

}  // namespace tenon
