#include "weather/weather.hpp"

#include <cmath>

void Sail::describe(tenon::Description<Sail>& type) {
    type.icon("wind");
    type.attribute(&Sail::area).at_least(0).tooltip("In square metres.");
}

TENON_COMPONENT(Sail, "Weather/Sail");

void Weather::describe(tenon::Description<Weather>& type) {
    type.attribute(&Weather::forecast).tooltip("Without one, the wind keeps the climate's mean speed.");
    type.function("wind_at", &Weather::wind_at).parameters({"position"});
}

tenon::Vec3 Weather::wind_at(const tenon::Vec3& position) const {
    const Climate& region = *climate;
    const tenon::Vec3 toward{region.wind_direction.x, 0, region.wind_direction.y};
    if (toward == tenon::Vec3{}) {
        return {};
    }
    const tenon::Vec3 direction = glm::normalize(toward);
    const std::shared_ptr<const Forecast> plan = tenon::load_asset(world(), forecast);

    // Gusts are waves that travel with the wind.
    constexpr float gust_radians_per_metre = 0.2F;
    const float travelled = region.mean_wind_speed * seconds - glm::dot(position, direction);
    const float gust = 1 + region.gustiness * std::sin(gust_radians_per_metre * travelled);
    return direction * region.mean_wind_speed * gust * (plan ? plan->strength_at(seconds) : 1);
}

void Weather::on_fixed_update(float step_seconds) {
    constexpr float half_air_density = 0.6F;  // In kilograms per cubic metre.
    seconds += step_seconds;
    world().each<const Sail, const tenon::RigidBody>([this](tenon::Entity entity, const Sail& sail,
                                                            const tenon::RigidBody& /*body*/) {
        const tenon::Vec3 airflow = wind_at(entity.transform().world_position()) - physics().velocity(entity);
        physics().add_force(entity, airflow * glm::length(airflow) * half_air_density * sail.area);
    });
}

void Weather::on_statistics(std::vector<tenon::StatisticsLine>& lines) const {
    lines.push_back({"Wind", std::to_string(std::lround(glm::length(wind_at({})))) + " m/s"});
}

TENON_SYSTEM(Weather);
