#pragma once

#include <tenon/tenon.hpp>

/// How strong the wind is over time. It is read from a .forecast file, which has a time and a strength on
/// each line. `include NAME` reads another forecast at that point, and `#` begins a comment.
struct Forecast {
    struct ImportSettings {
        float seconds_per_unit = 1;  ///< 60 for a file whose times are minutes.
        TENON_ATTRIBUTES(seconds_per_unit)

        static void describe(tenon::Description<ImportSettings>& type);
    };

    struct Point {
        float seconds = 0;
        float strength = 1;  ///< Multiplies the climate's wind speed.
    };

    std::vector<Point> points;  ///< At least one, in order of time.

    /// Interpolated between the points, and constant before the first and after the last.
    [[nodiscard]] float strength_at(float seconds) const;

    static tenon::AssetResult<Forecast> load(tenon::AssetSource& source, const ImportSettings& settings);
    [[nodiscard]] tenon::AssetThumbnail thumbnail(int size) const;
};
