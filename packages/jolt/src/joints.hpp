// Implements joints with Jolt's constraints.
#pragma once

#include "bodies.hpp"

#include <Jolt/Physics/Constraints/TwoBodyConstraint.h>

#include <set>

namespace tenon::jolt {

class Joints {
public:
    explicit Joints(Bodies& bodies) : bodies_(&bodies) {}

    void set(JointId id, const JointDefinition& definition);
    void remove(JointId id);

    /// Rebuilds the joints of a body whose centre of mass may have moved, because Jolt measures from that
    /// point.
    void rebuild_for_body(BodyId body);
    void wake_for_body(BodyId body);

    void before_step();

private:
    struct JointRecord {
        JointDefinition definition;
        JPH::Ref<JPH::TwoBodyConstraint> constraint;
    };

    [[nodiscard]] std::vector<JointId> joints_of(BodyId body) const;
    void build(JointRecord& joint);
    void wake(const JointRecord& joint);

    Bodies* bodies_;
    std::map<JointId, JointRecord> joints_;
    std::set<std::pair<BodyId, JointId>> by_body_;
    std::set<JointId> driven_;  // The joints whose motor has a target speed.
};

}  // namespace tenon::jolt
