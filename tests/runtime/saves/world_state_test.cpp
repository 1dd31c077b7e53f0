// What a saved game holds. Each test continues from the save in a new game.
#include "support/models/rigged_files.hpp"
#include "support/project_game.hpp"
#include "support/test_game.hpp"
#include "support/values.hpp"

#include <tenon/tenon.hpp>
#include <tenon/text.hpp>

#include <gmock/gmock.h>
#include <sndfile.h>

namespace tenon::testing {
namespace {

using ::testing::ElementsAre;

struct SavedGuard : ComponentPlugin {
    float alertness = 0;
    EntityRef target;
    std::map<std::string, int> ammo;
    TENON_ATTRIBUTES(alertness, target, ammo)

    int steps = 0;
    float glow = 0;
    std::vector<Entity> seen;
    Subscription fade{};
    TENON_STATE(steps, glow, seen, fade)

    std::vector<std::string> calls;

    static void describe(Description<SavedGuard>& type) { type.function("hear", &SavedGuard::hear); }
    void hear(const std::string& sound, EntityRef source) {
        calls.push_back(concat(sound, " from ", source->name()));
    }
    void note(std::string_view callback) {
        calls.push_back(concat(callback, reloading() ? " reloading" : "", restoring() ? " restoring" : ""));
    }
    void on_attach() override { note("attach"); }
    void on_start() override { note("start"); }
    void on_trigger_entered(const TriggerEvent& /*event*/) override { calls.emplace_back("entered"); }
    void on_trigger_exited(const TriggerEvent& /*event*/) override { calls.emplace_back("exited"); }
    Task patrol() { co_await wait(100); }
};
TENON_COMPONENT(SavedGuard, "Tests/Saved Guard");

struct SavedFerry : ComponentPlugin {
    Subscription trip{};
    void on_start() override {
        trip = start(tween_position(entity(), {4, 0, 0}, 1, Ease::in_out_sine)
                         .relative()
                         .then_wait(0.25F)
                         .ping_pong()
                         .in_fixed_steps());
    }
};
TENON_COMPONENT(SavedFerry, "Tests/Saved Ferry");

struct SavedWorlds : ::testing::Test, ProjectGame {
    SavedWorlds() {
        write_scene(R"("1": {"name": "Guard", "order": "a", "components": {"SavedGuard": {}}},
            "2": {"name": "Crate", "order": "b", "position": [0, 0.5, 0], "components": {"MeshRenderer": {}, "Collider": {}}},
            "3": {"name": "Lid", "parent": "2", "components": {"Light": {}}},
            "4": {"name": "Floor", "order": "c", "position": [0, -0.5, 0], "components": {"Collider": {"size": [100, 1, 100]}}})");
        folder.write("cart.prefab", R"({"tenon": 1, "id": "c", "entities": {
            "root": {"name": "Cart", "components": {"SavedGuard": {"target": {"$entity": "5"}}}},
            "5": {"name": "Wheel", "parent": "root", "order": "a"}, "6": {"name": "Seat", "parent": "root", "order": "b"}}})");
        start();
    }

    ~SavedWorlds() override { EXPECT_EQ(log.text(), ""); }

    [[nodiscard]] SavedGuard& guard(std::string_view name = "Guard") const {
        return *(*this)[name].get<SavedGuard>();
    }
    [[nodiscard]] Physics& physics() const { return *world().service<Physics>(); }

    Entity add_body(std::string_view name, const Vec3& position) const {
        const Entity entity = world().create(name);
        entity.transform().set_position(position);
        entity.add<Collider>();
        entity.add<RigidBody>();
        return entity;
    }

    /// Expects that a new game from a save has the same dump, and saves the same again.
    void expect_round_trip() {
        const std::string before = dump();
        const Value saved = save();
        start_from();
        EXPECT_EQ(dump(), before);
        EXPECT_EQ(to_json(save()), to_json(saved));
    }

    /// Returns the dump after that many frames, first without a save and a load, and then with them.
    std::pair<std::string, std::string> dumps_after(int frames) {
        save();
        run(frames);
        std::string uninterrupted = dump();
        start_from();
        run(frames);
        return {std::move(uninterrupted), dump()};
    }
};

TEST_F(SavedWorlds, AnUntouchedSceneStoresNoEntities) {
    run(5);
    EXPECT_EQ(save()["scenes"].items().front(),
              json(R"({"file": {"$asset": "main.scene"}, "started": {"SavedGuard": ["0000000000000001"]}})"));
}

TEST_F(SavedWorlds, EveryChangeToTheHierarchyComesBack) {
    const Entity cart = world().spawn({.path = "cart.prefab"});
    cart.find("Seat").destroy();
    cart.find("Wheel").set_parent((*this)["Crate"]);
    (*this)["Lid"].set_parent(cart);
    (*this)["Lid"].remove<Light>();
    (*this)["Guard"].set_parent({});
    (*this)["Floor"].set_name("Ground");
    (*this)["Crate"].get<MeshRenderer>()->set_enabled(false);
    (*this)["Crate"].transform().rotate({10, 20, 30});
    (*this)["Crate"].add<Light>()->intensity = 7;
    world().instantiate("Rope", "Line", cart).set_active(false);
    world().create("Doomed").destroy_after(0.5F);
    run(10);
    expect_round_trip();
    EXPECT_EQ((*this)["Wheel"].prefab().path, "cart.prefab");
    EXPECT_EQ(guard("Cart").target, (*this)["Wheel"]);
    run(19);
    EXPECT_TRUE((*this)["Doomed"]);
    run(1);
    EXPECT_FALSE((*this)["Doomed"]);
}

TEST_F(SavedWorlds, AttributesStateAndReferencesComeBackAcrossScenes) {
    write_scene(R"("1": {"name": "Tower"})", "annex.scene");
    start();
    const Entity tower = world().load_scene({.path = "annex.scene"}).find("Tower");
    guard().alertness = 0.1F;
    guard().ammo = {{"$bolts", 3}};
    guard().target = tower;
    guard().steps = 12;
    guard().seen = {(*this)["Crate"], tower, world().create("Ghost")};
    expect_round_trip();
    EXPECT_EQ(guard().target, (*this)["Tower"]);
    EXPECT_EQ(guard().steps, 12);
    EXPECT_THAT(guard().seen, ElementsAre((*this)["Crate"], (*this)["Tower"], (*this)["Ghost"]));
}

TEST_F(SavedWorlds, OnlyAnInstanceThatHadStartedIsRestoring) {
    world().spawn({.path = "cart.prefab"}, [](Entity root) { root.set_active(false); });
    world().spawn({.path = "cart.prefab"}).set_name("Parked");
    (*this)["Parked"].set_active(false);
    save_and_restart();
    EXPECT_THAT(guard().calls, ElementsAre("attach reloading restoring", "start reloading restoring"));
    EXPECT_FALSE(guard().restoring());
    save_and_restart();
    (*this)["Cart"].set_active(true);
    EXPECT_THAT(guard("Cart").calls, ElementsAre("attach", "start"));
    (*this)["Parked"].set_active(true);
    EXPECT_THAT(guard("Parked").calls,
                ElementsAre("attach reloading restoring", "start reloading restoring"));
}

TEST_F(SavedWorlds, TimeRandomNumbersAndNewIdsContinue) {
    run(30);
    world().set_time_scale(0.5F);
    world().set_paused(true);
    world().set_fixed_step_seconds(0.01);
    static_cast<void>(world().random().value());
    world().create("First");
    const auto observe = [this] {
        return std::tuple{world().time(),           world().real_time(),        world().frame(),
                          world().time_scale(),     world().paused(),           world().fixed_step_seconds(),
                          world().random().value(), world().create("Next").id()};
    };
    save();
    const auto uninterrupted = observe();
    settings.seed = 77;
    start_from();
    EXPECT_EQ(observe(), uninterrupted);
}

TEST_F(SavedWorlds, APersistentEntityOutlivesItsLevel) {
    for (const char* name : {"main.scene", "two.scene"}) {
        write_scene(concat(R"("1": {"name": "Keeper", "components": {"Persistent": {}, "SavedGuard": {}}},
            "2": {"name": "Bag", "parent": "1"},
            "3": {"name": "Only in )",
                           name, R"(", "components": {"SavedGuard": {"target": {"$entity": "2"}}}})"),
                    name);
    }
    start();
    guard("Keeper").steps = 4;
    world().levels().load({.path = "two.scene"});
    save("while loading");
    run(2);
    expect_round_trip();
    EXPECT_EQ(world().levels().current().path, "two.scene");
    EXPECT_EQ(guard("Keeper").steps, 4);
    EXPECT_EQ(guard("Only in two.scene").target, (*this)["Bag"]);

    start_from("while loading");
    EXPECT_EQ(world().levels().current().path, "main.scene");
    run(1);
    EXPECT_EQ(world().levels().current().path, "two.scene");
}

TEST_F(SavedWorlds, AMarkedEntityStartsAfreshOrIsGone) {
    write_scene(R"("1": {"name": "Guard", "components": {"SavedGuard": {}}},
        "2": {"name": "Menu", "components": {"NotSaved": {}}}, "3": {"name": "Item", "parent": "2", "components": {"SavedGuard": {}}},
        "4": {"name": "Intro", "components": {"NotSaved": {}}})");
    start();
    const Entity spark = world().create("Spark");
    Reflection::add(spark, *Reflection::key_of(world(), "NotSaved"), "NotSaved");
    guard().seen = {spark, (*this)["Item"]};
    guard("Item").steps = 3;
    (*this)["Intro"].destroy();
    const Value saved = save();
    start_from();
    EXPECT_FALSE((*this)["Spark"]);
    EXPECT_TRUE((*this)["Intro"]);
    EXPECT_EQ(guard("Item").steps, 0);
    EXPECT_THAT(guard("Item").calls, ElementsAre("attach", "start"));
    EXPECT_THAT(guard().seen, ElementsAre(Entity{}, (*this)["Item"]));
    EXPECT_EQ(save(), saved);
}

TEST_F(SavedWorlds, NamedTimersKeepTheirTimeAndArguments) {
    guard().start_timer("alarm", 0.5F, {.call = "hear", .repeats = true}, std::string{"bell"},
                        EntityRef{(*this)["Crate"]});
    run(20);
    expect_round_trip();
    guard().calls.clear();
    run(9);
    EXPECT_THAT(guard().calls, ElementsAre());
    run(31);
    EXPECT_THAT(guard().calls, ElementsAre("bell from Crate", "bell from Crate"));
}

TEST_F(SavedWorlds, TweensContinueWhereTheyWere) {
    SavedGuard& first = guard();
    first.start(tween(first.alertness, 5, 0.2F)
                    .then(tween(first.glow, 8, 1, Ease::out_cubic))
                    .with(tween((*this)["Lid"], "scale.y", 3, 2)));
    first.fade = first.start(tween(*(*this)["Lid"].get<Light>(), "color.r", 0, 0.3F).ping_pong());
    first.start(tween_rotation((*this)["Guard"], from_euler_angles({0, 90, 0}), 1).delay(0.6F));
    run(30);
    first.alertness = 1;  // The change that has ended must not write its value again.
    expect_round_trip();
    const auto [uninterrupted, continued] = dumps_after(20);
    EXPECT_EQ(continued, uninterrupted);
    EXPECT_GT(guard().glow, 7);
    EXPECT_TRUE(guard().is_running(guard().fade));
}

TEST_F(SavedWorlds, ALoopThatOnStartRepeatsDoesNotDrift) {
    const Entity ferry = add_body("Ferry", {10, 5, 0});
    ferry.get<RigidBody>()->motion = Motion::kinematic;
    ferry.add<SavedFerry>();
    run(400);
    expect_round_trip();
    const SavedFerry& restored = *(*this)["Ferry"].get<SavedFerry>();
    EXPECT_TRUE(restored.is_running(restored.trip));
    run(50);
    EXPECT_TRUE(near(position_of((*this)["Ferry"]), {10, 5, 0}, 1e-4F));
}

TEST_F(SavedWorlds, AStockDoorFinishesOpeningAndADelayedTriggerStillFires) {
    write_scene(R"("1": {"name": "Door", "components": {"TweenMover": {"seconds": 1, "offset": [0, 2, 0]}}},
        "2": {"name": "Zone", "components": {"Collider": {"trigger": true, "size": [9, 99, 9]}, "TriggerZone": {"delay": 0.5,
              "on_enter": [{"entity": {"$entity": "1"}, "call": "TweenMover.Open"}]}}})");
    start();
    add_body("Visitor", {0, 0, 0});
    run(10);
    expect_round_trip();
    run(40);
    EXPECT_THAT(height_of((*this)["Door"]), ::testing::AllOf(::testing::Gt(0), ::testing::Lt(1)));
    expect_round_trip();
    run(15);
    EXPECT_LT(height_of((*this)["Door"]), 1.8F);
    run(45);
    EXPECT_EQ(height_of((*this)["Door"]), 2);
}

TEST_F(SavedWorlds, ASaveNamesWhatItCannotHoldOnceAndOnlyDuringDevelopment) {
    const auto start_work = [this] {
        guard().start(guard().patrol());
        guard().after(5, [] {});
        guard().start(tween_with(0.0F, 1.0F, 5, [](float /*value*/) {}));
    };
    start_work();
    save();
    EXPECT_THAT(messages(),
                ::testing::ContainsRegex(
                    "SavedGuard: the task that waits at .*world_state_test.cpp:[0-9]+ is not saved.*"
                    "a timer from after.. is not saved.*a tween is not saved"));
    save();
    EXPECT_EQ(messages(), "");
    settings.is_exported = true;
    start();
    start_work();
    save();
}

TEST_F(SavedWorlds, BodiesAndCharactersKeepFlying) {
    physics().set_gravity({0, -3, 0});
    physics().set_velocity(add_body("Ball", {20, 20, 0}), {2, 5, 0});
    const Entity hero = world().create("Hero");
    hero.transform().set_position({-20, 1, 0});
    hero.add<CharacterController>()->jump(6);
    run(20);
    expect_round_trip();
    const auto [uninterrupted, continued] = dumps_after(20);
    EXPECT_EQ(continued, uninterrupted);
}

TEST_F(SavedWorlds, ASaveBetweenStepsHasTheExactPoseAndDoesNotDisturbTheDrawnOne) {
    const Entity ball = add_body("Ball", {20, 20, 0});
    run(30);
    const Vec3 exact = position_of(ball);
    game->advance(0.001);
    const Vec3 drawn = position_of(ball);
    ASSERT_NE(drawn, exact);
    save();
    EXPECT_EQ(position_of(ball), drawn);
    start_from();
    EXPECT_EQ(position_of((*this)["Ball"]), exact);
}

TEST_F(SavedWorlds, AHingeKeepsItsZeroAndALostJointStaysLoose) {
    auto* hinge = add_body("Door", {20, 5, 0}).add<HingeJoint>();
    hinge->motor = JointMotor::speed;
    const Entity hook = add_body("Hook", {-20, 9, 0});
    add_body("Lamp", {-20, 7, 0}).add<FixedJoint>()->connected = hook;
    run(30);
    hook.destroy();
    run(1);
    const float angle = hinge->angle();
    ASSERT_GT(angle, 30);
    save_and_restart();
    run(1);
    EXPECT_NEAR((*this)["Door"].get<HingeJoint>()->angle(), angle + 1.5F, 0.5F);
    run(120);
    EXPECT_LT(height_of((*this)["Lamp"]), 1);
}

TEST_F(SavedWorlds, ATriggerDoesNotFireAgainForABodyThatWasInside) {
    (*this)["Guard"].transform().set_position({20, 0.5F, 0});
    (*this)["Guard"].add<Collider>()->trigger = true;
    physics().ignore_collisions(add_body("Visitor", {20, 0.5F, 0}), (*this)["Crate"]);
    run(5);
    ASSERT_THAT(guard().calls, ::testing::Contains("entered"));
    expect_round_trip();
    guard().calls.clear();
    run(5);
    EXPECT_THAT(guard().calls, ElementsAre());
    start_from();
    guard().calls.clear();
    physics().teleport((*this)["Visitor"], {0, 0.5F, 0});
    run(30);
    EXPECT_THAT(guard().calls, ElementsAre("exited"));
    EXPECT_TRUE(near(position_of((*this)["Visitor"]), {0, 0.5F, 0}, 0.03F));
}

TEST_F(SavedWorlds, ClothKeepsItsShape) {
    const Entity pole = world().create("Pole");
    pole.transform().set_position({20, 9, 0});
    auto* cloth = world().instantiate<Cloth>("Sheet", pole);
    cloth->pins = ClothPins::front_edge;
    run(60);
    const std::vector<Vec3> points = cloth->points();
    ASSERT_LT(points.back().y, 8.5F);
    expect_round_trip();
    EXPECT_EQ((*this)["Sheet"].get<Cloth>()->points(), points);
}

TEST_F(SavedWorlds, AnAnimationContinuesItsFadeAndKeepsItsRestPose) {
    write_gltf_strip(folder, "strip");
    start();
    const Entity model = world().spawn({.path = "strip.gltf"});
    const std::string name = model.name();
    model.get<Animator>()->play("slide");
    run(40);
    model.get<Animator>()->play("bend", {.fade = 1});
    run(10);
    expect_round_trip();
    const auto [uninterrupted, continued] = dumps_after(20);
    EXPECT_EQ(continued, uninterrupted);
    (*this)[name].get<Animator>()->stop();
    run(1);
    EXPECT_EQ((*this)["lower"].transform().position(), Vec3{0});
}

TEST_F(SavedWorlds, MusicContinuesAndAFinishedSoundDoesNotPlayAgain) {
    SF_INFO info{.samplerate = 8000, .channels = 1, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    SNDFILE* file = sf_open((folder / "second.wav").c_str(), SFM_WRITE, &info);
    sf_write_float(file, std::vector<float>(8000).data(), 8000);
    sf_close(file);
    write_scene(
        R"("1": {"name": "Music", "components": {"AudioSource": {"sound": {"$asset": "second.wav"}, "loop": true}}},
        "2": {"name": "Bang", "components": {"AudioSource": {"sound": {"$asset": "second.wav"}}}})");
    start();
    run(90);
    expect_round_trip();
    run(6);
    EXPECT_NEAR((*this)["Music"].get<AudioSource>()->time(), 0.6F, 1e-3F);
    EXPECT_FALSE((*this)["Bang"].get<AudioSource>()->playing());

    world().audio().set_volume("music", 0.25F);
    world().saves().load("slot");
    run(1);
    EXPECT_EQ(world().audio().volume("music"), 0.25F);
    EXPECT_NEAR((*this)["Music"].get<AudioSource>()->time(), 0.5F, 1e-3F);
}

}  // namespace
}  // namespace tenon::testing
