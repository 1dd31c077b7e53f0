#include "support/types/sample_types.hpp"
#include "support/values.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

struct Spawn : ::testing::Test, TestWorld {
    Spawn() {
        folder.write(
            "shot.prefab",
            scene_text(
                R"("root": {"name": "Shot", "components": {"Probe": {"number": 1, "other": {"$entity": "a"}}}},
            "a": {"name": "Trail", "parent": "root", "position": [0, 0, 1]})"));
        world.services().install(&listener);
        world.start();
    }
    ~Spawn() override { world.services().install<Probe::Listener>(nullptr); }

    const PrefabRef shot{{.path = "shot.prefab"}};
    Probe::Listener listener;
};

TEST_F(Spawn, AnEntityNamesTheInnermostPrefabThatItCameFrom) {
    folder.write("gun.prefab",
                 scene_text(R"("root": {"name": "Gun"}, "b": {"name": "Barrel", "parent": "root"},
        "c": {"name": "Loaded", "parent": "b", "prefab": {"$asset": "shot.prefab"}})"));
    assets.refresh();
    const Scene scene =
        load(R"("1": {"prefab": {"$asset": "gun.prefab"}}, "2": {"name": "Added", "parent": "1"})");
    const Entity spawned = world.spawn({.path = "gun.prefab"});
    for (const Entity gun : {scene.find(Id{1}), spawned}) {
        EXPECT_EQ(gun.prefab().path, "gun.prefab");
        EXPECT_EQ(gun.find("Barrel").prefab().path, "gun.prefab");
        EXPECT_EQ(gun.find("Loaded").prefab().path, "shot.prefab");
        EXPECT_EQ(gun.find("Trail").prefab().path, "shot.prefab");
    }
    EXPECT_FALSE(scene.find("Added").prefab());
    spawned.destroy();
    run_frames(1);
    EXPECT_FALSE(spawned.prefab());
    for (int reused = 0; reused < 4; ++reused) {
        EXPECT_FALSE(world.create("Plain").prefab());
    }
}

TEST_F(Spawn, AnInstanceHasItsValuesBeforeAnyCallbackAndIdsOfItsOwn) {
    std::vector<int> seen;
    listener.called = [&](Probe& probe, std::string_view) { seen.push_back(probe.number); };
    const Entity gun = world.create("Gun");
    const Entity first = world.spawn(shot, [](Entity root) {
        root.transform().set_position({2, 0, 0});
        root.get<Probe>()->number += 6;
    });
    const Entity second = world.spawn(shot, gun);
    EXPECT_EQ(seen, (std::vector{7, 7, 1, 1}));
    EXPECT_EQ(second.parent(), gun);
    EXPECT_EQ(first.read<Probe>()->other->transform().world_position(), Vec3(2, 0, 1));
    EXPECT_EQ(second.read<Probe>()->other, second.children().at(0));
    EXPECT_EQ(second.children().at(0).id(), join(second.id(), id("a")));
    EXPECT_EQ(log.text(), "");
    listener.called = {};
}

TEST_F(Spawn, AMissingPrefabIsReportedOnceAndFoundWhenItAppears) {
    EXPECT_FALSE(world.spawn({.path = "late.prefab"}) || world.spawn({.path = "late.prefab"}));
    EXPECT_EQ(log.text(), "error: cannot spawn: missing asset: the project has no file 'late.prefab'\n");
    folder.write("late.prefab", scene_text(R"("root": {"name": "Late"})"));
    assets.refresh();
    EXPECT_EQ(world.spawn({.path = "late.prefab"}).name(), "Late");
}

TEST_F(Spawn, APrefabThatSpawnsItselfOnAttachIsStopped) {
    listener.called = [&](Probe& probe, std::string_view callback) {
        if (callback == "attach") {
            probe.world().spawn(shot);
        }
    };
    world.spawn(shot);
    EXPECT_THAT(log.text(),
                ::testing::HasSubstr("'shot.prefab' is being spawned from on_attach in an infinite loop"));
}

TEST_F(Spawn, AnInstanceWhosePreparationThrowsIsNotLeftBehind) {
    EXPECT_THROW(world.spawn(shot, [](Entity) { throw std::runtime_error{"no"}; }), std::runtime_error);
    EXPECT_FALSE(world.find("Shot"));
}

}  // namespace
}  // namespace tenon::testing
