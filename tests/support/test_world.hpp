// A world in a scratch project, with every type that the test program registers.
#pragma once

#include "support/scratch.hpp"
#include "world/live_world.hpp"

namespace tenon::testing {

/// Returns a registry of the built-in types, and those registered by TENON_COMPONENT anywhere in this
/// program.
std::shared_ptr<const Registry> test_registry();

/// Returns the text of a scene file whose "entities" object holds `entities`, starting on line 2.
std::string scene_text(std::string_view entities);

struct TestWorld {
    explicit TestWorld(std::shared_ptr<const Registry> registry = test_registry());

    /// Writes scene_text(entities) to a file of that name, and loads it.
    Scene load(std::string_view entities, std::string_view name = "test.scene");

    /// Runs frames of 1/60 s, each with one fixed step, and without physics.
    void run_frames(int count);

    Scratch folder;
    RecordingLog log;
    AssetLibrary assets{folder.path()};
    LiveWorld world;
};

}  // namespace tenon::testing
