// Rays, sweeps and overlaps.
#include "physics/conformance/rig.hpp"

namespace tenon::conformance {
namespace {

/// Three unit boxes along X, at 2, 4 and 6 m and on layers 0, 1 and 2, behind a trigger. No step has run.
class ConformanceQueries : public ::testing::Test {
protected:
    ConformanceQueries() {
        for (int index = 0; index < 3; ++index) {
            rig.add({.motion = static_cast<Motion>(index), .layer = index, .shapes = {box()}},
                    {2 + (2 * index), 0, 0});
        }
        rig.add(trigger(box(Vec3{0.5F})), {1, 0, 0});
    }

    std::vector<float> distances(const BodyFilter& filter, bool all = false, float reach = 100) {
        std::vector<float> found;
        for (const BodyHit& hit : rig->cast_ray({0, 0, 0}, {1, 0, 0}, reach, filter, all)) {
            found.push_back(std::round(hit.distance * 100) / 100);
        }
        return found;
    }

    Rig rig;
};

using ::testing::ElementsAre;

TEST_F(ConformanceQueries, ARayGivesThePointNormalAndPartOfTheNearestBody) {
    TENON_NEEDS(rays);
    const BodyId table = rig.add({.shapes = {box(Vec3{1}, {0, 0, 5}), sphere(1)}}, {0, 10, 0});
    const std::vector<BodyHit> hits = rig->cast_ray({0.6F, 20, 0}, {0, -1, 0}, 100, {}, false);
    ASSERT_EQ(hits.size(), 1U);
    EXPECT_EQ(hits[0].body, table);
    EXPECT_EQ(hits[0].part, 1U);
    EXPECT_TRUE(near(hits[0].point, {0.6F, 10.8F, 0}));
    EXPECT_TRUE(near(hits[0].normal, {0.6F, 0.8F, 0}));
    EXPECT_NEAR(hits[0].distance, 9.2F, 0.001F);
}

TEST_F(ConformanceQueries, ARayHeedsItsLengthMaskAndExclusionsAndPassesTriggers) {
    TENON_NEEDS(rays);
    const std::array first_two{BodyId{0}, BodyId{1}};
    EXPECT_THAT(distances({}), ElementsAre(1.5F));
    EXPECT_THAT(distances({}, true), ElementsAre(1.5F, 3.5F, 5.5F));
    EXPECT_THAT(distances({}, true, 3.4F), ElementsAre(1.5F));
    EXPECT_THAT(distances({.layers = layer_bit(1)}, true), ElementsAre(3.5F));
    EXPECT_THAT(distances({.excluded = first_two}), ElementsAre(5.5F));
    EXPECT_THAT(distances({.triggers = true}), ElementsAre(0.75F));
}

TEST_F(ConformanceQueries, ARayPassesOutOfTheShapeThatItStartsIn) {
    TENON_NEEDS(rays);
    EXPECT_EQ(rig->cast_ray({2, 0, 0}, {1, 0, 0}, 100, {}, false).at(0).body, BodyId{1});
}

TEST_F(ConformanceQueries, TheNextRaySeesATeleportAndARemoval) {
    TENON_NEEDS(rays);
    rig.step();
    rig->remove_body(BodyId{0});
    rig->teleport(BodyId{1}, {.position = {30, 0, 0}});
    EXPECT_THAT(distances({}, true), ElementsAre(5.5F, 29.5F));
}

TEST_F(ConformanceQueries, AnyNumberOfBodiesCanComeAndGoBetweenQueriesWithinAStep) {
    TENON_NEEDS(rays);
    Rig small{{.max_bodies = 8, .worker_threads = 0}};
    small.floor();
    for (int round = 0; round < 10'000; ++round) {
        const BodyId body = small.add(fixed(box()), {round % 50, 3, 0});
        ASSERT_EQ(small->cast_ray({round % 50, 9, 0}, {0, -1, 0}, 100, {}, false).at(0).body, body);
        small->remove_body(body);
    }
}

TEST_F(ConformanceQueries, ASweptShapeStopsWhereItTouches) {
    TENON_NEEDS(shape_queries);
    BodyShape ball = sphere(0.25F);
    ball.pose.position = {0, 0.2F, 0};
    const std::optional<BodyHit> hit = rig->cast_shape(ball, {1, 0, 0}, 100, {.layers = ~layer_bit(0)});
    ASSERT_TRUE(hit);
    EXPECT_EQ(hit->body, BodyId{1});
    EXPECT_NEAR(hit->distance, 3.25F, 0.002F);
    EXPECT_TRUE(near(hit->point, {3.5F, 0.2F, 0}));
    EXPECT_TRUE(near(hit->normal, {-1, 0, 0}));
    EXPECT_FALSE(rig->cast_shape(ball, {1, 0, 0}, 1.2F, {}));

    ball.pose.position.x = 1.4F;
    EXPECT_EQ(rig->cast_shape(ball, {1, 0, 0}, 1, {}).value().distance, 0);
    EXPECT_FALSE(rig->cast_shape(ball, {-1, 0, 0}, 1, {}));
}

TEST_F(ConformanceQueries, AnOverlapNamesEachBodyOnce) {
    TENON_NEEDS(shape_queries);
    const BodyId pair = rig.add({.shapes = {box(Vec3{0.2F}), box(Vec3{0.2F}, {0.3F, 0, 0})}}, {3, 0, 0});
    const auto bodies = [&](const BodyFilter& filter) {
        return rig->overlap(box({4, 1, 1}, {2.5F, 0, 0}), filter) | std::views::transform(&BodyHit::body) |
               std::ranges::to<std::vector>();
    };
    EXPECT_THAT(bodies({}), ::testing::UnorderedElementsAre(BodyId{0}, BodyId{1}, pair));
    EXPECT_THAT(bodies({.layers = layer_bit(0), .excluded = {&pair, 1}, .triggers = true}),
                ::testing::UnorderedElementsAre(BodyId{0}, BodyId{3}));
}

TEST_F(ConformanceQueries, ASleepingBoxTouchesTheFloor) {
    TENON_NEEDS(shape_queries);
    Rig other;
    const BodyId ground = other.floor();
    const BodyId body = other.add(dynamic(box()), {0, 2, 0});
    EXPECT_TRUE(other->touching(body).empty());
    other.run(3);
    const std::vector<BodyHit> hits = other->touching(body);
    ASSERT_FALSE(hits.empty());
    for (const BodyHit& hit : hits) {
        EXPECT_EQ(hit.body, ground);
        EXPECT_NEAR(hit.point.y, 0, 0.01F);
        EXPECT_TRUE(near(hit.normal, {0, 1, 0}));
    }
}

}  // namespace
}  // namespace tenon::conformance
