// Keeps a rolling ball from catching on the seams of a flat floor.
#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Physics/PhysicsSystem.h>

namespace tenon::jolt {

void smooth_seams(JPH::PhysicsSystem& system);

}  // namespace tenon::jolt
