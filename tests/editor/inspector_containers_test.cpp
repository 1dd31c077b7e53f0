// Tests the Inspector's controls for compound types, using the listings in docs/attribute-types.md. Compiling
// them is slow, so this is one long test.
#include "base/file.hpp"
#include "document/json/json.hpp"
#include "editor/support/editor_test.hpp"
#include "support/manual.hpp"

#include <gmock/gmock.h>

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

class InspectorContainers : public EditorTest {
protected:
    void SetUp() override {
        folder.write("plugins/fighter.cpp", manual_listings("attribute-types.md", "cpp").at(0));
        folder.write("boss.prefab", R"({"tenon": 1, "id": "1a", "entities": {"root": {"name": "Boss",
            "components": {"Fighter": {"weapon": {"$type": "Bow"}, "zoom": 3}}}}})");
        open_scene(R"({"1": {"name": "Hero", "order": "a0", "components": {"Fighter": {}}},
            "2": {"order": "a1", "prefab": {"$asset": "boss.prefab", "id": "1a"}}})");
        select("Hero");
    }

    Value value_of(const FieldPath& path, std::string_view name = "Hero") {
        return field_at(workspace().resolved(entity(name))->values_of("Fighter"), path);
    }

    std::string stored(const FieldPath& path, std::string_view name = "Hero") {
        return to_json_line(value_of(path, name));
    }

    template <class T = QWidget>
    T& control(const QString& name) {
        return find<T>("components.Fighter." + name);
    }

    void edit_maps() {
        click(control("ammo:add"));
        enter(control("ammo.key:key"), "$gold");
        enter(control("ammo.$$gold"), "5");
        enter(control("ammo.$$gold:key"), "arrows");
        EXPECT_THAT(log.text(), HasSubstr("the map has the key 'arrows' already"));
        EXPECT_EQ(control<QLineEdit>("ammo.$$gold:key").text(), "$gold");
        EXPECT_EQ(stored({"ammo"}), R"({"$$gold": 5, "arrows": 12})");
        click(control("weakness:add"));
        click(control("weakness:add"));
        control("weakness.ice:key").setFocus();
        press("Down");
        EXPECT_EQ(stored({"weakness"}), R"({"fire": 0, "poison": 0})");
    }

    void edit_single_values() {
        EXPECT_FALSE(control("zoom").isVisible());
        click(control("zoom:has_value"));
        enter(control("zoom"), "2");
        control("weapon").setFocus();
        press("Down");
        enter(control("weapon.range"), "9");
        enter(control("aim.1"), "135");
        enter(control("cell.0"), "2.6");
        enter(control("armour.2"), "4");
        dialogs.choose_item({"Poison"});
        click(control("immune"));
        EXPECT_EQ(stored({"zoom"}), "2");
        EXPECT_EQ(stored({"weapon"}), R"({"$type": "Bow", "range": 9})");
        EXPECT_EQ(stored({"aim"}), "[0, 135, 0]");
        EXPECT_EQ(stored({"cell"}), "[3, 0]");
        EXPECT_EQ(stored({"armour"}), "[1, 1, 4]");
        EXPECT_EQ(stored({"immune"}), R"(["fire", "poison"])");
        EXPECT_EQ(control<QComboBox>("immune").currentText(), "Fire, Poison");
    }

    void edit_curve() {
        const Spot middle = Spot{control("falloff:editor")}.moved(0, -40);
        double_click(middle);
        ASSERT_EQ(value_of({"falloff", "keys"}).items().size(), 3);
        const Value added = value_of({"falloff", "keys", "1"});
        drag(middle, middle.moved(30, 12));
        const Value moved = value_of({"falloff", "keys", "1"});
        EXPECT_GT(moved["time"].as_float(), added["time"].as_float());
        EXPECT_LT(moved["value"].as_float(), added["value"].as_float());
        choose({"Edit", "Undo Set Keys"});
        EXPECT_EQ(value_of({"falloff", "keys", "1"}), added);
        enter(control("falloff.keys.1.value"), "1");
        EXPECT_EQ(stored({"falloff", "keys", "1", "value"}), "1");
        const Spot on_top{control("falloff:editor"), QPointF{static_cast<double>(middle.position.x()), 12}};
        drag(on_top.moved(34, 0), on_top.moved(34, 20));
        EXPECT_LT(value_of({"falloff", "keys", "1", "out_slope"}).as_float().value_or(0), 0);
    }

    void edit_gradient() {
        click(control("trail:add"));
        EXPECT_EQ(stored({"trail", "keys", "1", "time"}), "0.5");
        click(control("trail.keys.1.color"));
        enter(find("color_picker.hex"), "00FF00");
        press("Return");
        EXPECT_EQ(stored({"trail", "keys", "1", "color"}), "[0, 1, 0, 0.5]");
        screenshot(find("inspector"), "curves");
        click(control("trail:editor"));
        press("Delete");
        ASSERT_TRUE(entity("Hero"));
        EXPECT_EQ(value_of({"trail", "keys"}).items().size(), 2);
    }

    void edit_both() {
        select("Boss", {.modifiers = Qt::ControlModifier});
        enter(control("weapon.damage"), "7");
        EXPECT_EQ(stored({"weapon"}), R"({"$type": "Bow", "damage": 7, "range": 9})");
        EXPECT_EQ(control<QCheckBox>("zoom:has_value").checkState(), Qt::Checked);
        EXPECT_FALSE(control("falloff:editor").isVisible());
        click(control("ammo.arrows:remove"));
        EXPECT_EQ(stored({"ammo"}), R"({"$$gold": 5})");
        EXPECT_EQ(stored({"ammo"}, "Boss"), "{}");

        select("Boss");
        click(control("zoom:has_value"));
        control("weapon").setFocus();
        press("Up");
        EXPECT_TRUE(control("ammo:override").isVisible());
        select("Hero", {.modifiers = Qt::ControlModifier});
        EXPECT_EQ(control<QCheckBox>("zoom:has_value").checkState(), Qt::PartiallyChecked);
        EXPECT_EQ(control<QComboBox>("weapon").currentIndex(), -1);
        screenshot(find("inspector"), "mixed");
    }
};

TEST_F(InspectorContainers, EachControlEditsItsValue) {
    edit_maps();
    edit_single_values();
    screenshot(find("inspector"), "containers");
    edit_curve();
    edit_gradient();
    edit_both();

    select("Hero");
    workspace().play_mode().play();
    settle();
    click(control("ammo.$$gold:remove"));
    click(control("zoom:has_value"));
    const Value live = workspace().fields_of(entity("Hero"))["components"]["Fighter"];
    EXPECT_EQ(to_json_line(live["ammo"]), "{}");
    EXPECT_TRUE(live["zoom"].is_null());
    EXPECT_EQ(control<QLineEdit>("aim.1").text(), "135");
}

}  // namespace
}  // namespace tenon::testing
