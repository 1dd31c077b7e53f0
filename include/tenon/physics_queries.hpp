// What the queries of physics() take and give.
#pragma once

#include <tenon/entity.hpp>
#include <tenon/math.hpp>
#include <tenon/physics_layers.hpp>

#include <cstdint>
#include <vector>

namespace tenon {

/// Which bodies a query sees: `{.layers = layer_bit(2), .exclude = {entity()}}`.
struct QueryFilter {
    LayerMask layers = all_layers;
    std::vector<Entity> exclude;  ///< Each stands for the whole body that it is part of.
    bool triggers = false;
};

/// A volume to sweep or to test, centred on the position that goes with it.
struct QueryShape {
    enum class Kind : std::uint8_t { box, sphere, capsule, cylinder };

    Kind kind = Kind::sphere;
    Vec3 size{1};         ///< A box's full extents.
    float radius = 0.5F;  ///< Of the others.
    float height = 2;     ///< Of a capsule or cylinder, from end to end along its Y.
    Quat rotation{1, 0, 0, 0};

    static QueryShape sphere(float radius) { return {.kind = Kind::sphere, .radius = radius}; }

    static QueryShape box(const Vec3& size, const Quat& rotation = {1, 0, 0, 0}) {
        return {.kind = Kind::box, .size = size, .rotation = rotation};
    }

    static QueryShape capsule(float radius, float height, const Quat& rotation = {1, 0, 0, 0}) {
        return {.kind = Kind::capsule, .radius = radius, .height = height, .rotation = rotation};
    }

    static QueryShape cylinder(float radius, float height, const Quat& rotation = {1, 0, 0, 0}) {
        return {.kind = Kind::cylinder, .radius = radius, .height = height, .rotation = rotation};
    }
};

/// A place on a body, in the world.
struct Hit {
    Entity entity;    ///< The body's. Empty for an environment box.
    Entity collider;  ///< The part of it: the same entity, or one below.
    Vec3 point{0};
    Vec3 normal{0, 1, 0};  ///< Out of the body.
    float distance = 0;    ///< How far the ray or shape went.
};

}  // namespace tenon
