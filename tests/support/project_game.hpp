// A scratch project that a test can run several times, as if each run were a new process.
#pragma once

#include "assets/models/model_cache.hpp"
#include "runtime/game.hpp"
#include "support/test_world.hpp"

namespace tenon::testing {

struct ProjectGame {
    /// The project has the shipped packages, and the types that this program registers.
    ProjectGame();

    /// Writes main.scene. See scene_text().
    void write_scene(std::string_view entities, std::string_view name = "main.scene") const;

    /// Ends the running game, reads all files again, and starts a game that has no scene yet.
    void start_empty();

    /// Like start_empty(), and then loads main.scene.
    void start();

    /// Runs frames of one fixed step.
    void run(int frames = 1) const;

    /// Saves to a slot, and returns the file's "saved_game".
    Value save(std::string_view slot = "slot") const;

    /// Starts a new game from that slot. No frame runs after the load.
    void start_from(std::string_view slot = "slot");

    /// Saves, and continues from the save in a new game.
    void save_and_restart();

    [[nodiscard]] LiveWorld& world() const { return game->world(); }
    [[nodiscard]] Entity operator[](std::string_view name) const { return world().find(name); }
    [[nodiscard]] std::string dump() const;

    /// Returns the text of the messages since the last call, one per line.
    std::string messages();

    Scratch folder;
    RecordingLog log;
    GameSettings settings{.store_file = folder / ".tenon/store.json"};
    std::unique_ptr<AssetLibrary> assets;
    std::unique_ptr<ModelCache> models;
    std::unique_ptr<Game> game;
};

}  // namespace tenon::testing
