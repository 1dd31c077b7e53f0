// The physics backend that simulates one world's bodies with Jolt.
#pragma once

#include "bodies.hpp"
#include "characters.hpp"
#include "contacts.hpp"
#include "jobs.hpp"
#include "joints.hpp"
#include "shape_builder.hpp"
#include "soft_bodies.hpp"
#include "triggers.hpp"

#include <Jolt/Core/TempAllocator.h>

namespace tenon::jolt {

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
    [[nodiscard]] bool is_asleep(BodyId id) const override;
    void wake(BodyId id) override;
    void ignore_collisions(BodyId one, BodyId other, bool ignore) override;
    void set_gravity(const Vec3& gravity) override;
    void set_layer_matrix(const LayerMatrix& matrix) override;
    void step(float seconds, StepReport& report) override;

    [[nodiscard]] std::vector<BodyHit> cast_ray(const Vec3& origin, const Vec3& direction, float distance,
                                                const BodyFilter& filter, bool all) override;
    [[nodiscard]] std::optional<BodyHit> cast_shape(const BodyShape& shape, const Vec3& direction,
                                                    float distance, const BodyFilter& filter) override;
    [[nodiscard]] std::vector<BodyHit> overlap(const BodyShape& shape, const BodyFilter& filter) override;
    [[nodiscard]] std::vector<BodyHit> touching(BodyId id) override;

    void set_joint(JointId id, const JointDefinition& definition) override { joints_.set(id, definition); }
    void remove_joint(JointId id) override { joints_.remove(id); }

    void walk(BodyId id, const Vec3& velocity, float jump_speed) override {
        characters_.walk(id, velocity, jump_speed);
    }

    [[nodiscard]] BackendResult<> add_soft_body(BodyId id, const SoftBodyDefinition& definition) override {
        return soft_bodies_.add(id, definition);
    }
    [[nodiscard]] std::vector<Vec3> soft_body_vertices(BodyId id) const override {
        return soft_bodies_.vertices(id);
    }
    void move_pinned_vertex(BodyId id, std::uint32_t vertex, const Vec3& target) override {
        soft_bodies_.move_pinned_vertex(id, vertex, target);
    }

private:
    void place(JPH::Body& body, const BodyPose& pose);
    void keep_slow_motion_going();
    void read_back(std::vector<BodyState>& moved) const;

    JPH::TempAllocatorImplWithMallocFallback scratch_;
    ShapeBuilder shapes_;
    Bodies bodies_;
    Jobs jobs_;
    Contacts contacts_;
    Triggers triggers_{bodies_};
    Joints joints_{bodies_};
    Characters characters_{bodies_, contacts_, triggers_, scratch_};
    SoftBodies soft_bodies_{bodies_, contacts_};
    std::uint32_t max_contacts_;
};

}  // namespace tenon::jolt
