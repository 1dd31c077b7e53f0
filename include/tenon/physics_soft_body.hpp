// A soft body: particles that links hold together. Rope and Cloth are made of these, and code can make
// others.
#pragma once

#include <tenon/math.hpp>
#include <tenon/physics_layers.hpp>

#include <cstdint>
#include <vector>

namespace tenon {

struct SoftVertex {
    Vec3 position{0};     ///< In the world.
    float mass = 0.01F;   ///< Kilograms.
    bool pinned = false;  ///< It stays put until code moves it.
};

/// Keeps two vertices at a distance.
struct SoftLink {
    std::uint32_t first = 0;
    std::uint32_t second = 0;
    float length = 0;      ///< Metres; 0 for the distance at which they start.
    float compliance = 0;  ///< Metres that it gives for each newton; 0 for none.
};

struct SoftBodyDefinition {
    std::vector<SoftVertex> vertices;
    std::vector<SoftLink> links;

    /// Three vertices a triangle. Optional: they make a surface that rays and fast bodies hit from both
    /// sides.
    std::vector<std::uint32_t> faces;

    /// Other bodies meet the vertices as balls of this radius. One that fits between them slips through.
    float vertex_radius = 0.02F;

    float friction = 0.5F;
    float restitution = 0;
    float damping = 0.5F;  ///< The rate, per second, at which movement decays.
    float gravity_scale = 1;
    int iterations = 8;  ///< From 1 to 100 a step. More make it stiffer, and cost as much more.
    int layer = 0;
    LayerMask collision_mask = all_layers;
};

}  // namespace tenon
