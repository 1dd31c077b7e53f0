// What a project decides for all its physics. tenon.json holds these under "settings" and "physics".
#pragma once

#include <tenon/math.hpp>
#include <tenon/physics_layers.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tenon {

struct PhysicsSettings {
    Vec3 gravity{0, -9.81F, 0};  ///< Metres a second squared.
    std::uint32_t steps_per_second = 60;

    /// Further bodies are refused. Triggers, characters and soft bodies count too.
    std::uint32_t max_bodies = 131'072;

    /// Pairs of shapes that touch in one step. Further ones pass through each other.
    std::uint32_t max_contacts = 131'072;

    /// Contacts that begin or persist, and entries into triggers, in one step. Further ones are dropped.
    std::uint32_t max_events = 131'072;

    /// Threads besides the caller's; empty to suit the machine. Results do not depend on it.
    std::optional<std::uint32_t> worker_threads;

    /// Metres a second. Bodies that meet more slowly touch, but no contact begins.
    float min_contact_speed = 0.3F;

    /// Metres a second. Bodies that meet more slowly do not bounce, so that bouncing comes to an end.
    float min_bounce_speed = 0.1F;

    /// Metres and degrees a second. A body is held to these, with one warning.
    float max_speed = 10'000;
    float max_angular_speed = 200'000;

    /// Whether every step reports each pair that touches and is awake.
    bool persisted_contacts = false;

    /// Metres. A kinematic body that is moved farther within one step jumps there, and hits nothing.
    float max_kinematic_step = 2;

    /// Metres a second. A kinematic body that is moved faster still arrives, but hits at this speed.
    float max_kinematic_speed = 50;

    /// Metres. A rope or a cloth whose entity moves farther in one step is laid out anew at the new place.
    float max_soft_body_step = 2;

    /// By number, up to layer_count of them. An empty name leaves a layer unnamed.
    std::vector<std::string> layer_names{"Default"};
    LayerMatrix layer_matrix;
};

}  // namespace tenon
