#include "seams.hpp"

#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>

#include <algorithm>

namespace tenon::jolt {
namespace {

/// The cosine of two degrees.
constexpr float cosine_of_same_plane = 0.9994F;

/// Jolt removes contacts with internal edges, but treats a contact within one degree of a face's normal as a
/// contact with that face. A ball that spins against such a point, just beside the real contact, is thrown up
/// by more than a millimetre.
void collide_over_seams(const JPH::Body& one, const JPH::Body& other, JPH::Mat44Arg place_of_one,
                        JPH::Mat44Arg place_of_other, JPH::CollideShapeSettings& settings,
                        JPH::CollideShapeCollector& collector, const JPH::ShapeFilter& filter) {
    if (!other.GetEnhancedInternalEdgeRemoval() ||
        one.GetShape()->GetSubType() != JPH::EShapeSubType::Sphere) {
        JPH::PhysicsSystem::sDefaultSimCollideBodyVsBody(one, other, place_of_one, place_of_other, settings,
                                                         collector, filter);
        return;
    }
    JPH::AllHitCollisionCollector<JPH::CollideShapeCollector> found;
    JPH::PhysicsSystem::sDefaultSimCollideBodyVsBody(one, other, place_of_one, place_of_other, settings,
                                                     found, filter);
    found.Sort();  // The deepest first.

    JPH::Array<JPH::Vec3> normals;
    for (const JPH::CollideShapeResult& hit : found.mHits) {
        const JPH::Vec3 normal = hit.mPenetrationAxis.NormalizedOr(JPH::Vec3::sZero());
        if (!collector.ShouldEarlyOut() && std::ranges::none_of(normals, [&](JPH::Vec3Arg kept) {
                return kept.Dot(normal) > cosine_of_same_plane;
            })) {
            normals.push_back(normal);
            collector.AddHit(hit);
        }
    }
}

}  // namespace

void smooth_seams(JPH::PhysicsSystem& system) {
    system.SetSimCollideBodyVsBody(&collide_over_seams);
}

}  // namespace tenon::jolt
