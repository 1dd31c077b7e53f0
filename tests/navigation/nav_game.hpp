// A game with the package tenon.navigation.
#pragma once

#include "support/project_game.hpp"
#include "support/test_game.hpp"

#include <tenon/navigation/nav_agent.hpp>
#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {

struct NavGame : ::testing::Test, ProjectGame {
    static constexpr float cell = 0.5F / 3;  ///< The precision of the default mesh.

    NavGame() { set_settings("{}"); }

    void set_settings(std::string_view settings) const {
        folder.write("tenon.json",
                     concat(R"({"tenon": 1, "name": "Walk", "start_scene": {"$asset": "main.scene"},
            "packages": [{"id": "tenon.characters"}, {"id": "tenon.jolt"}, {"id": "tenon.lua"}, {"id": "tenon.navigation"}],
            "settings": {"systems": {"tenon.navigation": )",
                            settings, "}}}"));
    }

    /// Adds an entity to the level.
    void place(std::string_view name, const Vec3& at, std::string_view components) {
        ++entities;
        level += std::format(R"(, "a{}": {{"name": "{}", "position": [{}, {}, {}], "components": {{{}}}}})",
                             entities, name, at.x, at.y, at.z, components);
    }

    /// Adds a static box, given its lowest and highest corners.
    void block(const Vec3& least, const Vec3& most, std::string_view name = "Block") {
        const Vec3 size = most - least;
        place(name, (least + most) / 2.0F,
              std::format(R"("Collider": {{"size": [{}, {}, {}]}})", size.x, size.y, size.z));
    }

    void floor(float reach = 15) { block({-reach, -1, -reach}, {reach, 0, reach}, "Floor"); }

    /// Starts the level, and runs its first frame.
    void start_level() {
        write_scene(level);
        start();
        run();
    }

    [[nodiscard]] navigation::Navigation& navigation() const {
        return *world().service<navigation::Navigation>();
    }

    std::string level = R"("1": {"name": "Surface", "components": {"NavSurface": {}}})";
    int entities = 0;
};

}  // namespace tenon::testing
