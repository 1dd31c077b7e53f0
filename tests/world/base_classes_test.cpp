// Components and events are found through their base classes.
#include "support/scripted_game.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

struct Hurtable {
    virtual ~Hurtable() = default;
    int wounds = 0;
};

struct Foe : ComponentPlugin {
    int health = 100;
    TENON_ATTRIBUTES(health)
};

struct FlyingFoe : Foe, Hurtable {
    float range = 5;
    TENON_DERIVED_ATTRIBUTES(Foe, range)
};
TENON_COMPONENT(FlyingFoe, "Tests/Flying Foe");

struct DivingFoe : FlyingFoe {};
TENON_COMPONENT(DivingFoe, "Tests/Diving Foe");

struct FoeHunter : ComponentPlugin {
    ComponentRef<Foe> prey;
    TENON_ATTRIBUTES(prey)
};
TENON_COMPONENT(FoeHunter, "Tests/Foe Hunter");

struct HeavyBody : RigidBody {};
TENON_COMPONENT(HeavyBody, "Tests/Heavy Body");

TEST(BaseClasses, FindAComponentWhetherOrNotTheyAreRegistered) {
    TestWorld test;
    test.load(R"("1": {"name": "Bat", "components": {"DivingFoe": {"health": 7}}},
                 "2": {"name": "Owl", "components": {"FoeHunter": {"prey": {"$entity": "1"}}}})");
    const Entity bat = test.world.find("Bat");
    ASSERT_NE(bat.read<Foe>(), nullptr);
    EXPECT_EQ(bat.read<Foe>()->health, 7);
    EXPECT_EQ(bat.get<Hurtable>(), bat.get<DivingFoe>());
    EXPECT_EQ(test.world.entities_with<Foe>(), std::vector{bat});
    EXPECT_EQ(test.world.find("Owl").read<FoeHunter>()->prey->health, 7);
    EXPECT_EQ(test.world.find("Owl").read<Foe>(), nullptr);
    EXPECT_EQ(test.log.text(), "");

    bat.remove<Foe>();
    EXPECT_TRUE(test.world.entities_with<Foe>().empty());
}

TEST(BaseClasses, TheExactClassWinsAndAllAreListedInOrder) {
    TestWorld test;
    const Entity entity = test.world.create("Both");
    auto* diving = entity.add<DivingFoe>();
    auto* flying = entity.add<FlyingFoe>();
    EXPECT_EQ(entity.get<FlyingFoe>(), flying);
    EXPECT_EQ(entity.get<Foe>(), diving);
    EXPECT_THAT(entity.get_all<Foe>(), ::testing::ElementsAre(diving, flying));
    EXPECT_EQ(test.world.entities_with<Foe>().size(), 1);
}

TEST(BaseClasses, LuaFindsThemByName) {
    ScriptedGame test;
    test.game.world().create("Bat").add<DivingFoe>();
    EXPECT_EQ(test.run_lua(R"(local bat = tenon.world.find("Bat")
        print(bat:get("Foe").range, #bat:get_all("FlyingFoe"), #tenon.world.entities_with("Foe")))"),
              "5\t1\t1");
}

TEST(BaseClasses, ASubclassOfABuiltInComponentActsAsIt) {
    TestGame test;
    const Entity crate = test.collider("Crate", {0, 10, 0});
    crate.add<HeavyBody>();
    test.run(1);
    EXPECT_LT(height_of(crate), 6);
}

namespace doors {
struct Opened {
    float angle = 90;
};
struct Slammed : Opened {};
}  // namespace doors

namespace chat {
struct Opened {
    int channel = 0;
};
}  // namespace chat

TEST(EventTypes, MatchByClassAndAListenerForABaseHearsDerivedEvents) {
    TestWorld test;
    Plugin& listener = *test.world.create("Ear").add<FoeHunter>();
    std::vector<float> angles;
    int chats = 0;
    listener.listen<doors::Opened>([&](const doors::Opened& event) { angles.push_back(event.angle); });
    listener.listen<chat::Opened>([&](const chat::Opened&) { ++chats; });
    test.world.emit(doors::Opened{});
    test.world.emit(doors::Slammed{{.angle = 170}});
    EXPECT_EQ(chats, 0);
    test.world.emit(chat::Opened{});
    EXPECT_EQ(chats, 1);
    EXPECT_THAT(angles, ::testing::ElementsAre(90, 170));
}

}  // namespace
}  // namespace tenon::testing
