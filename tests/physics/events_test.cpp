// Tests the physics events that components and subscribers receive.
#include "base/os/machine.hpp"
#include "project/code/loading.hpp"
#include "support/test_game.hpp"

#include <gmock/gmock.h>

#include <random>

namespace tenon::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// Records a word for each callback, and then runs the reaction that the test has set.
class PhysicsEar : public ComponentPlugin {
public:
    std::string heard;
    std::vector<Contact> contacts;
    std::function<void(Entity other)> on_meeting;

    void on_contact_began(const Contact& contact) override {
        contacts.push_back(contact);
        note("began", contact.other(entity()), true);
    }
    void on_contact_persisted(const Contact& contact) override { note("persisted", contact.other(entity())); }
    void on_contact_ended(const Contact& contact) override { note("ended", contact.other(entity())); }
    void on_trigger_entered(const TriggerEvent& event) override {
        note("entered", event.other(entity()), true);
    }
    void on_trigger_exited(const TriggerEvent& event) override { note("exited", event.other(entity())); }
    void on_sleep() override { heard += "slept "; }
    void on_wake() override { heard += "woke "; }

private:
    void note(std::string_view word, Entity other, bool reacts = false) {
        heard.append(word).append(":").append(other ? other.name() : "gone").append(" ");
        if (reacts && on_meeting) {
            on_meeting(other);
        }
    }
};
TENON_COMPONENT(PhysicsEar, "Tests/Physics Ear");

/// Counts the contacts of the whole world, as a game's sound system would.
class ImpactCounter : public ComponentPlugin {
public:
    int impacts = 0;
    TENON_ATTRIBUTES(impacts)

    void on_start() override {
        physics().subscribe(*this, {.contact_began = [this](const Contact&) { ++impacts; }});
    }
};
TENON_COMPONENT(ImpactCounter, "Tests/Impact Counter");

class PhysicsEventsTest : public ::testing::Test, protected TestGame {
protected:
    Entity zone(std::string_view name, const Vec3& position, Entity parent = {}) {
        const Entity entity = collider(name, position, ColliderShape::box, parent);
        entity.get<Collider>()->trigger = true;
        entity.get<Collider>()->size = Vec3{2};
        entity.add<PhysicsEar>();
        return entity;
    }

    Entity listening_box(std::string_view name, const Vec3& position) {
        const Entity entity = body(name, position);
        entity.add<PhysicsEar>();
        return entity;
    }

    static std::string heard(Entity entity) { return entity.read<PhysicsEar>()->heard; }

    Entity ground = floor();
};

TEST_F(PhysicsEventsTest, ABoxThatLandsSleepsAndWakesInPlaceHasOneBeganAndNoEnded) {
    ground.add<PhysicsEar>();
    const Entity table = game.world().create("Table");
    table.transform().set_position({0, 2, 0});
    table.add<RigidBody>()->mass = 5;
    table.add<PhysicsEar>();
    collider("Top", {0, 0.5F, 0}, ColliderShape::box, table);
    const Entity leg = collider("Leg", {0, -0.5F, 0}, ColliderShape::box, table);
    run(2);
    physics().wake(leg);
    table.get<RigidBody>()->mass = 6;
    run(2);
    EXPECT_EQ(heard(table), "began:Floor slept woke slept ");
    EXPECT_EQ(heard(ground), "began:Table ");

    const Contact& contact = ground.read<PhysicsEar>()->contacts.at(0);
    EXPECT_EQ(contact.a, table);
    EXPECT_EQ(contact.collider_a, leg);
    EXPECT_EQ(contact.collider_b, ground);
    EXPECT_TRUE(near(contact.normal_into(ground), {0, -1, 0}));
    EXPECT_NEAR(contact.impulse, 5 * std::sqrt(2 * gravity), 1);

    table.destroy();
    game.step();
    EXPECT_EQ(heard(ground), "began:Table ended:gone ");
}

TEST_F(PhysicsEventsTest, EnteringATriggerSleepingWakingAndLeavingIsOneEnterAndOneExit) {
    const Entity goal = zone("Goal", {0, 1, 0});
    const Entity box = listening_box("Box", {0, 3, 0});
    run(2);
    EXPECT_THAT(physics().visitors(goal), ElementsAre(box));
    goal.get<Collider>()->size.x = 3;
    physics().add_impulse(box, {6, 3, 0});
    run(0.5F);
    EXPECT_EQ(heard(goal), "entered:Box exited:Box ");
    EXPECT_EQ(heard(box), "entered:Goal began:Floor slept woke ended:Floor exited:Goal ");
    EXPECT_THAT(physics().visitors(goal), ElementsAre());
}

TEST_F(PhysicsEventsTest, AHandlerMayDestroyEitherSideAndTheOtherStillHearsTheExit) {
    const Entity pit = zone("Pit", {0, 5, 0});
    pit.get<PhysicsEar>()->on_meeting = [](Entity visitor) { visitor.destroy(); };
    body("Victim", {0, 5, 0});

    // Two bodies reach the coin in the same step, and only one collects it.
    const Entity coin = zone("Coin", {9, 5, 0});
    coin.get<PhysicsEar>()->on_meeting = [coin](Entity) { coin.destroy(); };
    const Entity first = listening_box("First", {8.4F, 5, 0});
    const Entity second = listening_box("Second", {9.6F, 5, 0});
    run(0.1F);
    EXPECT_EQ(heard(pit), "entered:Victim exited:gone ");
    EXPECT_EQ(heard(first), "entered:gone exited:gone ");
    EXPECT_EQ(heard(second), "");
    EXPECT_EQ(log.text(), "");
}

TEST_F(PhysicsEventsTest, ATriggerGoesWithItsBodyTakesItsLayerAndDoesNotSeeIt) {
    const Entity carrier = listening_box("Carrier", {0, 4, 0});
    const Entity feeler = zone("Feeler", {1, 0, 0}, carrier);
    const Entity pebble = body("Pebble", {1.8F, 0.5F, 0});
    run(2);
    EXPECT_EQ(heard(feeler), "entered:Pebble ");
    carrier.get<RigidBody>()->layer = 3;
    pebble.get<RigidBody>()->collision_mask = ~layer_bit(3);
    game.step();
    EXPECT_EQ(heard(feeler), "entered:Pebble exited:Pebble ");
    carrier.remove<RigidBody>();
    game.step();
    EXPECT_EQ(heard(feeler), "entered:Pebble exited:Pebble entered:Pebble ");
}

TEST_F(PhysicsEventsTest, AFastTriggerOnAShotSeesItsTargetButNotItsShooter) {
    const Entity shooter = body("Shooter", {0, 0.5F, 0});
    body("Target", {10.7F, 0.5F, 0}).get<Collider>()->size.x = 0.2F;
    const Entity shot = zone("Shot", {0, 0.5F, 0});
    shot.get<Collider>()->size = Vec3{0.05F};
    shot.add<RigidBody>()->velocity = {200, 0, 0};
    physics().ignore_collisions(shot, shooter);
    run(0.2F);
    EXPECT_EQ(heard(shot), "entered:Target exited:Target ");
}

TEST_F(PhysicsEventsTest, PairsAlternateStrictlyWhateverHandlersAndCodeDo) {
    std::mt19937 random{7};
    const auto pick = [&random](int count) {
        return static_cast<int>(random() % static_cast<unsigned>(count));
    };
    const auto somewhere = [&] { return Vec3(pick(40), 5 + pick(30), pick(40)) / 10.0F; };
    std::vector<Entity> entities;
    const auto anyone = [&] {
        return entities[static_cast<std::size_t>(pick(static_cast<int>(entities.size())))];
    };
    const auto meddle = [&](Entity entity) {
        switch (entity.has<Collider>() && entity != ground ? pick(12) : -1) {
        case 0:
            entity.destroy();
            break;
        case 1:
            entity.set_active(!entity.active());
            break;
        case 2:
            entity.set_active(false);
            static_cast<void>(physics().raycast({0, 9, 0}, {0, -1, 0}));
            entity.set_active(true);
            break;
        case 3:
            physics().teleport(entity, somewhere());
            break;
        case 4:
            entity.get<Collider>()->trigger = pick(2) == 0;
            break;
        case 5:
            entity.add<RigidBody>()->motion = static_cast<Motion>(pick(3));
            break;
        case 6:
            entity.set_parent(anyone());
            break;
        case 7:
            entity.add<HingeJoint>()->connected = anyone();
            break;
        case 8:
            entity.add<CharacterController>()->walk_velocity = somewhere() - 2.0F;
            break;
        case 9:
            entity.remove<CharacterController>();
            entity.remove<RigidBody>();
            break;
        case 10:
            physics().ignore_collisions(entity, anyone(), pick(3) > 0);
            break;
        case 11:
            game.world().create("Cape", entity).add<Cloth>();
            break;
        default:
            break;
        }
    };

    using Pair = std::tuple<bool, std::uint64_t, std::uint64_t>;
    std::set<Pair> open;
    int beginnings = 0;
    const auto begin = [&](const Pair& pair, Entity one, Entity other) {
        ++beginnings;
        EXPECT_TRUE(open.insert(pair).second);
        meddle(pick(6) == 0 ? one : Entity{});
        meddle(pick(6) == 0 ? other : Entity{});
    };
    const auto of_contact = [](const Contact& contact) {
        return Pair{false, std::min(contact.a.key(), contact.b.key()),
                    std::max(contact.a.key(), contact.b.key())};
    };
    const auto of_trigger = [](const TriggerEvent& event) {
        return Pair{true, event.trigger.key(), event.visitor.key()};
    };
    physics().subscribe(
        *ground.add<PhysicsEar>(),
        {.contact_began = [&](const Contact& contact) { begin(of_contact(contact), contact.a, contact.b); },
         .contact_ended = [&](const Contact& contact) { EXPECT_EQ(open.erase(of_contact(contact)), 1U); },
         .trigger_entered =
             [&](const TriggerEvent& event) { begin(of_trigger(event), event.trigger, event.visitor); },
         .trigger_exited = [&](const TriggerEvent& event) { EXPECT_EQ(open.erase(of_trigger(event)), 1U); }});

    for (int step = 0; step < 1000; ++step) {
        if (step % 4 == 0) {
            const auto shape = static_cast<ColliderShape>(pick(6));
            const Entity entity =
                pick(4) == 0 ? collider("Zone", somewhere(), shape) : body("Body", somewhere(), shape);
            entity.add<MeshRenderer>();
            entity.get<Collider>()->trigger = !entity.has<RigidBody>();
            entity.get<Collider>()->sees_kinematic = true;
            entities.push_back(entity);
        }
        meddle(anyone());
        game.advance(Game::step_seconds * (0.5 + pick(2)));
    }
    std::ranges::for_each(entities, &Entity::destroy);
    game.step();
    EXPECT_GT(beginnings, 500);
    EXPECT_THAT(open, ElementsAre());
    for (const Diagnostic& diagnostic : log.diagnostics) {  // For example, a joint from a body to itself.
        EXPECT_TRUE(diagnostic.severity != Severity::error ||
                    diagnostic.message.contains("HingeJoint is invalid"))
            << diagnostic.message;
    }
}

TEST_F(PhysicsEventsTest, ASubscriptionEndsWithItsOwnerOrWhenAskedAndIsSilentWhileInactive) {
    const Entity owner = game.world().create("Owner");
    int naps = 0;
    const PhysicsHandlers handlers{.slept = [&naps](Entity) { ++naps; }};
    const PhysicsSubscription first = physics().subscribe(*owner.add<PhysicsEar>(), handlers);
    physics().subscribe(*owner.get<PhysicsEar>(), handlers);
    const Entity box = body("Box", {0, 0.5F, 0});
    const auto naps_heard = [&] {
        physics().wake(box);
        run(1);
        return std::exchange(naps, 0);
    };
    EXPECT_EQ(naps_heard(), 2);
    physics().unsubscribe(first);
    EXPECT_EQ(naps_heard(), 1);
    owner.set_active(false);
    EXPECT_EQ(naps_heard(), 0);
    owner.set_active(true);
    EXPECT_EQ(naps_heard(), 1);
    owner.remove<PhysicsEar>();
    EXPECT_EQ(naps_heard(), 0);
}

TEST_F(PhysicsEventsTest, AHandlerThatThrowsDisablesOnlyItsOwnInstance) {
    const Entity faulty = listening_box("Faulty", {0, 1, 0});
    faulty.get<PhysicsEar>()->on_meeting = [](Entity) { throw std::runtime_error{"ouch"}; };
    const Entity subscriber = game.world().create("Subscriber");
    physics().subscribe(*subscriber.add<PhysicsEar>(),
                        {.slept = [](Entity) { throw std::runtime_error{"hush"}; }});
    const Entity sound = listening_box("Sound", {3, 1, 0});
    run(2);
    EXPECT_EQ(heard(faulty), "began:Floor ");
    EXPECT_EQ(heard(sound), "began:Floor slept ");
    EXPECT_EQ(log.errors(), 2U);
    EXPECT_THAT(log.text(), AllOf(HasSubstr("on_contact_began"), HasSubstr("ouch"), HasSubstr("hush")));
}

TEST(PhysicsEventLimits, WhatExceedsMaxEventsIsCountedReportedAndNeverEnds) {
    TestGame test{with_physics({.max_events = 3})};
    const Entity ground = test.floor();
    ground.add<PhysicsEar>();
    const Entity boxes = test.game.world().create("Boxes");
    for (int index = 0; index < 8; ++index) {
        test.body("B", {2 * index, 1, 0}, ColliderShape::box, boxes);
    }
    test.run(1);
    boxes.destroy();
    test.game.step();
    EXPECT_EQ(ground.read<PhysicsEar>()->heard, "began:B began:B began:B ended:gone ended:gone ended:gone ");
    EXPECT_EQ(test.physics().dropped_events(), 5U);
    EXPECT_THAT(test.log.text(), AllOf(HasSubstr("5 physics events"), HasSubstr("max_events")));
}

TEST(PhysicsEventLimits, PersistedContactsComeOnlyIfTheSettingsAsk) {
    TestGame test{with_physics({.persisted_contacts = true})};
    test.floor().add<PhysicsEar>();
    const Entity box = test.body("Box", {0, 0.5F, 0});
    box.add<PhysicsEar>();
    test.game.step();
    test.game.step();
    EXPECT_EQ(box.read<PhysicsEar>()->heard, "persisted:Floor persisted:Floor ");
}

TEST(PhysicsReload, BodiesContactsAndJointsGoOnExactlyAsIfThereHadBeenNone) {
    const auto play = [](bool reloads) {
        TestGame test;
        LiveWorld& world = test.game.world();
        test.floor().add<ImpactCounter>();
        const Entity door = test.body("Door", {0, 3, 0});
        door.add<HingeJoint>()->anchor = {2, 0, 0};
        door.get<HingeJoint>()->axis = {0, 0, 1};
        const Entity line = world.create("Line");
        line.transform().set_position({0, 5, 5});
        line.add<Rope>()->end = {2, 0, 0};
        for (int index = 0; index < 6; ++index) {
            test.body("Box", {9, 1 + (1.5F * static_cast<float>(index)), 0}).add<PhysicsEar>();
        }
        test.run(0.6F);
        if (reloads) {  // Reload via code without the test's types, so that each instance is recreated.
            auto without = std::make_shared<Registry>();
            EXPECT_TRUE(without
                            ->add(*must(load_module(os::engine_folder() /
                                                    "lib/tenon/packages/jolt/libtenon_jolt.so")))
                            .empty());
            world.set_registry(without);
            world.set_registry(jolt_registry());
        }
        test.run(1);
        std::vector<Vec3> state = line.read<Rope>()->points();
        for (EntityRecord* record : world.graph().all_records()) {
            state.push_back(record->world_position());
            state.push_back(test.physics().velocity(record->handle()));
        }
        return std::pair{state, world.find("Floor").read<ImpactCounter>()->impacts};
    };
    const auto undisturbed = play(false);
    EXPECT_GE(undisturbed.second, 6);
    EXPECT_TRUE(play(true) == undisturbed);
}

}  // namespace
}  // namespace tenon::testing
