#pragma once

#include <tenon/tenon.hpp>

/// The strength of the wind over time. It is read from a .forecast file, which has a time and a strength on
/// each line. `include NAME` inserts another forecast at that point, and `#` begins a comment.
struct Forecast {
    struct ImportSettings {
        float seconds_per_unit = 1;  ///< Set this to 60 if the file's times are in minutes.
        TENON_ATTRIBUTES(seconds_per_unit)

        static void describe(tenon::Description<ImportSettings>& type);
    };

    struct Point {
        float seconds = 0;
        float strength = 1;  ///< Multiplies the climate's wind speed.
    };

    std::vector<Point> points;  ///< Sorted by time, and never empty.

    /// Returns the strength at a given time. It is interpolated between the points, and constant before the
    /// first point and after the last.
    [[nodiscard]] float strength_at(float seconds) const;

    static tenon::AssetResult<Forecast> load(tenon::AssetSource& source, const ImportSettings& settings);
    [[nodiscard]] tenon::AssetThumbnail thumbnail(int size) const;
};
