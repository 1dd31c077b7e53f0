#include "document/json.hpp"
#include "runtime/physics_settings.hpp"
#include "support/programs.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

TEST(PhysicsSettings, ABadValueIsReportedByLineAndKeepsItsDefault) {
    const Scratch folder;
    folder.write("tenon.json", R"({"tenon": 1, "settings": {"physics": {
        "max_bodies": 12,
        "max_contacts": -4,
        "gravty": [0, 1, 0]}}})");
    RecordingLog log;
    Project project = must(Project::find(folder.path()));
    PhysicsSettings settings = read_physics_settings(project, log);
    EXPECT_EQ(settings.max_bodies, 12);
    EXPECT_EQ(settings.max_contacts, PhysicsSettings{}.max_contacts);
    EXPECT_THAT(log.text(), HasSubstr(":3: error: 'max_contacts' must be a whole number"));
    EXPECT_THAT(log.text(), HasSubstr("did you mean 'gravity'?"));

    settings.max_bodies = 20;
    EXPECT_EQ(error_of(save_physics_settings(project, settings)), "no error");
    EXPECT_EQ(to_json_line(project.settings()["physics"]["max_contacts"]), "-4");
    EXPECT_FALSE(project.settings()["physics"]["gravity"]);
    EXPECT_EQ(read_physics_settings(project, log).max_bodies, 20);
}

TEST(PhysicsSettings, ThePlayerUsesThem) {
    const Scratch folder;
    folder.write("tenon.json", R"({"tenon": 1, "start_scene": "a.scene", "packages": [{"id": "tenon.jolt"}],
        "settings": {"physics": {"gravity": [0, 10, 0], "max_bodies": 1, "max_contacts": 64}}})");
    folder.write("a.scene", R"({"tenon": 1, "entities": {
        "1": {"order": "a0", "components": {"Collider": {}, "RigidBody": {}}},
        "2": {"order": "a1", "position": [9, 0, 0], "components": {"Collider": {}, "RigidBody": {}}}}})");
    const Outcome outcome = run_tenon(folder.path(), {"run", "--headless", "--frames", "60", "--dump", "-"});
    EXPECT_THAT(outcome.errors, HasSubstr("max_bodies"));
    const Value dump = must(parse_json(outcome.output)).value;
    EXPECT_GT(dump["entities"].items()[0]["position"].items()[1].as_float(), 4);
}

}  // namespace
}  // namespace tenon::testing
