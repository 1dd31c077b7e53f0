#include "queries.hpp"

#include "shape_builder.hpp"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/ManifoldBetweenTwoFaces.h>
#include <Jolt/Physics/Collision/RayCast.h>

#include <set>
#include <tuple>

namespace tenon::jolt {
namespace {

/// Surfaces within this distance, in metres, count as touching.
constexpr float touching_gap = 0.01F;

/// Keeps every hit that may tie with the nearest one, because the order of hits depends on thread timing.
template <class Collector>
class Nearest final : public Collector {
public:
    explicit Nearest(bool all) : all_(all) {}

    void AddHit(const Collector::ResultType& hit) override {
        hits.push_back(hit);
        if (const float limit = (hit.mFraction * 1.0001F) + 1e-12F;
            !all_ && limit < this->GetEarlyOutFraction()) {
            this->UpdateEarlyOutFraction(limit);
        }
    }

    JPH::Array<typename Collector::ResultType> hits;

private:
    bool all_;
};

auto seen_by(Bodies& bodies, const BodyFilter& filter) {
    bodies.add_pending_bodies();
    return BodiesWhere{[&bodies, &filter](const JPH::Body& body) {
        return (filter.triggers || !body.IsSensor()) &&
               bodies.layers().is_in(body.GetObjectLayer(), filter.layers) &&
               !std::ranges::contains(filter.excluded, id_of(body));
    }};
}

BodyHit to_hit(const Bodies& bodies, const JPH::CollideShapeResult& result, JPH::Vec3Arg origin,
               float distance) {
    const JPH::Body& body = *bodies.find(result.mBodyID2);
    return {.body = id_of(body),
            .part = ShapeBuilder::part_at(*body.GetShape(), result.mSubShapeID2),
            .point = from_jolt(origin + result.mContactPointOn2),
            .normal = from_jolt(-result.mPenetrationAxis.NormalizedOr(-JPH::Vec3::sAxisY())),
            .distance = distance};
}

void sort_hits(std::vector<BodyHit>& hits) {
    std::ranges::sort(hits, {}, [](const BodyHit& hit) {
        return std::tuple{hit.distance, hit.body,     hit.part,     hit.point.x, hit.point.y,
                          hit.point.z,  hit.normal.x, hit.normal.y, hit.normal.z};
    });
}

std::vector<BodyHit> first_of_each_body(std::vector<BodyHit> hits) {
    sort_hits(hits);
    std::set<BodyId> seen;
    std::erase_if(hits, [&seen](const BodyHit& hit) { return !seen.insert(hit.body).second; });
    return hits;
}

}  // namespace

std::vector<BodyHit> cast_ray(Bodies& bodies, const Vec3& origin, const Vec3& direction, float distance,
                              const BodyFilter& filter, bool all) {
    const JPH::RRayCast ray{to_jolt(origin), to_jolt(direction * distance)};
    JPH::RayCastSettings settings;
    settings.mTreatConvexAsSolid = false;
    Nearest<JPH::CastRayCollector> found{all};
    bodies.system().GetNarrowPhaseQueryNoLock().CastRay(ray, settings, found, {}, {},
                                                        seen_by(bodies, filter));

    std::vector<BodyHit> hits;
    for (const JPH::RayCastResult& result : found.hits) {
        const JPH::Body& body = *bodies.find(result.mBodyID);
        const JPH::Vec3 point = ray.GetPointOnRay(result.mFraction);
        const JPH::Vec3 normal = body.GetWorldSpaceSurfaceNormal(result.mSubShapeID2, point);
        const bool is_back = body.IsSoftBody() && normal.Dot(ray.mDirection) > 0;
        hits.push_back({.body = id_of(body),
                        .part = ShapeBuilder::part_at(*body.GetShape(), result.mSubShapeID2),
                        .point = from_jolt(point),
                        .normal = from_jolt(is_back ? -normal : normal),
                        .distance = result.mFraction * distance});
    }
    if (all) {
        return first_of_each_body(std::move(hits));
    }
    sort_hits(hits);
    hits.resize(std::min<std::size_t>(hits.size(), 1));
    return hits;
}

std::optional<BodyHit> cast_shape(Bodies& bodies, const JPH::Shape& shape, const BodyPose& pose,
                                  const Vec3& direction, float distance, const BodyFilter& filter) {
    const JPH::RShapeCast cast{&shape, JPH::Vec3::sOne(), centre_transform(shape.GetCenterOfMass(), pose),
                               to_jolt(direction * distance)};
    JPH::ShapeCastSettings settings;
    settings.mReturnDeepestPoint = true;
    const JPH::Vec3 origin = to_jolt(pose.position);
    Nearest<JPH::CastShapeCollector> found{false};
    bodies.system().GetNarrowPhaseQueryNoLock().CastShape(cast, settings, origin, found, {}, {},
                                                          seen_by(bodies, filter));
    std::vector<BodyHit> hits;
    for (const JPH::ShapeCastResult& result : found.hits) {
        hits.push_back(to_hit(bodies, result, origin, result.mFraction * distance));
    }
    sort_hits(hits);
    return hits.empty() ? std::nullopt : std::optional{hits.front()};
}

std::vector<BodyHit> overlap(Bodies& bodies, const JPH::Shape& shape, const BodyPose& pose,
                             const BodyFilter& filter) {
    JPH::CollideShapeSettings settings;
    settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
    const JPH::Vec3 origin = to_jolt(pose.position);
    JPH::ClosestHitPerBodyCollisionCollector<JPH::CollideShapeCollector> found;
    bodies.system().GetNarrowPhaseQueryNoLock().CollideShape(
        &shape, JPH::Vec3::sOne(), centre_transform(shape.GetCenterOfMass(), pose), settings, origin, found,
        {}, {}, seen_by(bodies, filter));
    std::vector<BodyHit> hits;
    for (const JPH::CollideShapeResult& result : found.mHits) {
        hits.push_back(to_hit(bodies, result, origin, 0));
    }
    sort_hits(hits);
    return hits;
}

std::vector<BodyHit> touching(Bodies& bodies, BodyId id) {
    bodies.add_pending_bodies();
    const JPH::Body& own = *bodies[id].body;
    const BodiesWhere others{[&](const JPH::Body& body) {
        return &body != &own && !body.IsSensor() && !(own.IsStatic() && body.IsStatic()) &&
               bodies.meet(own, body);
    }};
    JPH::CollideShapeSettings settings;
    settings.mMaxSeparationDistance = touching_gap;
    settings.mCollectFacesMode = JPH::ECollectFacesMode::CollectFaces;
    const JPH::Vec3 origin = own.GetCenterOfMassPosition();
    JPH::AllHitCollisionCollector<JPH::CollideShapeCollector> found;
    bodies.system().GetNarrowPhaseQueryNoLock().CollideShape(own.GetShape(), JPH::Vec3::sOne(),
                                                             own.GetCenterOfMassTransform(), settings, origin,
                                                             found, {}, {}, others);

    std::vector<BodyHit> hits;
    for (const JPH::CollideShapeResult& result : found.mHits) {
        JPH::ContactPoints on_own;
        JPH::ContactPoints on_other;
        JPH::ManifoldBetweenTwoFaces(result.mContactPointOn1, result.mContactPointOn2,
                                     result.mPenetrationAxis, touching_gap, result.mShape1Face,
                                     result.mShape2Face, on_own, on_other);
        BodyHit hit = to_hit(bodies, result, origin, 0);
        for (const JPH::Vec3& point : on_other) {
            hit.point = from_jolt(origin + point);
            hits.push_back(hit);
        }
    }
    sort_hits(hits);
    return hits;
}

}  // namespace tenon::jolt
