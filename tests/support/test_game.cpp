#include "support/test_game.hpp"

#include "authoring/settings/physics_settings.hpp"
#include "base/os/machine.hpp"
#include "project/code/loading.hpp"
#include "world/loading/scene_loading.hpp"

#include <cmath>

namespace tenon::testing {

GameSettings with_physics(const PhysicsSettings& physics) {
    return {.systems = make_object({{"tenon.physics", encode_physics_settings(physics)}})};
}

std::shared_ptr<Registry> jolt_registry() {
    const Module* jolt = must(load_module(os::engine_folder() / "lib/tenon/packages/jolt/libtenon_jolt.so"));
    auto registry = std::make_shared<Registry>();
    EXPECT_TRUE(registry->add(*jolt).empty());
    EXPECT_TRUE(registry->add({.registrations = Registration::latest}).empty());
    return registry;
}

TestGame::TestGame(const GameSettings& settings, std::shared_ptr<const Registry> registry)
    : game(std::move(registry), assets, models, log, settings) {
    game.start();
    must(load_scene_file(game.world(), folder.write("test.scene", scene_text(""))));
}

Entity TestGame::collider(std::string_view name, const Vec3& position, ColliderShape shape, Entity parent) {
    const Entity entity = game.world().create(name, parent);
    entity.transform().set_position(position);
    entity.add<Collider>()->shape = shape;
    return entity;
}

Entity TestGame::body(std::string_view name, const Vec3& position, ColliderShape shape, Entity parent) {
    const Entity entity = collider(name, position, shape, parent);
    entity.add<RigidBody>();
    return entity;
}

Entity TestGame::floor() {
    const Entity entity = collider("Floor", {0, -0.5F, 0});
    entity.get<Collider>()->size = {100, 1, 100};
    return entity;
}

void TestGame::run(float seconds) {
    for (long steps = std::lround(seconds / step_seconds); steps > 0; --steps) {
        game.step();
    }
}

::testing::AssertionResult near(const Vec3& actual, const Vec3& expected, float tolerance) {
    if (glm::distance(actual, expected) <= tolerance) {
        return ::testing::AssertionSuccess();
    }
    return ::testing::AssertionFailure()
           << "(" << actual.x << ", " << actual.y << ", " << actual.z << ") is not near (" << expected.x
           << ", " << expected.y << ", " << expected.z << ")";
}

}  // namespace tenon::testing
