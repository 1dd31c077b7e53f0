// What a package implements to simulate a world's bodies. Games do not need this header.
//
// A backend never sees an entity. The engine turns components, parents and scale into plain bodies, checks
// every number, and sends only what changed. All calls come from one thread.
#pragma once

#include <tenon/components/collider.hpp>
#include <tenon/components/rigid_body.hpp>
#include <tenon/registration.hpp>

#include <cstdint>
#include <expected>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tenon {

struct PhysicsSettings {
    Vec3 gravity{0, -9.81F, 0};  ///< Metres a second squared.

    /// Further bodies are refused.
    std::uint32_t max_bodies = 131'072;

    /// Pairs of shapes that touch in one step. Further ones pass through each other.
    std::uint32_t max_contacts = 131'072;

    /// Threads besides the caller's; empty to suit the machine. Results must not depend on it.
    std::optional<std::uint32_t> worker_threads;
};

/// Chosen by the engine: small enough to index an array, and used again after a removal.
enum class BodyId : std::uint32_t {};

struct BodyPose {
    Vec3 position{0};
    Quat rotation{1, 0, 0, 0};
};

struct BodyVelocity {
    Vec3 linear{0};   ///< Of the centre of mass, in metres a second.
    Vec3 angular{0};  ///< Radians a second.
};

/// Shared by all shapes made from one model, and never changed: a backend may cache by its address.
struct CollisionMesh {
    std::vector<Vec3> vertices;
    std::vector<std::uint32_t> indices;  ///< Three a triangle, counter-clockwise from the front.
};

/// One collider, with its entity's scale already applied. The lengths that its kind uses are above zero.
struct BodyShape {
    ColliderShape kind = ColliderShape::box;
    BodyPose pose;  ///< Relative to the body.

    Vec3 size{0};      ///< A box's full extents.
    float radius = 0;  ///< Of a sphere, capsule or cylinder.
    float height = 0;  ///< Of a capsule or cylinder, from end to end. A capsule's is at least its diameter.

    /// Of a hull or a mesh. A negative scale mirrors it, and leaves its outside outside.
    std::shared_ptr<const CollisionMesh> mesh;
    Vec3 mesh_scale{1};

    float friction = 0;
    float restitution = 0;
};

/// The fields are those of RigidBody.
struct BodyDefinition {
    Motion motion = Motion::static_;
    bool trigger = false;  ///< Blocks nothing. Each trigger is a static body of its own, moved by teleport().
    float mass = 1;
    int layer = 0;
    float linear_damping = 0;
    float angular_damping = 0;
    float gravity_scale = 1;
    std::vector<BodyShape> shapes;  ///< May be empty. A dynamic body has none of the kind `mesh`.
};

/// A force or an impulse.
struct Push {
    Vec3 linear{0};
    Vec3 angular{0};
    std::optional<Vec3> point;  ///< Where `linear` acts, in the world; empty for the centre of mass.
};

struct BodyState {
    BodyId body{};
    BodyPose pose;
    BodyVelocity velocity;
};

struct StepReport {
    /// The dynamic bodies that are awake or have just fallen asleep, in the same order on every run.
    std::vector<BodyState> moved;

    /// What went wrong, such as a capacity that was exceeded.
    std::vector<std::string> errors;
};

/// An error is a message for the user, in lower case, that names the cause and the cure.
template <class T = void>
using BackendResult = std::expected<T, std::string>;

/// The simulation of one world. Whatever adds, changes, moves or removes a body wakes those that touch it.
class PhysicsBackend {
public:
    PhysicsBackend() = default;
    PhysicsBackend(const PhysicsBackend&) = delete;
    PhysicsBackend& operator=(const PhysicsBackend&) = delete;
    virtual ~PhysicsBackend() = default;

    /// The body starts awake and at rest. After an error it does not exist.
    [[nodiscard]] virtual BackendResult<> add_body(BodyId body, const BodyDefinition& definition,
                                                   const BodyPose& pose) = 0;

    /// Keeps its pose, its velocity and the forces on it. `motion` and `trigger` are as they were.
    [[nodiscard]] virtual BackendResult<> change_body(BodyId body, const BodyDefinition& definition) = 0;
    virtual void remove_body(BodyId body) = 0;

    /// Puts the body there, and leaves its velocity alone.
    virtual void teleport(BodyId body, const BodyPose& pose) = 0;

    /// Gives a kinematic body the velocity that takes it to `target` in that time.
    virtual void move_kinematic(BodyId body, const BodyPose& target, float seconds) = 0;

    /// Not for static bodies.
    [[nodiscard]] virtual BodyVelocity velocity(BodyId body) const = 0;
    virtual void set_velocity(BodyId body, const BodyVelocity& velocity) = 0;

    /// For dynamic bodies. A force lasts for the next step.
    virtual void add_force(BodyId body, const Push& force) = 0;
    virtual void add_impulse(BodyId body, const Push& impulse) = 0;

    /// Appends to `report`, which comes empty.
    virtual void step(float seconds, StepReport& report) = 0;
};

/// A backend's manifest, and how to make one.
struct PhysicsBackendPlugin {
    int api_version = tenon::api_version;
    std::string_view id;       ///< Namespaced, in lower case: "tenon.jolt".
    std::string_view name;     ///< For people.
    std::string_view version;  ///< Three numbers: "1.0.0".

    /// Called for each playing world, when its first body appears.
    BackendResult<std::unique_ptr<PhysicsBackend>> (*create)(const PhysicsSettings& settings) = nullptr;
};

}  // namespace tenon

/// Registers a PhysicsBackendPlugin that has static storage. Of several, a world uses the last one loaded.
#define TENON_PHYSICS_BACKEND(plugin) TENON_DETAIL_REGISTER(add_physics_backend(plugin))
