// Joints, as Jolt's constraints.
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

    /// For a body whose centre of mass may have shifted, as Jolt measures from that.
    void rebuild_those_of(BodyId body);
    void wake_those_of(BodyId body);

    void before_step();

private:
    struct Held {
        JointDefinition definition;
        JPH::Ref<JPH::TwoBodyConstraint> constraint;
    };

    [[nodiscard]] std::vector<JointId> joints_of(BodyId body) const;
    void build(Held& joint);
    void wake(const Held& joint);

    Bodies* bodies_;
    std::map<JointId, Held> joints_;
    std::set<std::pair<BodyId, JointId>> by_body_;
    std::set<JointId> driven_;  // Those with a motor that keeps a speed.
};

}  // namespace tenon::jolt
