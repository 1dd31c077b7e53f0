// What the scene view shows of physics: the shapes that are really used, joints, and in play contacts and
// sleep.
#pragma once

#include "physics/bodies/body_reader.hpp"
#include "physics/convex_hull.hpp"
#include "render/view/picking.hpp"

#include <tenon/physics_queries.hpp>

namespace tenon {

/// In the world.
struct PhysicsOutlines {
    std::vector<Edge> solid;
    std::vector<Edge> asleep;
    std::vector<Edge> triggers;
    std::vector<Edge> joints;
    std::vector<Hit> contacts;
};

/// It keeps the edges of the meshes that it has seen, which are slow to find.
class PhysicsOutliner {
public:
    /// More would be a tangle, and slow to paint.
    static constexpr std::size_t most_entities = 200;
    static constexpr std::size_t most_edges = 20'000;

    /// Of those entities and all below them. If they are too many, it takes the nearest in view.
    [[nodiscard]] PhysicsOutlines outline(const World& world, std::span<const Entity> tops, const View& view,
                                          const EntityFilter& ignored = {});

private:
    void add_body(const World& world, Entity entity, PhysicsOutlines& outlines);
    void add_shape(const BodyShape& shape, const BodyPose& body, std::vector<Edge>& edges);
    [[nodiscard]] const std::vector<Edge>& edges_of_mesh(const BodyShape& shape);

    Complaints unheard_;  // Play says what is wrong.
    BodyReader reader_{unheard_};
    std::map<std::weak_ptr<const CollisionMesh>, std::array<std::optional<std::vector<Edge>>, 2>,
             std::owner_less<>>
        mesh_edges_;
};

}  // namespace tenon
