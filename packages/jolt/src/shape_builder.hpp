// Makes the Jolt shape of a body. Hulls and triangle meshes are slow to build, so bodies share them.
#pragma once

#include <Jolt/Jolt.h>

#include <tenon/physics_backend.hpp>

#include <Jolt/Physics/Collision/Shape/Shape.h>

#include <map>
#include <span>

namespace tenon::jolt {

class ShapeBuilder {
public:
    [[nodiscard]] BackendResult<JPH::ShapeRefC> build(std::span<const BodyShape> parts);

    /// The index, among the parts that `shape` was built from, of the one that a contact is on.
    [[nodiscard]] static std::size_t part_at(const JPH::Shape& shape, const JPH::SubShapeID& place);

private:
    JPH::ShapeSettings::ShapeResult build_part(const BodyShape& part);
    JPH::ShapeSettings::ShapeResult build_from_mesh(const BodyShape& part);

    std::map<std::pair<std::shared_ptr<const CollisionMesh>, ColliderShape>, JPH::ShapeSettings::ShapeResult>
        unscaled_;
};

}  // namespace tenon::jolt
