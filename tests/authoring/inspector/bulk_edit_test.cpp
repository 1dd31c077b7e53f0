#include "authoring/inspector/bulk_edit.hpp"
#include "authoring/inspector/inspection.hpp"
#include "document/json/json.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

class BulkEditing : public ::testing::Test {
protected:
    BulkEditing() {
        folder.write("crate.prefab", R"({"tenon": 1, "id": "c", "entities": {
            "root": {"name": "Crate", "components": {"Collider": {"radius": 3, "bounce": 1}}}}})");
        const std::filesystem::path scene =
            folder.write("main.scene", R"({"tenon": 1, "id": "5", "entities": {
            "1": {"name": "A", "scale": [2, 3, 4], "components": {"Collider": {"radius": "wide"}, "Light": {}}},
            "2": {"name": "B", "position": "up", "components": {"Collider": {"radius": 2}, "Camera": 5, "Light": {}}},
            "3": {"prefab": {"$asset": "crate.prefab"}}}})");
        workspace.emplace(must(Project::find_or_stand_in(scene)), log).documents().open_first_scenes(scene);
    }

    BulkEdit with(std::initializer_list<std::string_view> names) {
        workspace->selection().clear();
        for (const std::string_view name : names) {
            workspace->selection().toggle(workspace->world().find(name));
        }
        return BulkEdit{*workspace};
    }

    std::string given(std::string_view name, const FieldPath& path) {
        return to_json_line(field_at(given_fields(*workspace, workspace->world().find(name)), path));
    }

    Scratch folder;
    RecordingLog log;
    std::optional<Workspace> workspace;
    const FieldPath collider{"components", "Collider"};
};

TEST_F(BulkEditing, DropsOnlyWhatIsNotInUse) {
    with({"A", "B"}).drop_kept(child_path(collider, "radius"));
    with({"B"}).drop_kept({"components", "Camera"});
    EXPECT_EQ(given("A", collider), "{}");
    EXPECT_EQ(given("B", {"components"}), R"({"Collider": {"radius": 2}, "Camera": {}, "Light": {}})");

    with({"Crate"}).drop_kept(child_path(collider, "bounce"));
    EXPECT_THAT(log.text(), HasSubstr("'bounce' comes from a prefab"));
}

TEST_F(BulkEditing, ResetsOnePartOfAVector) {
    with({"A"}).reset({"scale", "1"});
    EXPECT_EQ(given("A", {"scale"}), "[2, 1, 4]");
}

TEST_F(BulkEditing, ARefusalForOneChangesNone) {
    with({"B", "A"}).enter_number({"scale", "0"}, "*= 2e38");
    EXPECT_THAT(log.text(), HasSubstr("out of range"));
    EXPECT_FALSE(workspace->stage().scenes().front()->modified());
}

TEST_F(BulkEditing, PastesADefaultOverAPrefabsValue) {
    const std::string copied = with({"A"}).copy_block(collider);
    with({"Crate"}).paste_values(collider, copied);
    EXPECT_EQ(given("Crate", collider), R"({"bounce": 1, "radius": 0.5})");
    EXPECT_FALSE(with({"A"}).can_paste_values({"components", "Light"}, copied));
    EXPECT_FALSE(with({"A"}).can_paste_component(copied));
    EXPECT_FALSE(with({"A"}).can_paste_values(collider, "{ not json"));

    const std::string transform = with({"A"}).copy_block({});
    with({"B"}).paste_values({}, transform);
    EXPECT_EQ(given("B", {"scale"}), "[2, 3, 4]");
}

TEST_F(BulkEditing, MovesAComponentPastTheSameNeighbourInEach) {
    with({"A", "B"}).move_component("Collider", "Light");
    EXPECT_EQ(given("A", {"components"}), R"({"Light": {}, "Collider": {"radius": "wide"}})");
    EXPECT_EQ(given("B", {"components"}), R"({"Camera": 5, "Light": {}, "Collider": {"radius": 2}})");
}

TEST_F(BulkEditing, ACancelledGestureLeavesNothingDuringPlayEither) {
    with({"A"});
    workspace->play_mode().play();
    ValueGesture gesture{*workspace, {"scale", "0"}};
    gesture.change_from_start([](const Value&) { return Value::number(9.0F); });
    EXPECT_EQ(given("A", {"scale"}), "[9, 3, 4]");
    gesture.cancel();
    EXPECT_EQ(given("A", {"scale"}), "[2, 3, 4]");
}

TEST_F(BulkEditing, AnInspectionFollowsEditsAndTheSelection) {
    Inspection inspection;
    with({"A", "B"});
    inspection.update(*workspace);
    EXPECT_TRUE(is_mixed(field_at(inspection.fields(), FieldPath{"scale", "0"})));
    EXPECT_FALSE(inspection.fields()["components"]["Camera"]);
    EXPECT_TRUE(inspection.types_differ());
    EXPECT_EQ(inspection.kept().size(), 3);

    with({"A", "B"}).set({"scale", "0"}, Value::number(5.0F));
    inspection.update(*workspace);
    EXPECT_EQ(field_at(inspection.fields(), FieldPath{"scale", "0"}).as_float(), 5);
    with({"A"});
    inspection.update(*workspace);
    EXPECT_FALSE(holds_mixed(inspection.fields()));
}

TEST(SharedValue, OfListsIsTheItemsThatAllHave) {
    const auto list = [](const char* text) { return must(parse_json(text, {}, Shape::plain)).value; };
    const Value shared = shared_value(shared_value(list("[1, 2, 3]"), list("[1, 9]")), list("[1, 2]"));
    const SharedItems common = shared_items(shared);
    ASSERT_EQ(common.items.size(), 2);
    EXPECT_FALSE(is_mixed(common.items[0]));
    EXPECT_TRUE(is_mixed(common.items[1]));
    EXPECT_TRUE(common.lengths_differ);
}

TEST_F(BulkEditing, ChangingTheAnchorOfATextKeepsItsAlignment) {
    with({"A"}).add_component("HudText");
    with({"A"}).set({"components", "HudText", "anchor"}, Value::string("right"));
    EXPECT_EQ(given("A", {"components", "HudText", "alignment"}), R"("center")");
}

TEST_F(BulkEditing, ChangingAHudAnchorKeepsTheElementInPlace) {
    with({"A"}).add_component("HudImage");
    const auto set = [&](const char* attribute, std::string_view value) {
        with({"A"}).set({"components", "HudImage", attribute}, must(parse_json(std::string{value})).value);
    };
    set("size", "[100, 40]");
    set("anchor", R"("top_left")");
    EXPECT_EQ(given("A", {"components", "HudImage", "offset"}), "[590, 340]");
    set("anchor", R"("bottom_right")");
    EXPECT_EQ(given("A", {"components", "HudImage", "offset"}), "[-590, -340]");
    workspace->undo();
    EXPECT_EQ(given("A", {"components", "HudImage"}),
              R"({"anchor": "top_left", "offset": [590, 340], "size": [100, 40]})");
}

}  // namespace
}  // namespace tenon::testing
