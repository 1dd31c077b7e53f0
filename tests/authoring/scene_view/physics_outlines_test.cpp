#include "authoring/scene_view/editor_camera.hpp"
#include "authoring/scene_view/physics_outlines.hpp"
#include "support/test_game.hpp"

#include <gmock/gmock.h>

#include <random>

namespace tenon::testing {
namespace {

Bounds bounds_of_edges(std::span<const Edge> edges) {
    Bounds bounds;
    for (const auto& [from, to] : edges) {
        bounds.add(from);
        bounds.add(to);
    }
    return bounds;
}

class ShapeOutlines : public ::testing::Test, protected TestGame {
protected:
    PhysicsOutlines of(const std::vector<Entity>& tops) {
        return outliner.outline(game.world(), tops, EditorCamera{}.view({.width = 800, .height = 600}));
    }

    PhysicsOutliner outliner;
};

TEST_F(ShapeOutlines, TheyShowTheShapeThatIsReallyUsedWhateverTheScale) {
    const Entity mirror = game.world().create("Mirror");
    mirror.transform().set_scale({-1, 1, 1});
    for (int shape = 0; shape < 6; ++shape) {
        const Entity entity = collider("Shape", {3, 1, 0}, static_cast<ColliderShape>(shape), mirror);
        entity.add<MeshRenderer>()->mesh.primitive = Primitive::cylinder;
        entity.get<Collider>()->offset = {1, 0, 0};
        entity.transform().set_scale({1, 2, 3});
        const Bounds drawn = bounds_of_edges(of({mirror, entity}).solid);
        EXPECT_TRUE(near(drawn.center(), {-4, 1, 0})) << shape;
        for (int axis = 0; axis < 3; ++axis) {
            Vec3 out{0};
            out[axis] = 1;
            const Hit hit = physics().raycast(drawn.center() + (20.0F * out), -out).value();
            EXPECT_NEAR(hit.point[axis], drawn.max[axis], 0.01F) << shape << " along " << axis;
        }
        entity.destroy();
    }
    EXPECT_EQ(log.warnings(), 3U);  // One warning for each round shape, and none from drawing.
}

TEST_F(ShapeOutlines, TriggersJointsContactsAndSleepAreToldApart) {
    const Entity ground = floor();
    const Entity box = body("Box", {0, 0.5F, 0});
    collider("Zone", {0, 2, 0}, ColliderShape::box, box).get<Collider>()->trigger = true;
    const Entity weight = body("Weight", {5, 3, 0});
    weight.add<DistanceJoint>()->connected_anchor = {5, 9, 0};
    EXPECT_EQ(of({box}).solid.size(), 12U);
    EXPECT_TRUE(near(bounds_of_edges(of({box}).triggers).center(), {0, 2.5F, 0}));
    EXPECT_NEAR(bounds_of_edges(of({weight}).joints).center().y, 6, 0.2F);

    run(2);
    const PhysicsOutlines later = of({ground, box});
    EXPECT_EQ(later.solid.size(), 12U);
    EXPECT_TRUE(near(bounds_of_edges(later.asleep).size(), Vec3{1}));
    EXPECT_EQ(later.contacts.size(), 4U);
}

TEST_F(ShapeOutlines, OfTooManyTheNearestInViewAreShown) {
    const Entity group = game.world().create("Group");
    for (int index = 1000; index > 0; --index) {
        collider("Box", {0, 0, -index}, ColliderShape::box, group);
    }
    EditorCamera camera;
    camera.place({0, 0, 5}, {1, 0, 0, 0}, 5);
    const PhysicsOutlines outlines =
        outliner.outline(game.world(), std::array{group}, camera.view({.width = 800, .height = 600}));
    EXPECT_EQ(outlines.solid.size(), 12 * PhysicsOutliner::most_entities);
    EXPECT_NEAR(bounds_of_edges(outlines.solid).min.z, -200.5F, 0.01F);
}

TEST(ConvexHull, ItHoldsEveryPointAndABoxHasTwelveEdges) {
    std::mt19937 random{3};
    std::uniform_real_distribution<float> spread{-1, 1};
    CollisionMesh cloud;
    for (int index = 0; index < 500; ++index) {
        const Vec3 point{spread(random), spread(random), spread(random)};
        cloud.vertices.push_back(point);
    }
    const CollisionMesh hull = convex_hull_of(cloud);
    ASSERT_GT(hull.indices.size(), 60U);
    for (std::size_t first = 0; first < hull.vertices.size(); first += 3) {
        const Vec3 corner = hull.vertices[first];
        const Vec3 normal =
            glm::normalize(glm::cross(hull.vertices[first + 1] - corner, hull.vertices[first + 2] - corner));
        ASSERT_TRUE(std::ranges::all_of(
            cloud.vertices, [&](const Vec3& point) { return glm::dot(point - corner, normal) < 0.001F; }));
    }
    for (unsigned corner = 0; corner < 8; ++corner) {
        cloud.vertices.push_back((Vec3(corner & 1U, (corner >> 1U) & 1U, corner >> 2U) * 2.0F) - 1.0F);
    }
    EXPECT_EQ(creases_of(convex_hull_of(cloud)).size(), 12U);
}

}  // namespace
}  // namespace tenon::testing
