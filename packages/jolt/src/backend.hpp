// One world's bodies, simulated by Jolt.
#pragma once

#include <Jolt/Jolt.h>

#include "layers.hpp"
#include "shape_builder.hpp"

#include <Jolt/Core/JobSystemThreadPool.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <deque>

namespace tenon::jolt {

struct Surface {
    float friction = 0;
    float restitution = 0;

    bool operator==(const Surface&) const = default;
};

/// What a Jolt body's user data points to.
struct BodyRecord {
    BodyId id{};
    JPH::Body* body = nullptr;
    std::vector<Surface> surfaces;  ///< One for each part, as Jolt itself keeps only one for the whole body.
    bool arriving = false;          ///< Made, but not yet in the broad phase.
};

class Backend final : public PhysicsBackend {
public:
    explicit Backend(const PhysicsSettings& settings);

    [[nodiscard]] BackendResult<> add_body(BodyId id, const BodyDefinition& definition,
                                           const BodyPose& pose) override;
    [[nodiscard]] BackendResult<> change_body(BodyId id, const BodyDefinition& definition) override;
    void remove_body(BodyId id) override;
    void teleport(BodyId id, const BodyPose& pose) override;
    void move_kinematic(BodyId id, const BodyPose& target, float seconds) override;
    [[nodiscard]] BodyVelocity velocity(BodyId id) const override;
    void set_velocity(BodyId id, const BodyVelocity& velocity) override;
    void add_force(BodyId id, const Push& force) override;
    void add_impulse(BodyId id, const Push& impulse) override;
    void step(float seconds, StepReport& report) override;

private:
    void admit_arrivals();
    void read_back(const JPH::BodyIDVector& awake_before, std::vector<BodyState>& moved) const;
    void wake(const JPH::Body& body);
    void wake_neighbours(const JPH::Body& body);

    [[nodiscard]] BodyRecord& record(BodyId id) { return records_[std::to_underlying(id)]; }

    /// Only a step is threaded, so nothing outside one needs locks.
    [[nodiscard]] JPH::BodyInterface& bodies() { return system_.GetBodyInterfaceNoLock(); }

    Layers layers_;
    JPH::TempAllocatorImplWithMallocFallback scratch_;
    JPH::JobSystemThreadPool jobs_;
    JPH::PhysicsSystem system_;
    ShapeBuilder shapes_;
    std::deque<BodyRecord> records_;  // By BodyId. A deque, because bodies point into it.
    std::vector<BodyId> arrivals_;
    std::uint32_t max_contacts_;
};

}  // namespace tenon::jolt
