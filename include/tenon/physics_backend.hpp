// What a package implements to simulate a world's bodies. Games do not need this header.
//
// A backend never sees an entity. The engine turns components, parents and scale into plain bodies, checks
// every number, and sends only what changed. All calls come from one thread.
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

/// What a backend can do beyond rigid bodies of the primitive shapes. The engine asks for nothing else, and
/// tells the user what is left out.
struct PhysicsCapabilities {
    bool meshes = false;  ///< Convex hulls and triangle meshes.
    bool events = false;  ///< Contacts, sleep and wake.
    bool triggers = false;
    bool rays = false;           ///< Without, rays hit the boxes round what is drawn.
    bool shape_queries = false;  ///< cast_shape(), overlap() and touching().
    bool joints = false;
    bool characters = false;
    bool soft_bodies = false;
};

/// An error is a message for the user, in lower case, that names the cause and the cure.
template <class T = void>
using BackendResult = std::expected<T, std::string>;

/// The simulation of one world. Whatever changes, moves or removes a body or a joint wakes the bodies that
/// touch it or are joined to it. Two bodies meet if the matrix and both masks allow it, unless both are
/// static.
class PhysicsBackend {
public:
    PhysicsBackend() = default;
    PhysicsBackend(const PhysicsBackend&) = delete;
    PhysicsBackend& operator=(const PhysicsBackend&) = delete;
    virtual ~PhysicsBackend() = default;

    /// The body starts awake and at rest. After an error it does not exist.
    [[nodiscard]] virtual BackendResult<> add_body(BodyId body, const BodyDefinition& definition,
                                                   const BodyPose& pose) = 0;

    /// Keeps its pose and joints, and its velocity and forces unless it stops being dynamic. Whether it is a
    /// trigger or a character is as it was. After an error nothing has changed.
    [[nodiscard]] virtual BackendResult<> change_body(BodyId body, const BodyDefinition& definition) = 0;

    /// Of any sort. Its joints are gone by then.
    virtual void remove_body(BodyId body) = 0;

    /// Puts the body there, crossing no trigger, and leaves its velocity alone.
    virtual void teleport(BodyId body, const BodyPose& pose) = 0;

    /// Gives a kinematic body the velocity that takes it to `target` in that time. A trigger goes there at
    /// once, and the next step reports what it passed over.
    virtual void move_kinematic(BodyId body, const BodyPose& target, float seconds) = 0;

    /// Not for static bodies. That of a character is what it has besides its walk.
    [[nodiscard]] virtual BodyVelocity velocity(BodyId body) const = 0;
    virtual void set_velocity(BodyId body, const BodyVelocity& velocity) = 0;

    /// For dynamic bodies. A force lasts for the next step.
    virtual void add_force(BodyId body, const Push& force) = 0;
    virtual void add_impulse(BodyId body, const Push& impulse) = 0;

    /// For dynamic and soft bodies.
    [[nodiscard]] virtual bool is_asleep(BodyId body) const = 0;
    virtual void wake(BodyId body) = 0;

    /// The two pass through each other until each such call is taken back, or either is removed.
    virtual void ignore_collisions(BodyId one, BodyId other, bool ignore) = 0;

    /// Both wake what they affect.
    virtual void set_gravity(const Vec3& gravity) = 0;
    virtual void set_layer_matrix(const LayerMatrix& matrix) = 0;

    /// Appends to `report`, which comes empty.
    virtual void step(float seconds, StepReport& report) = 0;

    // The rest is called only if the manifest declares the capability. Queries see bodies that were added
    // since the last step, and answer as those of Physics do. A direction is a unit vector.

    /// The nearest hit, or with `all` that of each body, the nearest first.
    [[nodiscard]] virtual std::vector<BodyHit> cast_ray(const Vec3& /*origin*/, const Vec3& /*direction*/,
                                                        float /*distance*/, const BodyFilter& /*filter*/,
                                                        bool /*all*/) {
        return {};
    }

    /// The shape is a primitive, and its pose is in the world.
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

    /// Adds the joint, or changes it.
    virtual void set_joint(JointId /*joint*/, const JointDefinition& /*definition*/) {}
    virtual void remove_joint(JointId /*joint*/) {}

    /// Has a character walk at that level velocity from now on, and jump in the next step if `jump_speed` is
    /// above zero.
    virtual void walk(BodyId /*character*/, const Vec3& /*velocity*/, float /*jump_speed*/) {}

    /// Every link has its length.
    [[nodiscard]] virtual BackendResult<> add_soft_body(BodyId /*body*/,
                                                        const SoftBodyDefinition& /*definition*/) {
        return std::unexpected{"the backend declares soft bodies, but does not implement them"};
    }
    [[nodiscard]] virtual std::vector<Vec3> soft_body_vertices(BodyId /*body*/) const { return {}; }
    virtual void move_pinned_vertex(BodyId /*body*/, std::uint32_t /*vertex*/, const Vec3& /*target*/) {}
};

/// A backend's manifest, and how to make one.
struct PhysicsBackendPlugin {
    int api_version = tenon::api_version;  ///< It must be exactly the engine's.
    std::string_view id;                   ///< Namespaced, in lower case: "tenon.jolt".
    std::string_view name;                 ///< For people.
    std::string_view version;              ///< Three numbers: "1.0.0".
    PhysicsCapabilities capabilities;

    /// Called for each playing world, when it first needs one.
    BackendResult<std::unique_ptr<PhysicsBackend>> (*create)(const PhysicsSettings& settings) = nullptr;
};

/// The backends that a playing world can choose from: `world().service<PhysicsBackendRegistry>()`. It starts
/// with those that the project's code registered, and the world uses the one installed last. It locks at the
/// world's first step, so change it in on_attach or on_start.
class PhysicsBackendRegistry {
public:
    /// Replaces one with the same id. `plugin` must have static storage. The error lists all that is wrong
    /// with its manifest.
    [[nodiscard]] virtual BackendResult<> install(const PhysicsBackendPlugin& plugin) = 0;
    [[nodiscard]] virtual BackendResult<> uninstall(std::string_view id) = 0;

    /// Null if there is none.
    [[nodiscard]] virtual const PhysicsBackendPlugin* active() = 0;
    [[nodiscard]] virtual bool locked() const = 0;

protected:
    ~PhysicsBackendRegistry() = default;
};

}  // namespace tenon

/// Registers a PhysicsBackendPlugin that has static storage, for every world to install.
#define TENON_PHYSICS_BACKEND(plugin) TENON_EXTENSION(::tenon::PhysicsBackendPlugin, plugin)
