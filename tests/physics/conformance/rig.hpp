// The conformance suite tests what every backend must do, using only tenon/physics_backend.hpp.
//
// It runs on Jolt, or on the backend in the library that TENON_TEST_BACKEND names. A test is skipped if it
// needs a capability that the manifest does not declare.
#pragma once

#include <tenon/physics_backend.hpp>

#include <gmock/gmock.h>

#include <map>
#include <numbers>

namespace tenon::conformance {

const PhysicsBackendPlugin& backend_under_test();

#define TENON_NEEDS(capability)                                                                              \
    if (!backend_under_test().capabilities.capability) {                                                     \
        GTEST_SKIP() << "the backend declares no " #capability;                                              \
    }

inline constexpr float g = 9.81F;
inline constexpr float pi = std::numbers::pi_v<float>;

using Kind = BodyEvent::Kind;

// Shapes with a friction of 0.5 and no bounce.
BodyShape box(const Vec3& size = Vec3{1}, const Vec3& offset = Vec3{0});
BodyShape sphere(float radius = 0.5F);
BodyShape mesh(CollisionMesh triangles, ColliderShape kind = ColliderShape::mesh);

/// A closed box, centred on the origin.
CollisionMesh box_mesh(const Vec3& size);

/// A horizontal square, centred on the origin, with `cells` cells along each side.
CollisionMesh grid_mesh(float size, std::uint32_t cells);

BodyDefinition fixed(BodyShape shape);
BodyDefinition dynamic(BodyShape shape, float mass = 1);
BodyDefinition kinematic(BodyShape shape);
BodyDefinition trigger(BodyShape shape);

Quat turned(float degrees, const Vec3& axis);

::testing::AssertionResult near(const Vec3& actual, const Vec3& expected, float tolerance = 0.01F);

/// Holds a backend and everything that it has reported.
class Rig {
public:
    explicit Rig(const PhysicsSettings& settings = {.worker_threads = 0});

    BodyId add(const BodyDefinition& definition, const Vec3& position, const Quat& rotation = {1, 0, 0, 0});
    BodyId add(const SoftBodyDefinition& definition);

    /// A static slab 200 m across, whose top is at y = 0.
    BodyId floor(float friction = 0.5F);

    void step();

    /// Calls `each`, if given, before every step.
    void run(float seconds, const std::function<void()>& each = {});

    /// Moves a kinematic body by `offset` in the next step.
    void drive(BodyId body, const Vec3& offset);

    [[nodiscard]] Vec3 position(BodyId body) const { return poses.at(body).position; }
    [[nodiscard]] Vec3 velocity(BodyId body) const { return backend->velocity(body).linear; }

    /// Returns the events so far between the two bodies, one word each, such as "began ended".
    [[nodiscard]] std::string story(BodyId one, BodyId other) const;

    /// Returns the body's sleep events so far, one word each.
    [[nodiscard]] std::string story(BodyId body) const;

    /// Returns the first event of this kind. Throws if there is none.
    [[nodiscard]] const BodyEvent& first(Kind kind) const;

    PhysicsBackend* operator->() const { return backend.get(); }

    std::unique_ptr<PhysicsBackend> backend;
    float seconds_a_step;
    StepReport report;  ///< The report of the last step.
    std::vector<BodyEvent> events;
    std::map<BodyId, BodyPose> poses;
    std::map<BodyId, CharacterState> characters;
    std::uint32_t ids_used = 0;
};

}  // namespace tenon::conformance
