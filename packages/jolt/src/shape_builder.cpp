#include "shape_builder.hpp"

#include "conversions.hpp"

#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/Shape/EmptyShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/ScaledShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>

#include <algorithm>

namespace tenon::jolt {
namespace {

using ShapeResult = JPH::ShapeSettings::ShapeResult;

/// Jolt rounds edges for speed. Its default radius of 5 cm would turn a small box into a ball.
float edge_radius(float least_half_extent) {
    return std::min(JPH::cDefaultConvexRadius, 0.1F * least_half_extent);
}

ShapeResult build_hull(const CollisionMesh& mesh) {
    JPH::Array<JPH::Vec3> points;
    JPH::AABox bounds;
    for (const Vec3& vertex : mesh.vertices) {
        points.push_back(to_jolt(vertex));
        bounds.Encapsulate(points.back());
    }
    return JPH::ConvexHullShapeSettings{points, edge_radius(bounds.GetExtent().ReduceMin())}.Create();
}

/// `signs` mirrors the mesh. Each component is 1 or -1.
ShapeResult build_triangles(const CollisionMesh& mesh, const Vec3& signs) {
    JPH::TriangleList triangles;
    const auto corner = [&](std::size_t index) {
        return to_jolt(signs * mesh.vertices[mesh.indices[index]]);
    };
    // Reverse the winding of a mirrored mesh, so that it still faces outwards.
    const std::size_t second = signs.x * signs.y * signs.z < 0 ? 2 : 1;
    for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
        triangles.emplace_back(corner(first), corner(first + second), corner(first + 3 - second));
    }
    // Given separate triangles, Jolt welds the vertices that a model splits at its seams, and so can detect
    // internal edges.
    return JPH::MeshShapeSettings{triangles}.Create();
}

BackendResult<JPH::ShapeRefC> checked(const ShapeResult& result) {
    if (result.HasError()) {
        return std::unexpected{"Jolt cannot build the collider (" +
                               std::string{std::string_view{result.GetError()}} +
                               "); choose a simpler shape"};
    }
    return JPH::ShapeRefC{result.Get()};
}

}  // namespace

BackendResult<JPH::ShapeRefC> ShapeBuilder::build(std::span<const BodyShape> parts) {
    if (parts.empty()) {
        return checked(JPH::EmptyShapeSettings{}.Create());
    }
    JPH::StaticCompoundShapeSettings compound;  // With a single part, this creates no compound shape.
    JPH::uint32 index = 0;
    for (const BodyShape& part : parts) {
        BackendResult<JPH::ShapeRefC> shape = checked(build_part(part));
        if (!shape) {
            return shape;
        }
        compound.AddShape(to_jolt(part.pose.position), to_jolt(part.pose.rotation), shape->GetPtr(), index++);
    }
    return checked(compound.Create());
}

std::uint32_t ShapeBuilder::part_at(const JPH::Shape& shape, const JPH::SubShapeID& place) {
    if (shape.GetType() != JPH::EShapeType::Compound) {
        return 0;
    }
    const auto& compound = static_cast<const JPH::CompoundShape&>(shape);
    JPH::SubShapeID within_part;
    return compound.GetCompoundUserData(compound.GetSubShapeIndexFromID(place, within_part));
}

ShapeResult ShapeBuilder::build_part(const BodyShape& part) {
    if (part.kind == ColliderShape::convex_hull || part.kind == ColliderShape::mesh) {
        return build_from_mesh(part);
    }
    if (constexpr std::size_t most_kept = 1024; primitives_.size() == most_kept) {
        primitives_.clear();  // Bodies keep their own shapes alive.
    }
    ShapeResult& shape =
        primitives_[{part.kind, part.size.x, part.size.y, part.size.z, part.radius, part.height}];
    if (shape.IsEmpty()) {
        shape = build_primitive(part);
    }
    return shape;
}

ShapeResult ShapeBuilder::build_primitive(const BodyShape& part) {
    switch (part.kind) {
    case ColliderShape::box: {
        const JPH::Vec3 half = 0.5F * to_jolt(part.size);
        return JPH::BoxShapeSettings{half, edge_radius(half.ReduceMin())}.Create();
    }
    case ColliderShape::sphere:
        return JPH::SphereShapeSettings{part.radius}.Create();
    case ColliderShape::capsule:
        return JPH::CapsuleShapeSettings{(0.5F * part.height) - part.radius, part.radius}.Create();
    case ColliderShape::cylinder: {
        const float half = 0.5F * part.height;
        return JPH::CylinderShapeSettings{half, part.radius, edge_radius(std::min(half, part.radius))}
            .Create();
    }
    case ColliderShape::convex_hull:
    case ColliderShape::mesh:
        break;
    }
    ShapeResult unknown;
    unknown.SetError("its shape is not a valid ColliderShape");
    return unknown;
}

ShapeResult ShapeBuilder::build_from_mesh(const BodyShape& part) {
    // Boxes sink into a mesh that Jolt mirrors itself, so mirror the mesh's vertices here instead.
    const glm::bvec3 mirrored =
        part.kind == ColliderShape::mesh ? glm::lessThan(part.mesh_scale, Vec3{0}) : glm::bvec3{false};
    const Vec3 signs = glm::mix(Vec3{1}, Vec3{-1}, mirrored);
    const Key key{part.mesh, {part.kind, mirrored.x, mirrored.y, mirrored.z}};
    if (!unscaled_.contains(key)) {
        // Remove expired meshes. Otherwise a mesh that code regenerates every frame would fill the cache.
        std::erase_if(unscaled_, [](const auto& entry) { return entry.first.first.expired(); });
    }
    ShapeResult& unscaled = unscaled_[key];
    if (unscaled.IsEmpty()) {
        unscaled =
            part.kind == ColliderShape::mesh ? build_triangles(*part.mesh, signs) : build_hull(*part.mesh);
    }
    const JPH::Vec3 scale = to_jolt(signs * part.mesh_scale);
    if (unscaled.HasError() || scale.IsClose(JPH::Vec3::sOne())) {
        return unscaled;
    }
    return JPH::ScaledShapeSettings{unscaled.Get().GetPtr(), scale}.Create();
}

}  // namespace tenon::jolt
