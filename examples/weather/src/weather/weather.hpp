#pragma once

#include "weather/climate.hpp"
#include "weather/forecast.hpp"

/// Makes the wind push this entity's RigidBody.
struct Sail : tenon::ComponentPlugin {
    float area = 1;
    TENON_ATTRIBUTES(area)

    static void describe(tenon::Description<Sail>& type);
};

/// The system that simulates wind for the whole world. Get it with world().service<Weather>() in C++, or with
/// tenon.service("Weather") in Lua.
struct Weather : tenon::SystemPlugin {
    tenon::DataRef<Climate> climate;
    tenon::FileRef<Forecast> forecast;
    float seconds = 0;  ///< The current time in the forecast.
    TENON_ATTRIBUTES(climate, forecast)
    TENON_STATE(seconds)

    static void describe(tenon::Description<Weather>& type);

    /// Returns the velocity of the air at `position`, in metres per second.
    [[nodiscard]] tenon::Vec3 wind_at(const tenon::Vec3& position) const;

    void on_fixed_update(float step_seconds) override;
    void on_statistics(std::vector<tenon::StatisticsLine>& lines) const override;
};
