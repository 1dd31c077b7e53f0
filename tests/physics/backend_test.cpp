// Tests the engine's side of the backend interface, using a fake backend that only records calls.
#include "physics/backend_registry.hpp"
#include "support/test_game.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::vector<std::string> calls;

/// All bodies in this backend are asleep.
class NoteTaker final : public PhysicsBackend {
public:
    BackendResult<> add_body(BodyId /*body*/, const BodyDefinition& /*definition*/,
                             const BodyPose& /*pose*/) override {
        calls.emplace_back("add");
        return {};
    }

    BackendResult<> change_body(BodyId /*body*/, const BodyDefinition& /*definition*/) override {
        calls.emplace_back("change");
        return {};
    }

    void remove_body(BodyId /*body*/) override { calls.emplace_back("remove"); }
    void teleport(BodyId /*body*/, const BodyPose& /*pose*/) override { calls.emplace_back("teleport"); }
    void move_kinematic(BodyId /*body*/, const BodyPose& /*target*/, float /*seconds*/) override {
        calls.emplace_back("move");
    }
    [[nodiscard]] BodyVelocity velocity(BodyId /*body*/) const override { return {}; }
    void set_velocity(BodyId /*body*/, const BodyVelocity& /*velocity*/) override {
        calls.emplace_back("velocity");
    }
    void add_force(BodyId /*body*/, const Push& /*force*/) override { calls.emplace_back("force"); }
    void add_impulse(BodyId /*body*/, const Push& /*impulse*/) override { calls.emplace_back("impulse"); }
    [[nodiscard]] bool is_asleep(BodyId /*body*/) const override { return true; }
    void wake(BodyId /*body*/) override { calls.emplace_back("wake"); }
    void ignore_collisions(BodyId /*one*/, BodyId /*other*/, bool ignore) override {
        calls.emplace_back(ignore ? "ignore" : "heed");
    }
    void set_gravity(const Vec3& /*gravity*/) override { calls.emplace_back("gravity"); }
    void set_layer_matrix(const LayerMatrix& /*matrix*/) override { calls.emplace_back("matrix"); }
    void step(float /*seconds*/, StepReport& /*report*/) override {}
};

using Made = BackendResult<std::unique_ptr<PhysicsBackend>>;

constexpr PhysicsBackendPlugin note_taker{
    .id = "test.notes",
    .name = "Notes",
    .version = "1.0.0",
    .create = [](const PhysicsSettings& /*settings*/) -> Made { return std::make_unique<NoteTaker>(); }};

constexpr PhysicsBackendPlugin unwilling{
    .id = "test.unwilling",
    .name = "Unwilling",
    .version = "1.0.0",
    .create = [](const PhysicsSettings& /*settings*/) -> Made { return std::unexpected{"no licence"}; }};

constexpr PhysicsBackendPlugin careless{.api_version = 0, .id = "Physics", .version = "1.0"};

/// TENON_PHYSICS_BACKEND would register the backend for every test in this program, so this function builds a
/// separate registration list that has only this backend.
template <const PhysicsBackendPlugin& Backend>
std::shared_ptr<const Registry> registry_with_backend() {
    Registration only = *Registration::latest;
    only.run = [](Registrar& registrar) {
        registrar.add_extension(type_key<PhysicsBackendPlugin>, &Backend);
    };
    only.previous = nullptr;
    auto registry = std::make_shared<Registry>();
    EXPECT_TRUE(registry->add({.registrations = &only}).empty());
    return registry;
}

std::vector<std::string> calls_in_a_step(TestGame& test) {
    calls.clear();
    test.game.step();
    return calls;
}

TEST(Backend, HearsOnlyOfWhatChanged) {
    TestGame test{{}, registry_with_backend<note_taker>()};
    const Entity ground = test.floor();
    const Entity box = test.body("Box", {0, 1, 0});
    const Entity handle = test.collider("Handle", {0, 1, 0}, ColliderShape::box, box);
    EXPECT_THAT(calls_in_a_step(test), ElementsAre("add", "add"));
    EXPECT_THAT(calls_in_a_step(test), ElementsAre());

    box.get<RigidBody>()->mass = 1;
    ground.transform().translate(Vec3{0});
    EXPECT_THAT(calls_in_a_step(test), ElementsAre());

    box.transform().rotate({10, 20, 30});
    EXPECT_THAT(calls_in_a_step(test), ElementsAre("teleport"));

    handle.get<Collider>()->friction = 1;
    EXPECT_THAT(calls_in_a_step(test), ElementsAre("change"));

    box.destroy();
    EXPECT_THAT(calls_in_a_step(test), ElementsAre("remove"));
}

TEST(Backend, NeverHearsOfABodyThatIsGoneBeforeTheStep) {
    TestGame test{{}, registry_with_backend<note_taker>()};
    test.body("Box", {0, 1, 0}).destroy();
    EXPECT_THAT(calls_in_a_step(test), ElementsAre());
}

TEST(Backend, HavingNoneIsOneWarningAndOnlyIfThereAreBodies) {
    TestGame test{{}, std::make_shared<Registry>()};
    test.run(0.1F);
    EXPECT_EQ(test.log.text(), "");

    test.floor();
    const Entity box = test.body("Box", {0, 5, 0});
    test.physics().add_impulse(box, {0, 1, 0});
    test.run(0.1F);
    EXPECT_EQ(height_of(box), 5);
    EXPECT_EQ(test.log.warnings(), 1U);
    EXPECT_EQ(test.log.errors(), 0U);
    EXPECT_THAT(test.log.text(), HasSubstr("tenon.jolt"));
}

TEST(Backend, OneThatCannotStartSaysWhy) {
    TestGame test{{}, registry_with_backend<unwilling>()};
    test.floor();
    test.run(0.1F);
    EXPECT_THAT(test.log.text(), HasSubstr("'test.unwilling' cannot start: no licence"));
    EXPECT_EQ(test.log.diagnostics.size(), 1U);
}

TEST(Backend, AManifestIsRefusedWithAllItsViolations) {
    EXPECT_THAT(violations_of(note_taker), ElementsAre());
    EXPECT_THAT(violations_of(careless),
                ElementsAre(HasSubstr("API version"), HasSubstr("namespaced"), HasSubstr("name"),
                            HasSubstr("three numbers"), HasSubstr("create")));
    TestGame test{{}, registry_with_backend<careless>()};
    test.game.step();
    EXPECT_THAT(test.log.text(), AllOf(HasSubstr("'Physics' is invalid"), HasSubstr("three numbers")));
}

TEST(Backend, TheRegistryInstallsReplacesAndUninstallsUntilTheFirstStep) {
    TestGame test;
    PhysicsBackendRegistry& registry = *test.game.world().service<PhysicsBackendRegistry>();
    const PhysicsBackendPlugin* jolt = registry.active();
    const Entity box = test.body("Box", {0, 5, 0});
    test.physics().set_environment_boxes(std::array{EnvironmentBox{.size = {20, 1, 20}}});
    test.physics().add_impulse(box, {1, 0, 0});  // By now Jolt has both.

    calls.clear();
    static constexpr PhysicsBackendPlugin successor{
        .id = note_taker.id, .name = "More notes", .version = "2.0.0", .create = note_taker.create};
    ASSERT_TRUE(registry.install(note_taker));
    ASSERT_TRUE(registry.install(successor));
    EXPECT_THAT(registry.install(careless).error(), HasSubstr("API version"));
    EXPECT_EQ(registry.active(), &successor);
    EXPECT_THAT(calls, ElementsAre("add", "remove", "add"));

    ASSERT_TRUE(registry.uninstall("test.notes"));
    EXPECT_THAT(registry.uninstall("test.notes").error(), HasSubstr("not installed"));
    EXPECT_EQ(registry.active(), jolt);
    EXPECT_FALSE(registry.locked());
    test.run(2);
    EXPECT_NEAR(height_of(box), 1, 0.01F);
    EXPECT_GT(position_of(box).x, 0.8F);

    EXPECT_TRUE(registry.locked());
    EXPECT_THAT(registry.install(note_taker).error(), HasSubstr("first step"));
    EXPECT_THAT(registry.uninstall("tenon.jolt").error(), HasSubstr("first step"));
    EXPECT_EQ(test.log.text(), "");
}

TEST(Backend, WhatItDoesNotDeclareIsLeftOutWithAWarning) {
    TestGame test{{}, registry_with_backend<note_taker>()};
    LiveWorld& world = test.game.world();
    test.collider("Zone", {0, 0, 0}).get<Collider>()->trigger = true;
    test.collider("Rock", {0, 0, 0}, ColliderShape::mesh).add<MeshRenderer>();
    test.body("Door", {0, 0, 0}).add<HingeJoint>();
    world.create("Hero").add<CharacterController>();
    world.create("Line").add<Rope>();
    EXPECT_THAT(calls_in_a_step(test), ElementsAre("add", "add"));
    EXPECT_THAT(test.physics().overlap(QueryShape::sphere(1), {0, 0, 0}), ElementsAre());
    for (const char* missing :
         {"triggers", "hulls or meshes", "joints", "characters", "soft bodies", "shape queries"}) {
        EXPECT_THAT(test.log.text(), HasSubstr(concat("'test.notes' does not support ", missing)));
    }
    EXPECT_EQ(test.physics().raycast({0, 0, 5}, {0, 0, -1}).value().entity.name(), "Rock");
}

TEST(Backend, EnvironmentBoxesThatAreSentAgainAreNoNews) {
    TestGame test{{}, registry_with_backend<note_taker>()};
    std::vector<EnvironmentBox> boxes{
        {.position = {0, 0, 0}}, {.position = {5, 0, 0}}, {.position = {5, 0, 0}}};
    test.physics().set_environment_boxes(boxes);
    calls.clear();
    std::ranges::reverse(boxes);
    test.physics().set_environment_boxes(boxes);
    EXPECT_THAT(calls, ElementsAre());
    boxes.front().size.y = 2;
    test.physics().set_environment_boxes(boxes);
    EXPECT_THAT(calls, ElementsAre("remove", "add"));
}

}  // namespace
}  // namespace tenon::testing
