// A game in a scratch project, simulated by the real Jolt package.
#pragma once

#include "assets/models/model_cache.hpp"
#include "runtime/game.hpp"
#include "support/test_world.hpp"

#include <tenon/tenon.hpp>

#include <gtest/gtest.h>

namespace tenon::testing {

/// Returns a registry like test_registry(), with the Jolt package loaded.
std::shared_ptr<Registry> jolt_registry();

/// Returns game settings with those physics settings. They are not validated, so they may be outside the
/// ranges that a project allows.
GameSettings with_physics(const PhysicsSettings& physics);

struct TestGame {
    /// Creates a started game with one empty scene.
    explicit TestGame(const GameSettings& settings = {},
                      std::shared_ptr<const Registry> registry = jolt_registry());

    /// Creates an entity with a collider of the default size.
    Entity collider(std::string_view name, const Vec3& position, ColliderShape shape = ColliderShape::box,
                    Entity parent = {});

    /// Creates an entity like collider(), with a dynamic body of 1 kg.
    Entity body(std::string_view name, const Vec3& position, ColliderShape shape = ColliderShape::box,
                Entity parent = {});

    /// Creates a static floor that is 100 m across, with its top at y = 0.
    Entity floor();

    /// Runs the game for that long, with one fixed step per frame.
    void run(float seconds);

    [[nodiscard]] Physics& physics() const { return *game.world().service<Physics>(); }

    Scratch folder;
    RecordingLog log;
    AssetLibrary assets{folder.path()};
    ModelCache models{assets, log};
    Game game;
};

inline constexpr float gravity = 9.81F;
inline constexpr auto step_seconds = static_cast<float>(Game::step_seconds);

inline Vec3 position_of(Entity entity) {
    return entity.transform().world_position();
}

inline float height_of(Entity entity) {
    return position_of(entity).y;
}

/// Succeeds if the two points are within that distance. Use it with EXPECT_TRUE.
::testing::AssertionResult near(const Vec3& actual, const Vec3& expected, float tolerance = 0.01F);

}  // namespace tenon::testing
