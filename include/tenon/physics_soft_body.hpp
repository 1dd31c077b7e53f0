// Soft bodies: particles that are held together by links. Rope and Cloth are soft bodies, and your code can
// create others.
#pragma once

#include <tenon/math.hpp>
#include <tenon/physics_layers.hpp>

#include <cstdint>
#include <vector>

namespace tenon {

/// A particle of a soft body.
struct SoftVertex {
    Vec3 position{0};     ///< In world space.
    float mass = 0.01F;   ///< Kilograms.
    bool pinned = false;  ///< A pinned vertex moves only when code moves it.
};

/// Keeps two vertices at a fixed distance.
struct SoftLink {
    std::uint32_t first = 0;
    std::uint32_t second = 0;
    float length = 0;      ///< Metres. 0 uses the initial distance between the vertices.
    float compliance = 0;  ///< How far the link stretches, in metres per newton. 0 is rigid.
};

/// The description of a soft body, for Physics::add_soft_body().
struct SoftBodyDefinition {
    std::vector<SoftVertex> vertices;
    std::vector<SoftLink> links;

    /// Optional triangles, with three vertex indices each. They form a surface that rays and fast bodies hit
    /// from both sides.
    std::vector<std::uint32_t> faces;

    /// Other bodies collide with the vertices as spheres of this radius. A body that fits between them passes
    /// through.
    float vertex_radius = 0.02F;

    float friction = 0.5F;
    float restitution = 0;
    float damping = 0.5F;  ///< The rate, per second, at which movement decays.
    float gravity_scale = 1;

    /// Solver iterations per step, from 1 to 100. More make the body stiffer, at a proportional cost.
    int iterations = 8;
    int layer = 0;
    LayerMask collision_mask = all_layers;
};

}  // namespace tenon
