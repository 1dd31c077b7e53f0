// The enabled flag, timers, events, time, and the small helpers of gameplay code.
#include "support/test_game.hpp"
#include "world/loading/scene_loading.hpp"

#include <gmock/gmock.h>

#include <set>

namespace tenon::testing {
namespace {

struct Switchable : ComponentPlugin {
    std::string calls;
    void on_start() override { calls += "start "; }
    void on_enable() override { calls += "on "; }
    void on_disable() override { calls += "off "; }
    void on_update(float /*seconds*/) override { calls += "update "; }
};
TENON_COMPONENT(Switchable, "Tests/Switchable");

struct Ping {
    int number = 0;
};

class Gameplay : public ::testing::Test, public TestGame {
protected:
    LiveWorld& world = game.world();
    Entity entity = world.create("Owner");
    Switchable& owner = *entity.add<Switchable>();
};

TEST_F(Gameplay, TheEnabledFlagIsSavedAndToldOfOnceForEachChange) {
    const Scene scene = must(load_scene_file(
        world, folder.write(
                   "off.scene",
                   scene_text(R"("1": {"name": "Off", "components": {"Switchable": {"enabled": false}}})"))));
    Switchable& off = *scene.find("Off").get<Switchable>();
    game.step();
    EXPECT_EQ(off.calls, "");
    EXPECT_EQ(world.components().live_values(off)["enabled"].as_bool(), false);
    off.set_enabled(true);
    off.set_enabled(true);
    game.step();
    off.entity().set_active(false);
    game.step();
    off.set_enabled(false);
    off.entity().set_active(true);
    game.step();
    EXPECT_EQ(off.calls, "start on update off ");
    EXPECT_EQ(log.text(), "");
}

TEST_F(Gameplay, ADisabledColliderHoldsNothingUp) {
    const Entity ground = floor();
    const Entity box = body("Box", {0, 0.5F, 0});
    run(1);
    EXPECT_NEAR(height_of(box), 0.5F, 0.03F);
    ground.get<Collider>()->set_enabled(false);
    run(1);
    EXPECT_LT(height_of(box), -3);
}

TEST_F(Gameplay, TimersFollowTheirClockWaitWithTheirOwnerAndEndWithIt) {
    int once = 0;
    int ticks = 0;
    int real_ticks = 0;
    owner.after(0.5F, [&] { ++once; });
    owner.cancel(owner.after(0.5F, [&] { once += 100; }));
    owner.every(0.1F, [&] { ++ticks; });
    owner.every(0.1F, [&] { ++real_ticks; }, Timing::real);
    run(1.05F);
    EXPECT_EQ(std::tuple(once, ticks, real_ticks), std::tuple(1, 10, 10));
    world.set_time_scale(2);
    run(1);
    EXPECT_EQ(std::tuple(ticks, real_ticks), std::tuple(30, 20));
    world.set_paused(true);
    run(1);
    EXPECT_EQ(std::tuple(ticks, real_ticks), std::tuple(30, 30));
    world.set_paused(false);
    owner.set_enabled(false);
    run(1);
    owner.set_enabled(true);
    entity.destroy();
    run(1);
    EXPECT_EQ(std::tuple(once, ticks, real_ticks), std::tuple(1, 30, 30));
}

TEST_F(Gameplay, EventsReachTheWorldOrOneEntityUntilTheirListenerEnds) {
    std::vector<int> heard;
    const Entity other = world.create("Other");
    owner.listen<Ping>([&](const Ping& ping) { heard.push_back(ping.number); });
    other.add<Switchable>()->listen<Ping>([&](const Ping& ping) {
        heard.push_back(-ping.number);
        if (ping.number == 3) {
            other.destroy();
        }
    });
    world.emit(Ping{1});
    entity.send(Ping{2});
    other.send(Ping{3});
    world.emit(Ping{4});
    world.emit(5);
    EXPECT_THAT(heard, ::testing::ElementsAre(1, -1, 2, -3, 4));
}

TEST_F(Gameplay, APauseStopsPhysicsAndDelayedDestruction) {
    const Entity box = body("Box", {0, 0, 0});
    box.destroy_after(1);
    world.set_paused(true);
    run(2);
    EXPECT_EQ(height_of(box), 0);
    world.set_paused(false);
    world.set_time_scale(0.5F);
    run(1);
    EXPECT_NEAR(height_of(box), -gravity / 8, 0.15F);
    run(1.1F);
    EXPECT_FALSE(box);
}

TEST_F(Gameplay, LookUpsAndDirectionsGoThroughTheHierarchy) {
    const Entity hand = world.create("Hand", world.create("Arm", entity));
    EXPECT_EQ(hand.get_in_parents<Switchable>(), &owner);
    EXPECT_EQ(entity.get_in_children<Light>(), nullptr);
    const Light* torch = hand.add<Light>();
    EXPECT_EQ(entity.get_in_children<Light>(), torch);
    EXPECT_EQ(entity.find("Hand"), hand);

    entity.transform().set_euler_angles({0, 90, 0});
    hand.transform().set_position({0, 0, -1});
    hand.transform().look_at({-1, 0, 5});
    EXPECT_TRUE(near(hand.transform().forward(), {0, 0, 1}));
    EXPECT_TRUE(near(hand.transform().to_world_point({0, 0, -2}), {-1, 0, 2}));
    EXPECT_TRUE(near(hand.transform().to_local_point({-1, 0, 2}), {0, 0, -2}));
}

TEST_F(Gameplay, ACamerasRayLeadsBackToItsPixel) {
    const Camera& camera = *entity.add<Camera>();
    entity.transform().set_euler_angles({-20, 40, 0});
    const Ray ray = camera.ray_through({200, 600});
    EXPECT_TRUE(near({camera.to_screen(ray.at(7)).value(), 0}, {200, 600, 0}, 0.1F));
    EXPECT_FALSE(camera.to_screen(ray.at(-7)));
}

TEST_F(Gameplay, RandomNumbersArePinnedAndCoverTheirRange) {
    tenon::Random random{0};
    EXPECT_EQ(random(), 0xe220a8397b1dcdafULL);  // The first output of SplitMix64.
    std::set<int> seen;
    for (int draw = 0; draw < 200; ++draw) {
        seen.insert(random.integer(-1, 2));
    }
    EXPECT_THAT(seen, ::testing::ElementsAre(-1, 0, 1, 2));
}

}  // namespace
}  // namespace tenon::testing
