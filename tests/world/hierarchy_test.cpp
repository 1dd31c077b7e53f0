#include "support/test_game.hpp"
#include "support/values.hpp"
#include "world/dump.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

struct Hierarchy : ::testing::Test, TestWorld {};

std::string chain(std::uint64_t depth) {
    std::string entities = R"("1": {"position": [0, 1, 0]})";
    for (std::uint64_t link = 2; link <= depth; ++link) {
        entities += concat(",\n\"", to_string(Id{link}), R"(": {"position": [0, 1, 0], "parent": ")",
                           to_string(Id{link - 1}), "\"}");
    }
    return entities;
}

TEST_F(Hierarchy, AnglesTurnAboutZThenXThenY) {
    EXPECT_TRUE(near(from_euler_angles({90, 90, 0}) * Vec3{0, 1, 0}, {1, 0, 0}, 1e-5F));
    EXPECT_TRUE(near(from_euler_angles({90, 0, 90}) * Vec3{1, 0, 0}, {0, 0, 1}, 1e-5F));
    Random random{1};
    for (int round = 0; round < 1000; ++round) {
        const auto angle = [&] { return static_cast<float>(random.below(48) * 15) - 360; };
        const Quat rotation = from_euler_angles({angle(), angle(), angle()});
        ASSERT_TRUE(near(from_euler_angles(to_euler_angles(rotation)) * Vec3{1, 2, 3},
                         rotation * Vec3{1, 2, 3}, 1e-3F));
    }
}

TEST_F(Hierarchy, AWorldMatrixIsCurrentAfterAnyMoveAboveIt) {
    const Scene scene = load(chain(3));
    EXPECT_EQ(scene.find(Id{3}).transform().world_position(), Vec3(0, 3, 0));
    scene.find(Id{1}).transform().set_scale(Vec3{2});
    scene.find(Id{1}).transform().rotate({0, 0, -90});
    EXPECT_TRUE(near(scene.find(Id{3}).transform().world_position(), {4, 1, 0}, 1e-5F));
}

TEST_F(Hierarchy, ReparentingKeepsThePoseAndRefusesACycle) {
    const Scene scene = load(
        R"("1": {"position": [1, 2, 3], "rotation": [10, 20, 30], "scale": [2, 2, -2]}, "2": {"position": [4, 5, 6], "rotation": [0, 45, 0]})");
    const Entity child = scene.find(Id{2});
    const Mat4 before = child.transform().world_matrix();
    EXPECT_TRUE(child.set_parent(scene.find(Id{1})));
    for (int column = 0; column < 4; ++column) {
        EXPECT_TRUE(near(child.transform().world_matrix()[column], before[column], 1e-4F));
    }
    EXPECT_FALSE(scene.find(Id{1}).set_parent(child));
    EXPECT_FALSE(child.set_parent(child));
}

TEST_F(Hierarchy, TheDeepestAllowedLoadsMovesDumpsAndUnloads) {
    const Scene scene = load(chain(max_hierarchy_depth));
    EXPECT_EQ(scene.find(Id{max_hierarchy_depth}).transform().world_position().y, 10'000);
    scene.find(Id{1}).set_active(false);
    EXPECT_FALSE(scene.find(Id{max_hierarchy_depth}).active_in_hierarchy());
    EXPECT_EQ(dump_world(world)["entities"].items().size(), 10'000);
    scene.unload();
    EXPECT_THAT(error_of(TestFiles{}.try_resolve(chain(max_hierarchy_depth + 1))),
                ::testing::HasSubstr(":10002: error: the hierarchy is over the limit of 10,000"));
}

TEST_F(Hierarchy, AFeedNamesEachChangedEntityOnceAndNoOthers) {
    const Scene scene = load(
        R"("1": {}, "2": {"parent": "1", "components": {"Collider": {}}}, "3": {"components": {"Collider": {}}})");
    ChangeFeed feed = world.watch<Collider>();
    EXPECT_EQ(feed.take().size(), 2);
    std::ignore = scene.find(Id{3}).read<Collider>();
    EXPECT_TRUE(feed.take().empty());
    scene.find(Id{1}).transform().translate({1, 0, 0});
    scene.find(Id{1}).transform().translate({1, 0, 0});
    std::ignore = scene.find(Id{3}).get<Collider>();
    const std::vector<EntityChange> changes = feed.take();
    ASSERT_EQ(changes.size(), 2);
    EXPECT_EQ(std::tuple(changes[0].entity.id(), changes[0].moved, changes[0].edited),
              std::tuple(Id{2}, true, false));
    EXPECT_EQ(std::tuple(changes[1].entity.id(), changes[1].moved, changes[1].edited),
              std::tuple(Id{3}, false, true));
}

TEST_F(Hierarchy, APressIsSeenOnceByFramesAndOnceByFixedSteps) {
    InputState& input = world.input_state();
    input.set_key(Key::space, true);
    input.set_key(Key::space, false);
    EXPECT_TRUE(input.pressed(Key::space) && input.released(Key::space) && !input.held(Key::space));
    input.end_frame();
    EXPECT_FALSE(input.pressed(Key::space));
    for (const bool first : {true, false}) {
        input.begin_fixed_step();
        EXPECT_EQ(input.pressed(Key::space), first);
        input.end_fixed_step();
    }
}

}  // namespace
}  // namespace tenon::testing
