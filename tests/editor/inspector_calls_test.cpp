// Tests the Inspector's control for call lists.
#include "document/json/json.hpp"
#include "editor/support/editor_test.hpp"

#include <gmock/gmock.h>

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

class InspectorCalls : public EditorTest {
protected:
    void SetUp() override {
        folder.write("tenon.json", R"({"tenon": 1, "start_scene": "a.scene",
            "packages": [{"id": "tenon.gameplay"}, {"id": "tenon.lua"}]})");
        folder.write("alarm.lua", R"(local Alarm = tenon.component { name = "Alarm",
            attributes = { { "steps", list = true, struct = { { "tone", enum = { "low", "high" } }, { "count", 2 } } } },
            functions = { { "sound", parameters = { { "seconds", 3 }, { "tone", enum = { "low", "high" } },
                { "by", type = "entity", optional = true } } } } }
            function Alarm:sound() end)");
        folder.write("trap.prefab", R"({"tenon": 1, "id": "1a", "entities": {"root": {"name": "Trap",
            "components": {"Collider": {"trigger": true}, "Alarm": {}, "TriggerZone": {"on_enter": [{"call": "Alarm.sound",
            "entity": {"$entity": "root"}, "arguments": {"seconds": 1, "tone": "low"}}]}}}}})");
        folder.write("a.scene", R"({"tenon": 1, "entities": {
            "1": {"name": "Zone", "order": "a0", "components": {"TriggerZone": {}}},
            "2": {"name": "Gate", "order": "a1", "components": {"TweenMover": {}, "Alarm": {}}},
            "3": {"order": "a2", "prefab": {"$asset": "trap.prefab", "id": "1a"}}}})");
        open(folder.path());
        select("Zone");
    }

    template <class T = QWidget>
    T& control(const QString& name) {
        return find<T>("components.TriggerZone.on_enter" + name);
    }

    std::string stored(const FieldPath& path, std::string_view name = "Zone") {
        return to_json_line(
            field_at(workspace().resolved(entity(name))->values_of("TriggerZone")["on_enter"], path));
    }

    QAbstractItemView& popup() { return find<QAbstractItemView>("search_popup.list"); }

    void add_call(const QString& item, const QString& search) {
        click(control(":add"));
        click(control(item + ".entity"));
        click(row(popup(), "Gate"));
        click(control(item + ".call"));
        type(search);
        press("Return");
    }

    void wire_the_gate() {
        add_call(".0", "sound");
        EXPECT_EQ(stored({"0"}), R"({"arguments": {"seconds": 3, "tone": "low"}, "call": "Alarm.sound", )"
                                 R"("entity": {"$entity": "0000000000000002"}})");
        enter(control(".0.arguments.seconds"), "5");
        control(".0.arguments.tone").setFocus();
        press("Down");
        EXPECT_EQ(stored({"0", "arguments"}), R"({"seconds": 5, "tone": "high"})");
        EXPECT_FALSE(control(".0:problem").isVisible());

        add_call(".1", "mover set seconds");
        EXPECT_EQ(stored({"1", "arguments"}), R"({"value": 1})");
        click(control(".1.call"));
        EXPECT_THAT(rows_of(popup()), ::testing::AllOf(::testing::IsSupersetOf({"Open", "Sound", "Entity",
                                                                                "World", "Physics (system)"}),
                                                       ::testing::Not(::testing::Contains("Light"))));
        screenshot(popup(), "popup");
        click(row(popup(), "Open"));
        EXPECT_EQ(stored({"1"}), R"({"call": "TweenMover.Open", "entity": {"$entity": "0000000000000002"}})");
        press("Ctrl+Z");
        EXPECT_EQ(control<QLineEdit>(".1.arguments.value").text(), "1");
    }

    void break_a_call() {
        workspace().selection().set(entity("Gate"));
        settle();
        click(find("components.Alarm.steps:add"));
        enter(find("components.Alarm.steps.0.count"), "4");
        EXPECT_EQ(to_json_line(workspace().resolved(entity("Gate"))->values_of("Alarm")),
                  R"({"steps": [{"count": 4}]})");
        must(workspace().edit(
            "Remove", [&](Edit& edit) { return edit.remove_component(entity("Gate"), "TweenMover"); }));
        select("Zone");
        EXPECT_THAT(control<QLabel>(".1:problem").text().toStdString(),
                    HasSubstr("'Gate' has no TweenMover"));
        screenshot(find("inspector"), "calls");
    }

    void edit_an_instance_too() {
        select("Trap", {.modifiers = Qt::ControlModifier});
        enter(control(".0.arguments.seconds"), "9");
        EXPECT_EQ(stored({"0", "arguments"}), R"({"seconds": 9, "tone": "high"})");
        EXPECT_EQ(stored({"0", "arguments"}, "Trap"), R"({"seconds": 9, "tone": "low"})");
        EXPECT_EQ(control<QComboBox>(".0.arguments.tone").currentIndex(), -1);
        screenshot(find("inspector"), "mixed");
        select("Trap");
        EXPECT_TRUE(control(":override").isVisible());
        EXPECT_EQ(control(".0.entity").accessibleName(), "Trap");
        click(control(".0.instigator"));
        EXPECT_FALSE(control(".0.entity").isVisible());
    }
};

TEST_F(InspectorCalls, ADesignerWiresCallsAndSeesWhatIsBroken) {
    wire_the_gate();
    break_a_call();
    edit_an_instance_too();

    select("Zone");
    workspace().play_mode().play();
    settle();
    enter(control(".0.arguments.seconds"), "2");
    const Value live = workspace().fields_of(entity("Zone"))["components"]["TriggerZone"]["on_enter"];
    EXPECT_EQ(to_json_line(live.items()[0]["arguments"]), R"({"by": null, "seconds": 2, "tone": "high"})");
}

}  // namespace
}  // namespace tenon::testing
