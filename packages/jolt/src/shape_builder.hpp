// Builds the Jolt shape of a body. Bodies share equal shapes, because hulls and triangle meshes are slow to
// build, and a step is faster with one box in the CPU cache than with thousands.
#pragma once

#include <Jolt/Jolt.h>

#include <tenon/physics_backend.hpp>

#include <Jolt/Physics/Collision/Shape/Shape.h>

#include <map>
#include <span>
#include <tuple>

namespace tenon::jolt {

class ShapeBuilder {
public:
    [[nodiscard]] BackendResult<JPH::ShapeRefC> build(std::span<const BodyShape> parts);

    /// Builds the shape of one part, ignoring its pose.
    [[nodiscard]] JPH::ShapeSettings::ShapeResult build_part(const BodyShape& part);

    /// Returns the index of the part that a contact is on, among the parts that `shape` was built from.
    [[nodiscard]] static std::uint32_t part_at(const JPH::Shape& shape, const JPH::SubShapeID& place);

private:
    JPH::ShapeSettings::ShapeResult build_primitive(const BodyShape& part);
    JPH::ShapeSettings::ShapeResult build_from_mesh(const BodyShape& part);

    /// A mesh, the kind of shape built from it, and the axes along which the shape is mirrored.
    using Key = std::pair<std::weak_ptr<const CollisionMesh>, std::tuple<ColliderShape, bool, bool, bool>>;

    struct ByMesh {
        bool operator()(const Key& left, const Key& right) const {
            return left.second != right.second ? left.second < right.second
                                               : left.first.owner_before(right.first);
        }
    };

    std::map<Key, JPH::ShapeSettings::ShapeResult, ByMesh> unscaled_;
    std::map<std::tuple<ColliderShape, float, float, float, float, float>, JPH::ShapeSettings::ShapeResult>
        primitives_;
};

}  // namespace tenon::jolt
