// Soft bodies, solved by Jolt's XPBD.
#pragma once

#include "bodies.hpp"
#include "contacts.hpp"

#include <Jolt/Physics/SoftBody/SoftBodyContactListener.h>

namespace tenon::jolt {

class SoftBodies final : JPH::SoftBodyContactListener {
public:
    SoftBodies(Bodies& bodies, Contacts& contacts);

    [[nodiscard]] BackendResult<> add(BodyId id, const SoftBodyDefinition& definition);
    void remove(BodyId id) { softs_.erase(id); }

    [[nodiscard]] std::vector<Vec3> vertices(BodyId id) const;
    void move_pinned_vertex(BodyId id, std::uint32_t vertex, const Vec3& target);

    void before_step(float seconds);
    void after_step(float seconds);

private:
    /// A dynamic body that a soft body pushed in this step.
    struct Pushed {
        JPH::Vec3 direction = JPH::Vec3::sZero();  ///< The sum of the contacts' normals.
        JPH::Vec3 velocity_before = JPH::Vec3::sZero();
    };

    struct Soft {
        std::map<BodyId, Pushed> pushed;
        JPH::Vec3 drift = JPH::Vec3::sZero();  ///< The mean velocity of its vertices before the step.
        /// The targets of the pinned vertices that move in the next step.
        std::map<std::uint32_t, Vec3> targets;
        /// The vertex velocities before the step. Jolt reports a contact only after solving it.
        std::vector<Vec3> velocities;
    };

    JPH::SoftBodyValidateResult OnSoftBodyContactValidate(const JPH::Body& soft, const JPH::Body& other,
                                                          JPH::SoftBodyContactSettings& settings) override;
    void OnSoftBodyContactAdded(const JPH::Body& soft, const JPH::SoftBodyManifold& manifold) override;

    void limit_rebounds(const JPH::Body& body, Soft& soft, float seconds);

    Bodies* bodies_;
    Contacts* contacts_;
    std::map<BodyId, Soft> softs_;
};

}  // namespace tenon::jolt
