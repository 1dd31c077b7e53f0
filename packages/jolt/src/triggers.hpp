// Detects the bodies that enter and leave triggers.
//
// Jolt's own sensors report one step late, miss bodies that cross them within a step, and treat a mesh as
// hollow. So triggers stay out of the simulation. After each step, this class tests the pairs in which the
// trigger or the body moved.
#pragma once

#include "bodies.hpp"

#include <set>

namespace tenon::jolt {

class Triggers {
public:
    explicit Triggers(Bodies& bodies) : bodies_(&bodies) {}

    void add(BodyId trigger);

    /// This function and the following ones accept any body, not only a trigger.
    void remove(BodyId id);

    /// Call this after a body is added, changed or teleported.
    void mark_changed(BodyId id);
    void mark_all_changed();

    /// Call this before a body moves from its current position. It enters every trigger along its path.
    void mark_moving(BodyId id);

    void before_step();
    void after_step(float seconds, std::vector<BodyEvent>& events);

private:
    using Pair = std::pair<BodyId, BodyId>;  // The trigger, and the body that enters it.

    struct Trail {
        JPH::Float3 from{0, 0, 0};  ///< The position of the centre of mass before the move.
        bool dirty = false;
    };

    [[nodiscard]] bool is_dirty(BodyId id) const;
    void mark_dirty(BodyId id, JPH::Vec3Arg from);
    [[nodiscard]] JPH::Vec3 movement_of(BodyId id) const;
    [[nodiscard]] JPH::AABox swept_bounds(BodyId id) const;
    [[nodiscard]] std::vector<Pair> pairs_to_test() const;
    [[nodiscard]] bool sees(const Pair& pair) const;
    [[nodiscard]] bool crossed(const Pair& pair) const;

    Bodies* bodies_;
    std::set<BodyId> triggers_;
    std::set<Pair> inside_;
    std::vector<Trail> trails_;  // Indexed by body id.
    std::vector<BodyId> dirty_;
};

}  // namespace tenon::jolt
