#pragma once

#include <tenon/tenon.hpp>

/// Describes the wind in a region. This is a data asset: each climate is stored in a .data file.
struct Climate {
    float mean_wind_speed = 4;
    float gustiness = 0.25F;
    tenon::Vec2 wind_direction{1, 0};
    TENON_ATTRIBUTES(mean_wind_speed, gustiness, wind_direction)

    static void describe(tenon::Description<Climate>& type);
};
