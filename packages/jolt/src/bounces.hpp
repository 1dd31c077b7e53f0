// Makes a bounce keep the fraction of speed that its restitution specifies, and never more.
//
// Jolt adds one step of gravity to the velocities before it looks for contacts, and a bounce must not return
// that extra speed. Jolt 5.5 subtracts it with the wrong sign if the first body of a pair is dynamic and the
// second is static, and it treats a kinematic body as falling too. So this class scales each contact's
// restitution to give the right speed. The conformance tests for bounces fail if a later Jolt version
// calculates differently.
#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/ContactListener.h>

namespace tenon::jolt {

class Bounces {
public:
    explicit Bounces(float min_speed) : min_speed_(min_speed) {}

    void before_step(JPH::Vec3Arg gravity, float seconds) { fall_ = gravity * seconds; }

    /// Corrects a contact's restitution. A contact listener calls this, on any thread.
    void correct(const JPH::Body& one, const JPH::Body& other, const JPH::ContactManifold& manifold,
                 JPH::ContactSettings& settings) const;

private:
    float min_speed_;
    JPH::Vec3 fall_ = JPH::Vec3::sZero();  // The velocity that gravity adds in a step.
};

/// Returns the average of a contact's points, in world space.
[[nodiscard]] JPH::Vec3 middle_of(const JPH::ContactManifold& manifold);

}  // namespace tenon::jolt
