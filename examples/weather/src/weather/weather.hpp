#pragma once

#include "weather/climate.hpp"
#include "weather/forecast.hpp"

/// Makes the wind push this entity's RigidBody.
struct Sail : tenon::ComponentPlugin {
    float area = 1;
    TENON_ATTRIBUTES(area)

    static void describe(tenon::Description<Sail>& type);
};

/// The wind of the whole world. C++ finds it with world().service<Weather>(), and Lua with
/// tenon.service("Weather").
struct Weather : tenon::SystemPlugin {
    tenon::DataRef<Climate> climate;
    tenon::FileRef<Forecast> forecast;
    float seconds = 0;  ///< How far the forecast has run.
    TENON_ATTRIBUTES(climate, forecast)
    TENON_STATE(seconds)

    static void describe(tenon::Description<Weather>& type);

    /// The velocity of the air at that place, in metres per second.
    [[nodiscard]] tenon::Vec3 wind_at(const tenon::Vec3& position) const;

    void on_fixed_update(float step_seconds) override;
    void on_statistics(std::vector<tenon::StatisticsLine>& lines) const override;
};
