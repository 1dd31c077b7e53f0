// Each shape is tested by the height at which a body rests on it, or at which it rests on the floor.
#include "support/test_game.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

class Shapes : public ::testing::Test, protected TestGame {
protected:
    /// Drops a small box at (x, z), and returns the final height of its underside.
    float surface_at(float x, float z = 0) {
        const Entity probe = body("Probe", {x, 4, z});
        probe.get<Collider>()->size = Vec3{0.2F};
        run(1.5F);
        const float height = height_of(probe) - 0.1F;
        probe.destroy();
        return height;
    }

    Entity ground = floor();
};

TEST_F(Shapes, EachPrimitiveRestsAtItsOwnHeight) {
    const Entity box = body("Box", {0, 2, 0});
    const Entity sphere = body("Sphere", {3, 2, 0}, ColliderShape::sphere);
    const Entity capsule = body("Capsule", {6, 2, 0}, ColliderShape::capsule);
    const Entity cylinder = body("Cylinder", {9, 2, 0}, ColliderShape::cylinder);
    const Entity stub = body("Short capsule", {12, 2, 0}, ColliderShape::capsule);
    box.get<Collider>()->size = {1, 0.4F, 1};
    sphere.get<Collider>()->radius = 0.7F;
    cylinder.get<Collider>()->height = 0.6F;
    stub.get<Collider>()->height = 0.1F;
    run(1);
    EXPECT_NEAR(height_of(box), 0.2F, 0.01F);
    EXPECT_NEAR(height_of(sphere), 0.7F, 0.01F);
    EXPECT_NEAR(height_of(capsule), 1, 0.01F);
    EXPECT_NEAR(height_of(cylinder), 0.3F, 0.01F);
    EXPECT_NEAR(height_of(stub), 0.5F, 0.01F);
    EXPECT_EQ(log.text(), "");
}

TEST_F(Shapes, AHullAndAMeshTakeTheShapeThatIsDrawn) {
    const Entity hull = body("Hull", {5, 2, 0}, ColliderShape::convex_hull);
    hull.add<MeshRenderer>();
    hull.transform().set_scale({1, 0.5F, 2});
    const Entity mesh = collider("Mesh", {0, 1, 0}, ColliderShape::mesh);
    mesh.add<MeshRenderer>();
    EXPECT_NEAR(surface_at(0), 1.5F, 0.01F);
    EXPECT_NEAR(height_of(hull), 0.25F, 0.01F);

    mesh.get<MeshRenderer>()->mesh.primitive = Primitive::plane;
    EXPECT_NEAR(surface_at(0), 1, 0.01F);
    EXPECT_EQ(log.text(), "");
}

TEST_F(Shapes, AMirroredMeshIsStillSolidFromOutside) {
    const Entity mesh = collider("Mesh", {0, 1, 0}, ColliderShape::mesh);
    mesh.add<MeshRenderer>();
    mesh.transform().set_scale({-2, 2, 2});
    EXPECT_NEAR(surface_at(0.6F), 2, 0.01F);
}

TEST_F(Shapes, ADynamicMeshBecomesItsHullWithAWarning) {
    const Entity rock = body("Rock", {0, 2, 0}, ColliderShape::mesh);
    rock.add<MeshRenderer>();
    run(1);
    EXPECT_NEAR(height_of(rock), 0.5F, 0.01F);
    EXPECT_EQ(log.warnings(), 1U);
    EXPECT_THAT(log.text(), HasSubstr("convex_hull"));
}

TEST_F(Shapes, AMeshColliderWithoutAMeshSaysWhatToAdd) {
    collider("Bare", {0, 1, 0}, ColliderShape::mesh);
    EXPECT_NEAR(surface_at(0), 0, 0.01F);
    EXPECT_THAT(log.text(), AllOf(HasSubstr("Bare"), HasSubstr("add a MeshRenderer")));
}

TEST_F(Shapes, ScaleAppliesToSizeAndOffsetAndCanChange) {
    const Entity block = collider("Block", {0, 0, 0});
    block.get<Collider>()->offset = {0, 0.5F, 0};
    EXPECT_NEAR(surface_at(0), 1, 0.01F);
    block.transform().set_scale({1, 3, 1});
    EXPECT_NEAR(surface_at(0), 3, 0.01F);
}

TEST_F(Shapes, AColliderUnderAMirroredParentIsHitWhereItIsDrawn) {
    const Entity mirror = game.world().create("Mirror");
    mirror.transform().set_scale({-1, 1, 1});
    const Entity beam = collider("Beam", {0, 0.5F, 0}, ColliderShape::box, mirror);
    beam.transform().set_euler_angles({0, 45, 0});
    beam.get<Collider>()->offset = {3, 0, 0};
    const Vec3 drawn = beam.transform().world_matrix() * Vec4{3, 0, 0, 1};
    EXPECT_NEAR(surface_at(drawn.x, drawn.z), 1, 0.01F);

    mirror.add<RigidBody>()->motion = Motion::static_;
    EXPECT_NEAR(surface_at(drawn.x, drawn.z), 1, 0.01F);
    EXPECT_EQ(log.text(), "");
}

TEST_F(Shapes, AnUnevenlyScaledSphereWarnsOnce) {
    const Entity egg = body("Egg", {0, 2, 0}, ColliderShape::sphere);
    egg.transform().set_scale({1, 2, 1});
    run(1);
    egg.get<Collider>()->friction = 1;
    run(1);
    EXPECT_NEAR(height_of(egg), 1, 0.01F);
    EXPECT_EQ(log.warnings(), 1U);
    EXPECT_THAT(log.text(), HasSubstr("Egg"));
}

TEST_F(Shapes, FitToMeshWrapsTheEntitysMeshOrThoseBelowIt) {
    const Entity pill = collider("Pill", {0, 1, 0}, ColliderShape::capsule);
    pill.add<MeshRenderer>()->mesh.primitive = Primitive::capsule;
    auto* fitted = pill.get<Collider>();
    fitted->radius = fitted->height = 9;
    ASSERT_TRUE(pill.call("Collider.Fit to Mesh"));
    EXPECT_EQ(std::pair(fitted->radius, fitted->height), std::pair(0.5F, 2.0F));

    const Entity group = collider("Group", {5, 0, 0});
    group.transform().set_scale(Vec3{0.5F});
    group.get<Collider>()->fit_to_mesh();
    EXPECT_THAT(log.text(), HasSubstr("no mesh to fit"));
    for (const float y : {0.5F, 3.5F}) {
        const Entity part = game.world().create("Part", group);
        part.transform().set_position({0, y, 0});
        part.add<MeshRenderer>();
    }
    group.get<Collider>()->fit_to_mesh();
    EXPECT_EQ(group.read<Collider>()->size, (Vec3{1, 4, 1}));
    EXPECT_NEAR(surface_at(5), 2, 0.01F);
}

TEST_F(Shapes, ZeroSizeWarnsAndRecovers) {
    const Entity block = collider("Block", {0, 0.5F, 0});
    block.transform().set_scale(Vec3{0});
    run(0.1F);
    EXPECT_THAT(log.text(), AllOf(HasSubstr("Block"), HasSubstr("smaller than 1 mm")));
    block.transform().set_scale(Vec3{1});
    EXPECT_NEAR(surface_at(0), 1, 0.01F);
    EXPECT_EQ(log.errors(), 0U);
}

TEST_F(Shapes, ATriggerBlocksNothingUntilItIsMadeSolid) {
    const Entity zone = collider("Zone", {0, 1, 0});
    zone.get<Collider>()->trigger = true;
    EXPECT_NEAR(surface_at(0), 0, 0.01F);
    zone.get<Collider>()->trigger = false;
    EXPECT_NEAR(surface_at(0), 1.5F, 0.01F);
}

TEST_F(Shapes, ATriggerOnABodyDoesNotHoldItUp) {
    const Entity box = body("Box", {0, 2, 0});
    collider("Feeler", {0, -1, 0}, ColliderShape::box, box).get<Collider>()->trigger = true;
    const Entity ghost = body("Ghost", {5, 2, 0});
    ghost.get<Collider>()->trigger = true;
    run(1.5F);
    EXPECT_NEAR(height_of(box), 0.5F, 0.01F);
    EXPECT_LT(height_of(ghost), -5);
}

TEST_F(Shapes, EachPartOfACompoundHasItsOwnSurface) {
    const Entity table = game.world().create("Table");
    table.add<RigidBody>()->motion = Motion::static_;
    collider("Dead", {-2, 0.5F, 0}, ColliderShape::box, table);
    collider("Springy", {2, 0.5F, 0}, ColliderShape::box, table).get<Collider>()->restitution = 1;
    const Entity stays = body("Stays", {-2, 3, 0}, ColliderShape::sphere);
    const Entity bounces = body("Bounces", {2, 3, 0}, ColliderShape::sphere);
    run(1.1F);
    EXPECT_NEAR(height_of(stays), 1.5F, 0.01F);
    EXPECT_NEAR(height_of(bounces), 3, 0.2F);
}

TEST(ColliderChains, ADeepOneUnderAMirrorLiesWhereItsEntitiesDo) {
    TestGame test;
    Entity link = test.body("Root", {0, 0, 0}, ColliderShape::sphere);
    link.get<RigidBody>()->motion = Motion::kinematic;
    for (int depth = 0; depth < 2000; ++depth) {
        link = test.collider("Link", {0, 0, 0}, ColliderShape::sphere, link);
        link.transform().set_position({0, 2, 0});
        link.transform().rotate({0, 0, depth == 5 ? 90 : 0});
        link.transform().set_scale({depth == 3 ? -1 : 1, 1, 1});
    }
    const auto hit = test.physics().raycast(position_of(link) + Vec3{0, 0, 5}, {0, 0, -1}, 10);
    ASSERT_TRUE(hit);
    EXPECT_NEAR(hit->distance, 4.5F, 0.01F);
}

}  // namespace
}  // namespace tenon::testing
