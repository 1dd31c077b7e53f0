// Makes a bounce keep the share of speed that its restitution says, and never more.
//
// Jolt adds a step's gravity to the velocities before it looks for contacts, and a bounce must not return
// that speed. Jolt 5.5 takes it off with the wrong sign where the first body of a pair is dynamic and the
// second static, and takes a kinematic body to be falling too. So this scales the restitution of each contact
// to what gives the right speed. The conformance tests of bounces fail if a later Jolt calculates
// differently.
#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/ContactListener.h>

namespace tenon::jolt {

class Bounces {
public:
    explicit Bounces(float min_speed) : min_speed_(min_speed) {}

    void before_step(JPH::Vec3Arg gravity, float seconds) { fall_ = gravity * seconds; }

    /// From a contact listener, on any thread.
    void correct(const JPH::Body& one, const JPH::Body& other, const JPH::ContactManifold& manifold,
                 JPH::ContactSettings& settings) const;

private:
    float min_speed_;
    JPH::Vec3 fall_ = JPH::Vec3::sZero();  // The velocity that gravity adds in a step.
};

/// The middle of a contact's points, in the world.
[[nodiscard]] JPH::Vec3 middle_of(const JPH::ContactManifold& manifold);

}  // namespace tenon::jolt
