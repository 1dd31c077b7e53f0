// A game in a scratch project, simulated by the real Jolt package.
#pragma once

#include "assets/models/model_cache.hpp"
#include "runtime/game.hpp"
#include "support/test_world.hpp"

#include <tenon/tenon.hpp>

#include <gtest/gtest.h>

namespace tenon::testing {

/// As test_registry(), with the Jolt package loaded.
std::shared_ptr<Registry> jolt_registry();

/// They are not checked, so they may lie outside the ranges that a project must keep to.
GameSettings with_physics(const PhysicsSettings& physics);

struct TestGame {
    /// Started, and holding one empty scene.
    explicit TestGame(const GameSettings& settings = {},
                      std::shared_ptr<const Registry> registry = jolt_registry());

    /// An entity with a collider of the default size.
    Entity collider(std::string_view name, const Vec3& position, ColliderShape shape = ColliderShape::box,
                    Entity parent = {});

    /// As collider(), with a dynamic body of 1 kg.
    Entity body(std::string_view name, const Vec3& position, ColliderShape shape = ColliderShape::box,
                Entity parent = {});

    /// A static slab 100 m across, whose top is at y = 0.
    Entity floor();

    /// Runs that long, a step a frame.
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

/// For EXPECT_TRUE: whether the two are within that distance.
::testing::AssertionResult near(const Vec3& actual, const Vec3& expected, float tolerance = 0.01F);

}  // namespace tenon::testing
