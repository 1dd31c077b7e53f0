// Finds out who enters and leaves the triggers.
//
// Jolt's own sensors report a step late, miss what crosses them within a step, and take a mesh for hollow. So
// triggers stay out of the simulation, and after each step the pairs in which something moved are tested
// here.
#pragma once

#include "bodies.hpp"

#include <set>

namespace tenon::jolt {

class Triggers {
public:
    explicit Triggers(Bodies& bodies) : bodies_(&bodies) {}

    void add(BodyId trigger);

    /// The rest take any body.
    void remove(BodyId id);

    /// It is new, changed, or was put where it is.
    void disturb(BodyId id);
    void disturb_all();

    /// It is about to move from where it is, and enters whatever lies on its way.
    void depart(BodyId id);

    void before_step();
    void after_step(float seconds, std::vector<BodyEvent>& events);

private:
    using Pair = std::pair<BodyId, BodyId>;  // The trigger, and the visitor.

    struct Trail {
        JPH::Float3 from{0, 0, 0};  ///< Of the centre of mass.
        bool stirred = false;
    };

    [[nodiscard]] bool is_stirred(BodyId id) const;
    void stir(BodyId id, JPH::Vec3Arg from);
    [[nodiscard]] JPH::Vec3 way_of(BodyId id) const;
    [[nodiscard]] JPH::AABox swept_bounds(BodyId id) const;
    [[nodiscard]] std::vector<Pair> pairs_to_test() const;
    [[nodiscard]] bool sees(const Pair& pair) const;
    [[nodiscard]] bool crossed(const Pair& pair) const;

    Bodies* bodies_;
    std::set<BodyId> triggers_;
    std::set<Pair> inside_;
    std::vector<Trail> trails_;  // By id.
    std::vector<BodyId> stirred_;
};

}  // namespace tenon::jolt
