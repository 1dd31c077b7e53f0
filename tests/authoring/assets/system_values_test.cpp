// The settings of a project's systems: editing them, and the assets that they refer to.
#include "authoring/assets/asset_values.hpp"
#include "authoring/inspector/bulk_edit.hpp"
#include "authoring/plugins/live_project.hpp"
#include "authoring/settings/system_values.hpp"
#include "support/programs.hpp"

namespace tenon::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

struct SystemValues : ::testing::Test, LiveProject {
    SystemValues() {
        folder.write("tenon.json",
                     R"({"tenon": 1, "start_scene": "a.scene", "packages": [{"id": "tenon.lua"}],
            // Tuned by ear.
            "settings": {"systems": {"Gone": {"kept": 1}, "Spawner": {
            "enemy": {"$asset": "orc.prefab"}}}}})");
        folder.write("spawner.lua", R"(local Spawner = tenon.system { name = "Spawner", attributes = {
            { "rate", 2, min = 0, max = 10 }, { "enemy", type = "prefab" } } }
            function Spawner:on_start() print("rate", self.rate) end)");
        folder.write("orc.prefab", R"({"tenon": 1, "id": "0c", "entities": {"0": {"name": "Orc"}}})");
        folder.write("a.scene", R"({"tenon": 1, "id": "0a", "entities": {}})");
    }

    void set_rate(const Value& value) {
        workspace->selection().show_assets({std::string{project_file_name}});
        BulkEdit{*workspace}.set({"asset", "system:Spawner", "rate"}, value);
    }

    Value stored() const { return stored_system_values(json(folder.read("tenon.json"))); }
};

TEST_F(SystemValues, AnEditIsOneUndoStepReachesPlayAndKeepsTheRestOfTheFile) {
    start(folder.path());
    const Value before = stored();
    set_rate(json("7"));
    EXPECT_EQ(stored(), with_member(before, "Spawner", with_member(before["Spawner"], "rate", json("7"))));
    EXPECT_THAT(folder.read("tenon.json"), HasSubstr("// Tuned by ear."));
    EXPECT_EQ(steps(), 1);
    workspace->play_mode().play();
    workspace->play_mode().step();
    EXPECT_THAT(said(), HasSubstr("rate\t7"));
    workspace->play_mode().stop();
    workspace->undo();
    EXPECT_EQ(stored(), before);

    set_rate(json("\"fast\""));
    EXPECT_THAT(said(), HasSubstr("rate should be a number"));
    EXPECT_EQ(stored(), before);
}

TEST_F(SystemValues, RefsMvAndCheckFollowTheirReferences) {
    const auto tenon = [&](std::vector<std::string> arguments) {
        const Outcome outcome = run_tenon(folder.path(), std::move(arguments));
        return outcome.output + outcome.errors;
    };
    EXPECT_EQ(tenon({"refs", "orc.prefab"}), "tenon.json:4: Spawner.enemy\n");
    tenon({"mv", "orc.prefab", "enemies/orc.prefab"});
    EXPECT_EQ(stored()["Spawner"]["enemy"]["$asset"].text(), "enemies/orc.prefab");
    EXPECT_EQ(stored()["Gone"], json(R"({"kept": 1})"));

    std::filesystem::remove(folder / "enemies/orc.prefab");
    EXPECT_THAT(tenon({"check"}), AllOf(HasSubstr("error: Spawner.enemy: missing asset"),
                                        HasSubstr("there is no system 'Gone'")));
}

TEST_F(SystemValues, AnUnknownNameIsReportedWithItsScript) {
    folder.write("names.lua", R"(tenon.data { name = "Spell" }
        tenon.system { name = "Late", after = { "Spawnr" }, attributes = { { "spell", data = "Spel" } } })");
    start(folder.path());
    EXPECT_THAT(said(), AllOf(HasSubstr("names.lua:2: error: Late is ordered relative to 'Spawnr'"),
                              HasSubstr("Late.spell: there is no data type 'Spel'; did you mean 'Spell'?")));
    save("names.lua", R"(tenon.data { name = "Spell", attributes = { { "target", type = "entity" } } })");
    EXPECT_THAT(said(), HasSubstr("it cannot refer to an entity"));
}

}  // namespace
}  // namespace tenon::testing
