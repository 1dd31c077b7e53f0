// The Scene view's physics outlines: the actual collision shapes, joints and, during play, contacts and
// sleeping bodies.
#pragma once

#include "physics/bodies/body_reader.hpp"
#include "physics/convex_hull.hpp"
#include "render/view/picking.hpp"

#include <tenon/physics_queries.hpp>

namespace tenon {

/// Everything is in world space.
struct PhysicsOutlines {
    std::vector<Edge> solid;
    std::vector<Edge> asleep;
    std::vector<Edge> triggers;
    std::vector<Edge> joints;
    std::vector<Hit> contacts;
};

/// Caches the edges of meshes, which are slow to compute.
class PhysicsOutliner {
public:
    /// More would be unreadable, and slow to draw.
    static constexpr std::size_t most_entities = 200;
    static constexpr std::size_t most_edges = 20'000;

    /// Outlines the entities and their descendants. If there are too many, it takes the nearest ones in view.
    [[nodiscard]] PhysicsOutlines outline(const World& world, std::span<const Entity> tops, const View& view,
                                          const EntityFilter& ignored = {});

private:
    void add_body(const World& world, Entity entity, PhysicsOutlines& outlines);
    void add_shape(const BodyShape& shape, const BodyPose& body, std::vector<Edge>& edges);
    [[nodiscard]] const std::vector<Edge>& edges_of_mesh(const BodyShape& shape);

    ProblemLog ignored_problems_;  // Ignored, because play mode reports the problems.
    BodyReader reader_{ignored_problems_};
    std::map<std::weak_ptr<const CollisionMesh>, std::array<std::optional<std::vector<Edge>>, 2>,
             std::owner_less<>>
        mesh_edges_;
};

}  // namespace tenon
