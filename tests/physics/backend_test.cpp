// The engine's side of the backend interface, seen from a backend that only takes notes.
#include "physics/backend_choice.hpp"
#include "support/test_game.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::vector<std::string> calls;

/// Every body that it holds sleeps.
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

/// TENON_PHYSICS_BACKEND would give the backend to every test in this program, so this makes a list of one.
template <const PhysicsBackendPlugin& Backend>
std::shared_ptr<const Registry> registry_with() {
    Registration only = *Registration::latest;
    only.run = [](Registrar& registrar) { registrar.add_physics_backend(Backend); };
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
    TestGame test{{}, registry_with<note_taker>()};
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
    TestGame test{{}, registry_with<note_taker>()};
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
    EXPECT_THAT(error_of(make_backend(*registry_with<unwilling>(), {})),
                HasSubstr("'test.unwilling' cannot start: no licence"));
}

TEST(Backend, AManifestIsRefusedWithAllItsViolations) {
    EXPECT_THAT(violations_of(note_taker), ElementsAre());
    EXPECT_THAT(violations_of(careless),
                ElementsAre(HasSubstr("API version"), HasSubstr("namespaced"), HasSubstr("name"),
                            HasSubstr("three numbers"), HasSubstr("create")));
    EXPECT_THAT(error_of(make_backend(*registry_with<careless>(), {})), HasSubstr("'Physics' is refused"));
}

}  // namespace
}  // namespace tenon::testing
