#include "render/stage.hpp"
#include "render/view/picking.hpp"

namespace tenon::testing {
namespace {

using Picking = RenderStage;

constexpr Ray from_front{.origin = {0, 0, 10}, .direction = {0, 0, -1}};

TEST_F(Picking, FindsTheNearestSurfaceWithItsPointAndNormal) {
    shape(Primitive::cube);
    const Entity nearer = shape(Primitive::cube, {.position = {0, 0, 4}, .scale = {1, 1, 2}}).entity();
    shape(Primitive::cube, {.position = {0, 0, 12}});
    const PickHit hit = pick(world, models, from_front).value();
    EXPECT_EQ(hit.entity, nearer);
    EXPECT_THAT(hit.point, IsNear(Vec3{0, 0, 5}));
    EXPECT_THAT(hit.normal, IsNear(Vec3{0, 0, 1}));
    EXPECT_FLOAT_EQ(hit.distance, 5);
}

TEST_F(Picking, MissesTheEmptyCornerOfASpheresBounds) {
    shape(Primitive::sphere);
    EXPECT_FALSE(pick(world, models, {.origin = {0.45, 0.45, 10}}));
    EXPECT_TRUE(pick(world, models, {.origin = {0.3, 0.3, 10}}));
}

TEST_F(Picking, PassesThroughWhatIsInactiveIgnoredOrSeenFromBehind) {
    const Entity farthest = shape(Primitive::cube).entity();
    const Entity ignored = shape(Primitive::cube, {.position = {0, 0, 2}}).entity();
    shape(Primitive::cube, {.position = {0, 0, 4}}).entity().set_active(false);
    shape(Primitive::plane, {.position = {0, 0, 6}, .angles = {-90, 0, 0}});
    EXPECT_EQ(pick(world, models, from_front, [&](Entity entity) { return entity == ignored; })->entity,
              farthest);
}

TEST_F(Picking, HitsTheOutsideOfMirroredAndFlattenedMeshes) {
    Transform& transform = shape(Primitive::cube, {.scale = {-1, 1, 1}}).transform();
    EXPECT_THAT(pick(world, models, from_front).value().point, IsNear(Vec3{0, 0, 0.5}));
    transform.set_scale({1, 1, 0});
    EXPECT_THAT(pick(world, models, from_front).value().normal, IsNear(Vec3{0, 0, 1}));
}

TEST_F(Picking, AnEntitysBoundsHoldAllThatIsActiveBelowIt) {
    const Entity group = place("Group", {.position = {5, 5, 5}});
    EXPECT_TRUE(world_bounds(group, models).empty());
    shape(Primitive::cube, {.position = {1, 0, 0}}).entity().set_parent(group);
    shape(Primitive::capsule, {.position = {4, 0, 0}}).entity().set_parent(group);
    const Entity off = shape(Primitive::cube, {.position = {9, 0, 0}}).entity();
    off.set_parent(group);
    off.set_active(false);
    shape(Primitive::cube, {.position = {-9, 0, 0}});
    EXPECT_THAT(world_bounds(group, models).min, IsNear(Vec3{0.5, -1, -0.5}));
    EXPECT_THAT(world_bounds(group, models).max, IsNear(Vec3{4.5, 1, 0.5}));
    EXPECT_TRUE(world_bounds(Entity{}, models).empty());
}

}  // namespace
}  // namespace tenon::testing
