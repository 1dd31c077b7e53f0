#include "weather/climate.hpp"

void Climate::describe(tenon::Description<Climate>& type) {
    type.icon("wind");
    type.attribute(&Climate::mean_wind_speed).at_least(0).tooltip("In metres per second.");
    type.attribute(&Climate::gustiness).range(0, 1).tooltip("0 is a steady wind.");
    type.attribute(&Climate::wind_direction).tooltip("Where the wind blows to, along X and Z.");
}

TENON_DATA(Climate);
