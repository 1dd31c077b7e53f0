// The static slabs that belong to no entity.
#pragma once

#include "physics/bodies/bodies.hpp"

#include <tenon/physics.hpp>

namespace tenon {

class Slabs {
public:
    Slabs(Bodies& bodies, Complaints& complaints) : bodies_(&bodies), complaints_(&complaints) {}

    /// A box that is there already keeps its body.
    void set(std::span<const EnvironmentBox> boxes);

    /// Removes them all, and returns them.
    std::vector<EnvironmentBox> clear();

private:
    struct Slab {
        EnvironmentBox box;
        Body* body = nullptr;
    };

    [[nodiscard]] Body* add(const EnvironmentBox& box);

    Bodies* bodies_;
    Complaints* complaints_;
    std::vector<Slab> slabs_;
};

}  // namespace tenon
