// Owns the world's physics backend, and a record for each body in it.
#pragma once

#include "physics/backend_registry.hpp"
#include "physics/problem_log.hpp"

#include <entt/container/dense_map.hpp>
#include <glm/mat3x3.hpp>

#include <deque>
#include <memory_resource>

namespace tenon {

/// An entity has at most one body in each role.
enum class BodyRole : std::uint8_t { solid, trigger, soft };

struct Body {
    // The members that each step writes for a moving body come first, so that they are together in memory.

    Transform* transform = nullptr;  ///< Valid only while the coordinator is up to date with the world.
    /// Valid as long as `transform`. Null unless this is a solid body with a RigidBody.
    RigidBody* component = nullptr;
    BodyPose pose;               ///< The pose in the backend. For a kinematic body, the target pose.
    BodyPose previous;           ///< The pose before the last step, if that step moved the body.
    bool shares_entity = false;  ///< The entity also has a trigger, which must follow this body.

    /// Both game code and physics steps write to an entity. These are its values when the entity and the body
    /// were last in sync, so any difference from them was written by game code.
    struct {
        Vec3 position{0};
        Quat rotation{1, 0, 0, 0};
        Vec3 velocity{0};
        Vec3 angular_velocity{0};
        Vec3 scale{1};
        glm::mat3 stretch{1};
    } synced;

    Entity entity;  ///< Empty for an environment box. Kept after removal until the last events are sent.
    std::vector<Entity> parts;  ///< For each shape, the entity that it comes from.

    /// Whether a plugin on the entity has physics callbacks, as of the world's structure revision
    /// `callbacks_revision`.
    bool has_callbacks = false;
    std::uint64_t callbacks_revision = 0;

    BodyId id{};
    BodyRole role = BodyRole::solid;
    std::uint64_t serial = 0;  ///< Unlike the id, this is never reused. Zero after the body is removed.
    std::uint64_t first_step = 0;
    BodyDefinition definition;

    /// The movement state of a kinematic body.
    struct {
        BodyPose reached;              ///< The pose in the backend.
        bool has_target = false;       ///< The body moves in the next step.
        bool moved_in_step = false;    ///< Its last move came from a fixed update.
        bool is_interpolated = false;  ///< As moved_in_step, and nothing has moved it since that step.
    } drive;

    std::vector<BodyId> visitors;  ///< For a trigger, the bodies whose entry has been reported.

    [[nodiscard]] bool is(Motion motion) const {
        return definition.motion == motion && !definition.character;
    }
    /// Whether the simulation controls the body's position.
    [[nodiscard]] bool is_simulated() const { return is(Motion::dynamic) || definition.character; }
    [[nodiscard]] Entity part(std::uint32_t index) const {
        return index < parts.size() ? parts[index] : entity;
    }
};

class Bodies {
public:
    Bodies(World& world, const PhysicsSettings& settings, ProblemLog& problems)
        : registry_(world), settings_(&settings), problems_(&problems) {}

    [[nodiscard]] BackendRegistry& registry() { return registry_; }

    /// Returns null until something needs the backend, or if there is none.
    [[nodiscard]] PhysicsBackend* backend() const { return backend_.get(); }

    /// Starts the backend, and returns whether there is one and it has this capability.
    [[nodiscard]] bool can(bool PhysicsCapabilities::* capability);

    /// Like can(), but warns that the entity's `things` will not work if the capability is missing. Returns
    /// true if there is no backend at all, because that is reported when a body is added.
    [[nodiscard]] bool require(bool PhysicsCapabilities::* capability, Entity entity,
                               std::string_view things);

    /// Destroys the backend so that another can be started. All bodies must have been removed.
    void drop_backend();

    /// Adds a body. If it is rejected, reports the cause and returns null. A body's address never changes.
    Body* add(Entity entity, BodyDefinition definition, const BodyPose& pose);
    Body* add(Entity entity, const SoftBodyDefinition& definition);
    void remove(Body& body);

    [[nodiscard]] Body& operator[](BodyId id) { return bodies_[std::to_underlying(id)]; }

    /// Includes the records of removed bodies, whose `serial` is zero.
    [[nodiscard]] const std::pmr::deque<Body>& all() const { return bodies_; }

    /// Returns null if the entity has no body in that role.
    [[nodiscard]] Body* find(Entity entity, BodyRole role) const;

    /// Returns the entity's solid body, or otherwise its soft body.
    [[nodiscard]] Body* find(Entity entity) const;

    /// Increases each time a body is added or removed.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// The ids of bodies that were removed before a step can be reused after that step's events are sent.
    void before_step() { leaving_.append_range(std::exchange(retired_, {})); }
    void after_events();

private:
    PhysicsBackend* start();
    Body* adopt(Entity entity, BodyRole role,
                const std::function<BackendResult<>(PhysicsBackend&, BodyId)>& add);

    BackendRegistry registry_;
    const PhysicsSettings* settings_;
    ProblemLog* problems_;
    std::unique_ptr<PhysicsBackend> backend_;
    bool started_ = false;

    std::pmr::monotonic_buffer_resource memory_;
    std::pmr::deque<Body> bodies_{&memory_};
    entt::dense_map<Entity, std::array<Body*, 3>> by_entity_;
    std::vector<BodyId> free_;
    std::vector<BodyId> retired_;
    std::vector<BodyId> leaving_;
    std::uint64_t revision_ = 0;
};

}  // namespace tenon
