// The parameters and results of physics queries, such as raycasts.
#pragma once

#include <tenon/entity.hpp>
#include <tenon/math.hpp>
#include <tenon/physics_layers.hpp>

#include <cstdint>
#include <vector>

namespace tenon {

/// Selects the bodies that a query can hit, for example `{.layers = layer_bit(2), .exclude = {entity()}}`.
struct QueryFilter {
    LayerMask layers = all_layers;
    std::vector<Entity> exclude;  ///< Each entity excludes the whole body that it belongs to.
    bool triggers = false;
};

/// A shape to sweep or to test for overlaps. It is centred on the position that is passed to the query.
struct QueryShape {
    enum class Kind : std::uint8_t { box, sphere, capsule, cylinder };

    Kind kind = Kind::sphere;
    Vec3 size{1};         ///< The full size of a box.
    float radius = 0.5F;  ///< The radius of a sphere, capsule or cylinder.
    float height = 2;     ///< The height of a capsule or cylinder, from end to end along its Y axis.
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

/// The result of a query: a point on a body, in world space.
struct Hit {
    Entity entity;    ///< The entity of the body. Empty for an environment box.
    Entity collider;  ///< The entity of the collider: the same entity, or a descendant.
    Vec3 point{0};
    Vec3 normal{0, 1, 0};  ///< Points out of the body.
    float distance = 0;    ///< How far the ray or shape travelled.
};

}  // namespace tenon
