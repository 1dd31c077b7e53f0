#include "authoring/settings/physics_settings.hpp"
#include "document/json/json.hpp"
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

TEST(PhysicsSettings, EachIsSavedAndReadBack) {
    const Scratch folder;
    folder.write("tenon.json", R"({"tenon": 1})");
    Project project = must(Project::find(folder.path()));
    PhysicsSettings settings{.steps_per_second = 120,
                             .max_events = 9,
                             .worker_threads = 0,
                             .min_contact_speed = 0.1F,
                             .persisted_contacts = true,
                             .max_kinematic_step = 0.5F,
                             .max_kinematic_speed = 6,
                             .max_soft_body_step = 7,
                             .layer_names = {"Default", "", "Shots", ""}};
    settings.layer_matrix.set(2, 2, false);
    settings.layer_matrix.set(31, 0, false);
    ASSERT_EQ(error_of(save_physics_settings(project, settings)), "no error");
    EXPECT_EQ(to_json_line(project.settings()["physics"]["layer_names"]), R"(["Default", "", "Shots"])");
    EXPECT_EQ(to_json_line(project.settings()["physics"]["non_colliding_layers"]), "[[0, 31], [2, 2]]");

    RecordingLog log;
    PhysicsSettings read = read_physics_settings(must(Project::find(folder.path())), log);
    const auto plain = [](const PhysicsSettings& each) {
        return std::tie(each.steps_per_second, each.max_events, each.worker_threads, each.min_contact_speed,
                        each.persisted_contacts, each.max_kinematic_step, each.max_kinematic_speed,
                        each.max_soft_body_step, each.layer_matrix);
    };
    EXPECT_TRUE(plain(read) == plain(settings));
    EXPECT_EQ(log.text(), "");

    read.worker_threads.reset();
    ASSERT_EQ(error_of(save_physics_settings(project, read)), "no error");
    EXPECT_FALSE(project.settings()["physics"]["worker_threads"]);
    read.layer_names[1] = "Shots";
    EXPECT_THAT(error_of(save_physics_settings(project, read)), HasSubstr("'Shots' is there twice"));
}

TEST(PhysicsSettings, EachBadValueSaysWhatItMustBe) {
    const Scratch folder;
    folder.write("tenon.json",
                 R"({"tenon": 1, "settings": {"physics": {"steps_per_second": 0, "worker_threads": 1.5,
        "min_contact_speed": -1, "persisted_contacts": 1, "layer_names": ["A", 2],
        "non_colliding_layers": [[1, 2], [3, 32]]}}})");
    RecordingLog log;
    const PhysicsSettings settings = read_physics_settings(must(Project::find(folder.path())), log);
    EXPECT_EQ(log.errors(), 6U);
    EXPECT_THAT(log.text(), HasSubstr(":3: error: 'non_colliding_layers' must be a list of pairs"));
    EXPECT_EQ(settings.layer_matrix, LayerMatrix{});
    EXPECT_EQ(settings.steps_per_second, 60U);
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

TEST(PhysicsSettingsEdit, LeavesWhatOnlyTheFileChangedMeanwhile) {
    const Scratch folder;
    Project project = must(
        Project::find(folder.write("tenon.json", R"({"settings": {"physics": {"gravity": [0, -3, 0]}}})")));
    PhysicsSettings typed;
    typed.min_contact_speed = 2;
    must(save_physics_settings(project, typed, PhysicsSettings{}));
    Log log;
    EXPECT_EQ(read_physics_settings(project, log).gravity.y, -3);
    EXPECT_EQ(read_physics_settings(project, log).min_contact_speed, 2);
}

}  // namespace
}  // namespace tenon::testing
