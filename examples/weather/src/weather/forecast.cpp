#include "weather/forecast.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

namespace {

using Points = std::vector<Forecast::Point>;

tenon::AssetResult<void> add_point(const std::string& text, Points& points) {
    std::istringstream words{text};
    Forecast::Point point;
    if (!(words >> point.seconds >> point.strength) || !(words >> std::ws).eof() || point.strength < 0) {
        return std::unexpected{tenon::AssetError{"write a time and a strength of 0 or more, as in '30 1.5'"}};
    }
    if (!points.empty() && point.seconds <= points.back().seconds) {
        return std::unexpected{tenon::AssetError{"each time must be later than the one before it"}};
    }
    points.push_back(point);
    return {};
}

/// Parses `text` into `points`. `source` is null for an included file, because includes cannot be nested.
tenon::AssetResult<void> add_points(const std::string& text, tenon::AssetSource* source, Points& points) {
    constexpr std::string_view include = "include ";
    std::istringstream lines{text};
    std::string line;
    for (int number = 1; std::getline(lines, line); ++number) {
        line.erase(std::min(line.find('#'), line.size()));
        line.erase(line.find_last_not_of(" \t\r") + 1);
        tenon::AssetResult<void> added;
        if (source != nullptr && line.starts_with(include)) {
            added = source->read(line.substr(include.size())).and_then([&](const std::string& included) {
                return add_points(included, nullptr, points)
                    .transform_error([](const tenon::AssetError& error) {
                        return tenon::AssetError{"on line " + std::to_string(error.line) + " of that file, " +
                                                 error.message};
                    });
            });
        } else if (!line.empty()) {
            added = add_point(line, points);
        }
        if (!added) {
            return std::unexpected{tenon::AssetError{added.error().message, number}};
        }
    }
    return {};
}

}  // namespace

void Forecast::ImportSettings::describe(tenon::Description<ImportSettings>& type) {
    type.attribute(&ImportSettings::seconds_per_unit).at_least(0.001).tooltip("60 if the times are minutes.");
}

tenon::AssetResult<Forecast> Forecast::load(tenon::AssetSource& source, const ImportSettings& settings) {
    Forecast forecast;
    const tenon::AssetResult<void> parsed = source.bytes().and_then(
        [&](const std::string& text) { return add_points(text, &source, forecast.points); });
    if (!parsed) {
        return std::unexpected{parsed.error()};
    }
    if (forecast.points.empty()) {
        return std::unexpected{tenon::AssetError{"the forecast is empty; add a line such as '0 1'"}};
    }
    for (Point& point : forecast.points) {
        point.seconds *= std::max(settings.seconds_per_unit, 0.001F);
    }
    return forecast;
}

TENON_ASSET_TYPE(Forecast, {.extensions = {".forecast"}, .icon = "cloud-sun"});

float Forecast::strength_at(float seconds) const {
    const auto next = std::ranges::upper_bound(points, seconds, {}, &Point::seconds);
    if (next == points.begin() || next == points.end()) {
        return next == points.begin() ? points.front().strength : points.back().strength;
    }
    const Point& previous = *std::prev(next);
    return std::lerp(previous.strength, next->strength,
                     (seconds - previous.seconds) / (next->seconds - previous.seconds));
}

/// Draws a chart of the strength over time.
tenon::AssetThumbnail Forecast::thumbnail(int size) const {
    constexpr tenon::Color wind{.r = 0.35F, .g = 0.65F, .b = 1};
    constexpr tenon::Color sky{.r = 0.12F, .g = 0.15F, .b = 0.2F};
    const float top = 1.2F * std::ranges::max(points, {}, &Point::strength).strength;
    const auto share = [size](int pixel) {
        return (static_cast<float>(pixel) + 0.5F) / static_cast<float>(size);
    };
    tenon::AssetThumbnail picture{.width = size, .height = size};
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const float seconds = std::lerp(points.front().seconds, points.back().seconds, share(x));
            picture.pixels.push_back(strength_at(seconds) > top * (1 - share(y)) ? wind : sky);
        }
    }
    return picture;
}
