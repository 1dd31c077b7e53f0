#include "bounces.hpp"

#include "jobs.hpp"

#include <Jolt/Physics/Body/Body.h>

namespace tenon::jolt {

JPH::Vec3 middle_of(const JPH::ContactManifold& manifold) {
    JPH::Vec3 sum = JPH::Vec3::sZero();
    for (const JPH::Vec3& corner : manifold.mRelativeContactPointsOn1) {
        sum += corner;
    }
    return manifold.mBaseOffset + (sum / static_cast<float>(manifold.mRelativeContactPointsOn1.size()));
}

void Bounces::correct(const JPH::Body& one, const JPH::Body& other, const JPH::ContactManifold& manifold,
                      JPH::ContactSettings& settings) const {
    // With continuous collision detection, a fast body bounces at the end of the step and gains no speed.
    if (settings.mCombinedRestitution == 0 || Jobs::is_sweeping() || one.IsSoftBody() || other.IsSoftBody()) {
        return;
    }
    const JPH::Vec3 normal = manifold.mWorldSpaceNormal;
    const JPH::Vec3 point = middle_of(manifold);
    const float closing = (one.GetPointVelocity(point) - other.GetPointVelocity(point)).Dot(normal);
    const float fall = fall_.Dot(normal);

    const auto factor = [](const JPH::Body& body) {
        return body.IsStatic() ? 0.0F : body.GetMotionProperties()->GetGravityFactor();
    };
    const auto true_factor = [&](const JPH::Body& body) {
        return body.IsDynamic() && body.IsActive() ? factor(body) : 0.0F;
    };
    const float before_gravity = closing - (fall * (true_factor(one) - true_factor(other)));
    const float as_jolt_has_it =
        closing + (fall * (other.IsStatic() ? factor(one) : factor(other) - factor(one)));

    if (before_gravity >= min_speed_ && as_jolt_has_it > 0) {
        settings.mCombinedRestitution *= std::min(before_gravity / as_jolt_has_it, 1.0F);
    } else {
        settings.mCombinedRestitution = 0;
    }
}

}  // namespace tenon::jolt
