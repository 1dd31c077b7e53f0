#include "document/json/json.hpp"
#include "editor/support/editor_test.hpp"

namespace tenon::testing {
namespace {

using SystemSettingsPage = EditorTest;

TEST_F(SystemSettingsPage, ShowsTheAttributesOfASystemAndSavesThemInTheProjectFile) {
    folder.write("tenon.json",
                 R"({"tenon": 1, "start_scene": "a.scene", "packages": [{"id": "tenon.lua"}]})");
    folder.write("score.lua", R"(tenon.system { name = "Score", attributes = { { "bonus", 5 } } })");
    folder.write("a.scene", R"({"entities": {"1": {"name": "Player"}}})");
    open(folder.path());
    select("Player");
    choose({"Edit", "System Settings"});
    enter(find("asset.system:Score.bonus"), "8");
    const auto settings = [&] { return must(read_tenon_file(folder / "tenon.json")).value["settings"]; };
    EXPECT_EQ(to_json_line(settings()), R"({"systems": {"Score": {"bonus": 8}}})");
    workspace().undo();
    EXPECT_FALSE(settings());
    EXPECT_EQ(log.errors(), 0) << log.text();
}

TEST_F(SystemSettingsPage, TheReferenceSizeOfTheHudIsSavedInItsOwnSection) {
    folder.write(
        "tenon.json",
        R"({"tenon": 1, "start_scene": "a.scene", "settings": {"hud": {"reference_size": [640, 480]}}})");
    folder.write("a.scene", R"({"entities": {"1": {"name": "Player"}}})");
    open(folder.path());
    choose({"Edit", "System Settings"});
    enter(find("asset.system:tenon.hud.reference_size.0"), "800");
    const auto settings = [&] {
        return to_json_line(must(read_tenon_file(folder / "tenon.json")).value["settings"]);
    };
    EXPECT_EQ(settings(), R"({"hud": {"reference_size": [800, 480]}})");
    workspace().undo();
    EXPECT_EQ(settings(), R"({"hud": {"reference_size": [640, 480]}})");
    EXPECT_EQ(log.errors(), 0) << log.text();
}

}  // namespace
}  // namespace tenon::testing
