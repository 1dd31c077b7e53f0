// The physics settings in the form in which tenon.json stores them, under "settings" and "physics".
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/physics_settings.hpp>

namespace tenon {

struct StoredPhysicsSettings : PhysicsSettings {
    StoredPhysicsSettings() = default;
    explicit StoredPhysicsSettings(const PhysicsSettings& settings);

    /// Pairs of layer numbers. This is the stored form of `layer_matrix`.
    std::vector<std::vector<int>> non_colliding_layers;

    TENON_ATTRIBUTES(gravity, steps_per_second, max_bodies, max_contacts, max_events, worker_threads,
                     min_contact_speed, min_bounce_speed, max_speed, max_angular_speed, persisted_contacts,
                     max_kinematic_step, max_kinematic_speed, max_soft_body_step, layer_names,
                     non_colliding_layers)

    /// If a list setting is invalid, returns a description of what it must be. Numeric settings have ranges
    /// instead, which PhysicsSystem declares.
    [[nodiscard]] std::string problem() const;

    [[nodiscard]] PhysicsSettings unpacked() const;
};

}  // namespace tenon
