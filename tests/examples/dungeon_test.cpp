// examples/dungeon, from its own tests to a recorded win in the exported game.
#include "document/json/json.hpp"
#include "project/package.hpp"
#include "support/lua_language_server.hpp"
#include "support/playground.hpp"
#include "support/programs.hpp"
#include "support/test_world.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

namespace fs = std::filesystem;

class Dungeon : public ::testing::Test {
protected:
    void SetUp() override {
        if (!std::ranges::contains(must(shipped_packages()), "tenon.navigation", &Package::id)) {
            GTEST_SKIP() << "this build has no Recast";
        }
    }

    /// Waits for longer than run_program(), because the game takes minutes.
    static std::string output_of(const os::ProcessSettings& settings) {
        os::Process process = must(os::Process::start(settings));
        EXPECT_EQ(process.wait(), 0) << process.output().substr(0, 5000) << process.errors();
        return process.output();
    }

    std::string tenon(std::vector<std::string> arguments) const {
        return output_of(
            {.program = built_program("tenon"), .arguments = std::move(arguments), .folder = project});
    }

    static Value entity_named(const Value& dump, std::string_view name) {
        const auto entities = dump["entities"].items();
        const auto found =
            std::ranges::find(entities, name, [](const Value& each) { return each["name"].text(); });
        return found != entities.end() ? *found : Value{};
    }

    Scratch folder;
    fs::path project = copy_example(folder, "dungeon");
};

TEST_F(Dungeon, ItsTestsPassAndARecordingWinsTheExportedGame) {
    tenon({"fmt", "--check", "."});
    tenon({"check", "--strict"});
    EXPECT_EQ(lua_warnings(project), "");
    const Value report = must(parse_json(tenon({"test", "--record", "--json", "--jobs", "1"}))).value;
    const auto tests = report["tests"].items();
    const auto win = std::ranges::find(tests, "a bot wins the crown",
                                       [](const Value& each) { return each["name"].text(); });
    ASSERT_NE(win, tests.end());

    tenon({"export", "-o", folder / "out"});
    const Value end =
        must(parse_json(output_of({.program = folder / "out/ember-keep",
                                   .arguments = {"--headless", "--replay",
                                                 project / (*win)["recording"].text(), "--dump", "-"},
                                   .environment = {{"XDG_DATA_HOME", folder.path()}}})))
            .value;
    EXPECT_EQ(entity_named(end, "Victory")["components"]["HudDialog"]["open"].as_bool(), true);
}

TEST_F(Dungeon, ASaveLoadsAfterTheDesignerHasChangedItsLevel) {
    folder.write("dungeon/tests/early.test.lua", R"(
        tenon.test("early", { scene = "scenes/cellars.scene" }, function(t)
            local bot = require("tools.bot").new(t)
            bot:visit("First Plate")
            t.wait(1)
        end))");
    const Value report =
        must(parse_json(tenon({"test", "tests/early.test.lua", "--record", "--json"}))).value;
    const Value before = must(parse_json(tenon({"run", "--headless", "--replay",
                                                std::string{report["tests"].items()[0]["recording"].text()},
                                                "--save-state", "old.save", "--dump", "-"})))
                             .value;
    folder.write("dungeon/tools/change.lua", R"(
        tenon.project.open("scenes/cellars.scene")
        tenon.world.find("Chest").position = vec3(1, 0, 9)
        tenon.world.find("Store"):destroy()
        tenon.world.spawn("prefabs/enemies/brute.prefab", { position = vec3(2, 0, -46) }))");
    tenon({"script", "tools/change.lua"});

    const Value after = must(parse_json(tenon({"run", "--headless", "--frames", "0", "--load-state",
                                               "old.save", "--dump", "-"})))
                            .value;
    EXPECT_EQ(entity_named(after, "Hero")["position"], entity_named(before, "Hero")["position"]);
    EXPECT_EQ(entity_named(after, "Slab")["position"], entity_named(before, "Slab")["position"]);
    EXPECT_EQ(to_json_line(entity_named(after, "Chest")["position"]), "[1, 0, 9]");
    EXPECT_TRUE(entity_named(before, "Store"));
    EXPECT_FALSE(entity_named(after, "Store"));
    EXPECT_TRUE(entity_named(after, "Brute"));
}

}  // namespace
}  // namespace tenon::testing
