// The physics settings of a project.
#pragma once

#include <tenon/math.hpp>
#include <tenon/physics_layers.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tenon {

/// A project's physics settings. They are stored in tenon.json, under "settings" and then "physics".
struct PhysicsSettings {
    Vec3 gravity{0, -9.81F, 0};  ///< Metres per second squared.
    std::uint32_t steps_per_second = 60;

    /// The maximum number of bodies, including triggers, characters and soft bodies. Further bodies are
    /// rejected.
    std::uint32_t max_bodies = 131'072;

    /// The maximum number of pairs of shapes that touch in one step. Further pairs pass through each other.
    std::uint32_t max_contacts = 131'072;

    /// The maximum number of contacts that begin or persist, plus trigger entries, in one step. Further
    /// events are dropped.
    std::uint32_t max_events = 131'072;

    /// The number of threads in addition to the calling thread. If empty, it is chosen to suit the machine.
    /// The results do not depend on it.
    std::optional<std::uint32_t> worker_threads;

    /// Metres per second. Bodies that collide more slowly still touch, but no contact event is sent.
    float min_contact_speed = 0.3F;

    /// Metres per second. Bodies that collide more slowly do not bounce, so that bouncing comes to an end.
    float min_bounce_speed = 0.1F;

    /// The speed limits, in metres per second and degrees per second. A faster body is clamped to them, with
    /// one warning.
    float max_speed = 10'000;
    float max_angular_speed = 200'000;

    /// Whether every step reports each pair of bodies that is touching and awake.
    bool persisted_contacts = false;

    /// Metres. A kinematic body that is moved farther than this in one step teleports, and hits nothing.
    float max_kinematic_step = 2;

    /// Metres per second. A kinematic body that is moved faster still arrives, but hits other bodies at this
    /// speed.
    float max_kinematic_speed = 50;

    /// Metres. A rope or a cloth whose entity moves farther than this in one step is reset at the new
    /// position.
    float max_soft_body_step = 2;

    /// The names of the layers, indexed by layer number, at most `layer_count`. An empty name leaves a layer
    /// unnamed.
    std::vector<std::string> layer_names{"Default"};
    LayerMatrix layer_matrix;
};

}  // namespace tenon
