// The interface that a package implements to provide a physics engine. Games do not need this header.
//
// A backend never sees an entity. The engine converts components, parents and scale to plain bodies,
// validates every number, and sends only what has changed. All calls come from one thread.
#pragma once

#include <tenon/physics_bodies.hpp>
#include <tenon/physics_settings.hpp>
#include <tenon/physics_soft_body.hpp>
#include <tenon/registration.hpp>

#include <cstdint>
#include <expected>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace tenon {

/// The features that a backend supports in addition to rigid bodies with primitive shapes. The engine never
/// uses an unsupported feature, and tells the user what is missing.
struct PhysicsCapabilities {
    bool meshes = false;  ///< Convex hulls and triangle meshes.
    bool events = false;  ///< Contacts, sleep and wake.
    bool triggers = false;
    bool rays = false;           ///< Raycasts. Without them, rays hit the bounding boxes of the drawn meshes.
    bool shape_queries = false;  ///< cast_shape(), overlap() and touching().
    bool joints = false;
    bool characters = false;
    bool soft_bodies = false;
    bool swing_joints = false;  ///< Cone and swing-twist joints, which ragdolls need.
};

/// The result of a backend's function. An error is a message for the user, in lower case, that says what is
/// wrong and how to fix it.
template <class T = void>
using BackendResult = std::expected<T, std::string>;

/// The physics simulation of one world.
///
/// Any call that changes, moves or removes a body or a joint must wake the bodies that touch it or are joined
/// to it. Two bodies collide if the collision matrix and both masks allow it, unless both are static.
class PhysicsBackend {
public:
    PhysicsBackend() = default;
    PhysicsBackend(const PhysicsBackend&) = delete;
    PhysicsBackend& operator=(const PhysicsBackend&) = delete;
    virtual ~PhysicsBackend() = default;

    /// Adds a body, which starts awake and at rest. If this returns an error, the body does not exist.
    [[nodiscard]] virtual BackendResult<> add_body(BodyId body, const BodyDefinition& definition,
                                                   const BodyPose& pose) = 0;

    /// Changes a body's definition. The body keeps its pose and joints. It also keeps its velocity and
    /// forces, unless it stops being dynamic. Whether it is a trigger or a character never changes. If this
    /// returns an error, nothing has changed.
    [[nodiscard]] virtual BackendResult<> change_body(BodyId body, const BodyDefinition& definition) = 0;

    /// Removes a body of any type. The engine has already removed its joints.
    virtual void remove_body(BodyId body) = 0;

    /// Moves the body immediately, without crossing any trigger, and keeps its velocity.
    virtual void teleport(BodyId body, const BodyPose& pose) = 0;

    /// Gives a kinematic body the velocity that takes it to `target` in that time. A trigger moves there
    /// immediately, and the next step reports the bodies that it passed over.
    virtual void move_kinematic(BodyId body, const BodyPose& target, float seconds) = 0;

    /// Returns a body's velocity. It is not called for static bodies. For a character, it excludes the walk
    /// velocity.
    [[nodiscard]] virtual BodyVelocity velocity(BodyId body) const = 0;
    virtual void set_velocity(BodyId body, const BodyVelocity& velocity) = 0;

    /// Applies a force to a dynamic body during the next step.
    virtual void add_force(BodyId body, const Push& force) = 0;

    /// Applies an impulse to a dynamic body.
    virtual void add_impulse(BodyId body, const Push& impulse) = 0;

    /// Returns true if the body is asleep. This and wake() apply to dynamic and soft bodies.
    [[nodiscard]] virtual bool is_asleep(BodyId body) const = 0;
    virtual void wake(BodyId body) = 0;

    /// Lets two bodies pass through each other. This lasts until each call with `ignore` set to true is
    /// undone by a call with false, or until either body is removed.
    virtual void ignore_collisions(BodyId one, BodyId other, bool ignore) = 0;

    /// Sets the gravity, and wakes the bodies that it affects.
    virtual void set_gravity(const Vec3& gravity) = 0;

    /// Sets the collision matrix, and wakes the bodies that it affects.
    virtual void set_layer_matrix(const LayerMatrix& matrix) = 0;

    /// Advances the simulation, and appends the results to `report`, which is empty when it is passed in.
    virtual void step(float seconds, StepReport& report) = 0;

    // The remaining functions are called only if the manifest declares the capability. Queries must find
    // bodies that were added since the last step, and behave like the queries of Physics. A direction is a
    // unit vector.

    /// Returns the nearest hit. If `all` is true, it returns one hit for each body, nearest first.
    [[nodiscard]] virtual std::vector<BodyHit> cast_ray(const Vec3& /*origin*/, const Vec3& /*direction*/,
                                                        float /*distance*/, const BodyFilter& /*filter*/,
                                                        bool /*all*/) {
        return {};
    }

    /// Sweeps a shape, and returns the first hit. The shape is a primitive, and its pose is in world space.
    [[nodiscard]] virtual std::optional<BodyHit> cast_shape(const BodyShape& /*shape*/,
                                                            const Vec3& /*direction*/, float /*distance*/,
                                                            const BodyFilter& /*filter*/) {
        return {};
    }
    [[nodiscard]] virtual std::vector<BodyHit> overlap(const BodyShape& /*shape*/,
                                                       const BodyFilter& /*filter*/) {
        return {};
    }
    [[nodiscard]] virtual std::vector<BodyHit> touching(BodyId /*body*/) { return {}; }

    /// Adds the joint, or changes it if it exists.
    virtual void set_joint(JointId /*joint*/, const JointDefinition& /*definition*/) {}
    virtual void remove_joint(JointId /*joint*/) {}

    /// Makes a character walk at that horizontal velocity from now on. If `jump_speed` is above zero, the
    /// character jumps in the next step.
    virtual void walk(BodyId /*character*/, const Vec3& /*velocity*/, float /*jump_speed*/) {}

    /// Adds a soft body. The engine has already filled in the length of every link.
    [[nodiscard]] virtual BackendResult<> add_soft_body(BodyId /*body*/,
                                                        const SoftBodyDefinition& /*definition*/) {
        return std::unexpected{"the backend declares soft bodies, but does not implement them"};
    }
    [[nodiscard]] virtual std::vector<Vec3> soft_body_vertices(BodyId /*body*/) const { return {}; }
    virtual void move_pinned_vertex(BodyId /*body*/, std::uint32_t /*vertex*/, const Vec3& /*target*/) {}
};

/// A backend's manifest, and the function that creates the backend.
struct PhysicsBackendPlugin {
    int api_version = tenon::api_version;  ///< Must be exactly the engine's version.
    std::string_view id;                   ///< A lower-case id with a namespace, such as "tenon.jolt".
    std::string_view name;                 ///< The name that users see.
    std::string_view version;              ///< Three numbers, such as "1.0.0".
    PhysicsCapabilities capabilities;

    /// Creates a backend. It is called for each playing world, when the world first needs a backend.
    BackendResult<std::unique_ptr<PhysicsBackend>> (*create)(const PhysicsSettings& settings) = nullptr;
};

/// The backends that a playing world can choose from. Get it from
/// `world().service<PhysicsBackendRegistry>()`.
///
/// It starts with the backends that the project's code registered, and the world uses the one that was
/// installed last. The registry is locked at the world's first step, so change it in on_attach or on_start.
class PhysicsBackendRegistry {
public:
    /// Installs a backend, and replaces any backend with the same id. `plugin` must have static storage. The
    /// error lists every problem with its manifest.
    [[nodiscard]] virtual BackendResult<> install(const PhysicsBackendPlugin& plugin) = 0;
    [[nodiscard]] virtual BackendResult<> uninstall(std::string_view id) = 0;

    /// Returns the backend that the world uses, or null if there is none.
    [[nodiscard]] virtual const PhysicsBackendPlugin* active() = 0;

    /// Returns true if the backends can no longer be changed.
    [[nodiscard]] virtual bool locked() const = 0;

protected:
    ~PhysicsBackendRegistry() = default;
};

}  // namespace tenon

/// Registers a PhysicsBackendPlugin that has static storage, for every world to install.
#define TENON_PHYSICS_BACKEND(plugin) TENON_EXTENSION(::tenon::PhysicsBackendPlugin, plugin)
