// The world's backend, and a record of each body that it holds.
#pragma once

#include "physics/backend_registry.hpp"
#include "physics/complaints.hpp"

#include <entt/container/dense_map.hpp>
#include <glm/mat3x3.hpp>

#include <deque>
#include <memory_resource>

namespace tenon {

/// An entity has at most one body of each.
enum class BodyRole : std::uint8_t { solid, trigger, soft };

struct Body {
    // First comes what each step writes for a body that moves, so that it lies together.

    Transform* transform = nullptr;  ///< Good only while the coordinator has caught up with the world.
    RigidBody* component = nullptr;  ///< Likewise. Null unless it is a solid body with one.
    BodyPose pose;                   ///< Where the backend has it; for a kinematic body, where it is bound.
    BodyPose previous;               ///< Where it was before the last step, if that moved it.
    bool shares_entity = false;      ///< With a trigger, which must follow it.

    /// Both code and steps write to an entity. This is what it held when the two last agreed, so whatever
    /// differs from it was written by code.
    struct {
        Vec3 position{0};
        Quat rotation{1, 0, 0, 0};
        Vec3 velocity{0};
        Vec3 angular_velocity{0};
        Vec3 scale{1};
        glm::mat3 stretch{1};
    } agreed;

    Entity entity;  ///< Empty for an environment box. It outlasts removal, until the last events are told.
    std::vector<Entity> parts;  ///< For each shape, the entity that it comes from.

    /// Whether a plugin on the entity has physics callbacks, as of that structure revision of the world.
    bool is_heard = false;
    std::uint64_t heard_revision = 0;

    BodyId id{};
    BodyRole role = BodyRole::solid;
    std::uint64_t serial = 0;  ///< Unlike the id, never used again. Zero once it is removed.
    std::uint64_t first_step = 0;
    BodyDefinition definition;

    /// Of a kinematic body.
    struct {
        BodyPose reached;              ///< Where the backend has it.
        bool has_target = false;       ///< It moves in the next step.
        bool moved_in_step = false;    ///< Its last move came from a fixed update,
        bool is_interpolated = false;  ///< and nothing has moved it since the step that took it there.
    } drive;

    std::vector<BodyId> visitors;  ///< Of a trigger: those whose entry was told.

    [[nodiscard]] bool is(Motion motion) const {
        return definition.motion == motion && !definition.character;
    }
    /// Whether steps decide where it is.
    [[nodiscard]] bool is_simulated() const { return is(Motion::dynamic) || definition.character; }
    [[nodiscard]] Entity part(std::uint32_t index) const {
        return index < parts.size() ? parts[index] : entity;
    }
};

class Bodies {
public:
    Bodies(World& world, const PhysicsSettings& settings, Complaints& complaints)
        : registry_(world), settings_(&settings), complaints_(&complaints) {}

    [[nodiscard]] BackendRegistry& registry() { return registry_; }

    /// Null until something needs it, and if there is none.
    [[nodiscard]] PhysicsBackend* backend() const { return backend_.get(); }

    /// Starts the backend, and says whether there is one with that capability.
    [[nodiscard]] bool can(bool PhysicsCapabilities::* capability);

    /// As can(), and warns if not: `things` are what the entity has to do without. True if there is no
    /// backend at all, which is reported once a body is added.
    [[nodiscard]] bool require(bool PhysicsCapabilities::* capability, Entity entity,
                               std::string_view things);

    /// For another to be started. All bodies must have been removed.
    void drop_backend();

    /// Null, with the cause reported, if it is refused. A body stays at its address.
    Body* add(Entity entity, BodyDefinition definition, const BodyPose& pose);
    Body* add(Entity entity, const SoftBodyDefinition& definition);
    void remove(Body& body);

    [[nodiscard]] Body& operator[](BodyId id) { return bodies_[std::to_underlying(id)]; }

    /// Null if it has none.
    [[nodiscard]] Body* find(Entity entity, BodyRole role) const;

    /// Its solid body, or else its soft one.
    [[nodiscard]] Body* find(Entity entity) const;

    /// Counts additions and removals.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// The ids that were retired before a step are free again once its events are told.
    void before_step() { leaving_.append_range(std::exchange(retired_, {})); }
    void after_events();

private:
    PhysicsBackend* start();
    Body* adopt(Entity entity, BodyRole role,
                const std::function<BackendResult<>(PhysicsBackend&, BodyId)>& add);

    BackendRegistry registry_;
    const PhysicsSettings* settings_;
    Complaints* complaints_;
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
