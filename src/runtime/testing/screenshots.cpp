#include "runtime/testing/screenshots.hpp"

#include "assets/models/model_cache.hpp"
#include "base/file.hpp"
#include "render/headless.hpp"

#include <tenon/text.hpp>

#include <cmath>

namespace tenon {
namespace {

namespace fs = std::filesystem;

std::string as_percentage(double fraction) {
    return concat(detail::describe_number(std::round(fraction * 1e6) / 1e4), '%');
}

/// Fails if the images do not match. If they have the same size, it then writes their difference.
Result<> match_reference(const Image& actual, const fs::path& file, const ScreenshotOptions& options,
                         const TestHost& host) {
    if (!stamp_of(file)) {
        return fail(concat("the reference image ", display_path(file), " does not exist"));
    }
    const Result<Image> reference = read_image(file);
    if (!reference) {
        return fail(concat("cannot read ", display_path(file), ": ", reference.error().message));
    }
    if (reference->width != actual.width || reference->height != actual.height) {
        return fail(concat("the screen is ", actual.width, 'x', actual.height, ", but ", display_path(file),
                           " is ", reference->width, 'x', reference->height));
    }
    const ImageDifference difference = compare_images(actual, *reference, options.threshold);
    if (difference.fraction <= options.tolerance) {
        return {};
    }
    if (host.screenshots == ScreenshotMode::compare) {
        std::ignore = write_png(difference.image, host.results_folder / test_difference_name);
    }
    return fail(concat(as_percentage(difference.fraction), " of the pixels differ from ", display_path(file),
                       ", and the tolerance is ", as_percentage(options.tolerance)));
}

}  // namespace

Result<Image> capture_game(Game& game) {
    const View view = game_view(game.world());
    return capture_headless(game.world(), required_service<ModelCache>(game.world()), view.size,
                            {.overlay = game.draw_overlay(view).quads()});
}

ImageDifference compare_images(const Image& actual, const Image& reference, double threshold) {
    ImageDifference difference{.image = Image{reference.width, reference.height}};
    std::size_t count = 0;
    for (std::size_t index = 0; index < reference.pixels.size(); ++index) {
        const Pixel got = actual.pixels[index];
        const Pixel wanted = reference.pixels[index];
        const bool differs = std::max({std::abs(got.r - wanted.r), std::abs(got.g - wanted.g),
                                       std::abs(got.b - wanted.b)}) > threshold * 255;
        const auto grey = static_cast<std::uint8_t>((wanted.r + wanted.g + wanted.b) / 9);
        difference.image.pixels[index] = differs ? Pixel{.r = 255} : Pixel{.r = grey, .g = grey, .b = grey};
        count += differs ? 1 : 0;
    }
    difference.fraction =
        static_cast<double>(count) / static_cast<double>(std::max<std::size_t>(reference.pixels.size(), 1));
    return difference;
}

Result<> check_screenshot(const TestHost& host, std::string_view reference,
                          const ScreenshotOptions& options) {
    LiveWorld& world = host.game->world();
    const fs::path file = (world.assets().root() / reference).lexically_normal();
    if (lower_case(file.extension().native()) != ".png" || !lies_within(file, world.assets().root())) {
        return fail(
            concat("the reference image should be a .png file in the project, but is ", quote(reference)));
    }
    const auto is_fraction = [](double number) { return number >= 0 && number <= 1; };
    if (!is_fraction(options.tolerance) || !is_fraction(options.threshold)) {
        return fail("a screenshot's tolerance and threshold should be from 0 to 1");
    }
    if (host.screenshots == ScreenshotMode::skip) {
        return {};
    }
    const Result<Image> actual = capture_game(*host.game);
    if (!actual) {
        return fail("cannot take the screenshot: " + actual.error().message);
    }
    const Result<> matched = match_reference(*actual, file, options, host);
    if (matched) {
        return {};
    }
    if (host.screenshots == ScreenshotMode::update) {
        return write_png(*actual, file).transform([&] { world.log().info("wrote " + display_path(file)); });
    }
    std::ignore = write_png(*actual, host.results_folder / test_screenshot_name);
    return fail(matched.error().message +
                "; if the screenshot is right, run `tenon test --update-screenshots` to save it");
}

}  // namespace tenon
