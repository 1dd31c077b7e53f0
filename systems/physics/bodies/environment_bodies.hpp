// The environment boxes: static bodies that belong to no entity.
#pragma once

#include "physics/bodies/bodies.hpp"

#include <tenon/physics.hpp>

#include <ranges>

namespace tenon {

class EnvironmentBodies {
public:
    EnvironmentBodies(Bodies& bodies, ProblemLog& problems) : bodies_(&bodies), problems_(&problems) {}

    /// Replaces the boxes. A box that already exists keeps its body.
    void set(std::span<const EnvironmentBox> boxes);

    [[nodiscard]] std::vector<EnvironmentBox> boxes() const {
        return {std::from_range, std::views::transform(entries_, &BoxBody::box)};
    }

    /// Removes all the boxes, and returns them.
    std::vector<EnvironmentBox> clear();

private:
    struct BoxBody {
        EnvironmentBox box;
        Body* body = nullptr;
    };

    [[nodiscard]] Body* add(const EnvironmentBox& box);

    Bodies* bodies_;
    ProblemLog* problems_;
    std::vector<BoxBody> entries_;
};

}  // namespace tenon
