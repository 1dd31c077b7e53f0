#pragma once

#include <tenon/tenon.hpp>

/// How the wind behaves in a region. Each climate is a .data file.
struct Climate {
    float mean_wind_speed = 4;
    float gustiness = 0.25F;
    tenon::Vec2 wind_direction{1, 0};
    TENON_ATTRIBUTES(mean_wind_speed, gustiness, wind_direction)

    static void describe(tenon::Description<Climate>& type);
};
