// A copy of the colliders' triangles, for particles to collide with in a world that has no simulation.
#pragma once

#include <tenon/collider_meshes.hpp>

#include <array>
#include <span>

namespace tenon::effects {

class ColliderCopy {
public:
    ColliderCopy(const World& world, const Bounds& region, LayerMask layers);

    /// Returns the first front face on the way from `from` to `to`.
    [[nodiscard]] std::optional<Hit> first_hit(const Vec3& from, const Vec3& to) const;

private:
    using Triangle = std::array<Vec3, 3>;

    /// A node of a bounding volume hierarchy. The nodes are in depth-first order.
    struct Node {
        Bounds bounds;
        std::span<const Triangle> triangles;  ///< Empty unless it is a leaf.
        std::size_t end = 0;                  ///< The index after its last descendant.
    };

    void add_node(std::span<Triangle> triangles);

    std::vector<Triangle> triangles_;
    std::vector<Node> nodes_;
};

}  // namespace tenon::effects
