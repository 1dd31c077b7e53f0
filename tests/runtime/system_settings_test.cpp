#include "document/json/json.hpp"
#include "runtime/settings/system_settings.hpp"
#include "support/types/test_systems.hpp"
#include "support/values.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

struct Tides : SystemPlugin {
    float height = 1;
    int waves = 2;
    std::vector<std::string> beaches;
    int changes = 0;
    TENON_ATTRIBUTES(height, waves, beaches)

    static void describe(Description<Tides>& type) {
        type.attribute(&Tides::height).range(0, 2.5).formerly("level");
        type.check_settings([](const Tides& tides) { return tides.waves % 2 == 0 ? "" : "an even number"; });
    }
    void on_editor_changed(std::string_view /*setting*/) override { ++changes; }
};

struct SystemSettings : ::testing::Test {
    Project project_with(const std::string& systems) const {
        return must(Project::find(
            folder.write("tenon.json", R"({"tenon": 1, "settings": {"systems": )" + systems + "}}")));
    }

    Scratch folder;
    RecordingLog log;
    std::shared_ptr<const Registry> registry = registry_with<Tides>();
};

TEST_F(SystemSettings, TheyReachTheSystemBeforeItAttaches) {
    const Project project = project_with(R"({"Tides": {"level": 2, "beaches": ["north"]}})");
    TestGame test{game_settings_of(project, *registry, log), registry};
    const Tides& tides = *test.game.world().service<Tides>();
    EXPECT_EQ(tides.height, 2);
    EXPECT_EQ(tides.beaches, std::vector<std::string>{"north"});
    EXPECT_EQ(log.text(), "");
}

TEST_F(SystemSettings, ABadValueIsReportedByLineAndKeepsItsDefault) {
    const Project project = project_with(R"({"Tides": {
        "height": 3,
        "waves": 3,
        "beaches": ["north", 1],
        "hieght": 1},
        "Tide": {"height": 2}})");
    const Value settings = read_system_settings(project, *registry, log);
    EXPECT_THAT(log.text(), HasSubstr(":2: error: 'height' must be a number from 0 to 2.5"));
    EXPECT_THAT(log.text(), HasSubstr(":3: error: 'waves' must be an even number"));
    EXPECT_THAT(log.text(), HasSubstr(":4: error: 'beaches' must be a valid list of"));
    EXPECT_THAT(log.text(),
                HasSubstr(":5: warning: there is no Tides setting 'hieght'; did you mean 'height'?"));
    EXPECT_THAT(log.text(), HasSubstr(":6: warning: there is no system 'Tide'"));
    EXPECT_EQ(to_json_line(settings["Tides"]), R"({"hieght": 1})");
}

TEST_F(SystemSettings, SavingWritesOnlyWhatWasEditedAndRefusesABadValue) {
    Project project = project_with(R"({"Tides": {"waves": 4, "unknown": true}, "Gone": {"kept": 1}})");
    const RegisteredSystem& tides = *registry->find_system("Tides");
    const Value start = json(R"({"height": 1, "waves": 2, "beaches": []})");
    EXPECT_THAT(error_of(save_system_settings(project, tides, with_member(start, "waves", json("5")), start)),
                HasSubstr("'waves' must be an even number"));
    must(save_system_settings(project, tides, with_member(start, "height", json("2")), start));
    EXPECT_EQ(to_json_line(must(Project::find(folder.path())).settings()["systems"]),
              R"({"Gone": {"kept": 1}, "Tides": {"height": 2, "unknown": true, "waves": 4}})");
}

TEST_F(SystemSettings, InEditModeAChangeIsAppliedAndAnnounced) {
    TestGame test{{.playing = false, .systems = json(R"({"Tides": {"height": 2, "waves": 4}})")}, registry};
    test.game.world().systems().set_settings(json(R"({"Tides": {"waves": 4}})"));
    const Tides& tides = *test.game.world().service<Tides>();
    EXPECT_EQ(tides.height, 1);
    EXPECT_EQ(tides.waves, 4);
    EXPECT_EQ(tides.changes, 1);
}

}  // namespace
}  // namespace tenon::testing
