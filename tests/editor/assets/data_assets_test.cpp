// Creating, inspecting and picking data assets, as a designer does.
#include "document/json/json.hpp"
#include "editor/support/editor_test.hpp"

#include <gmock/gmock.h>

#include <QAbstractItemView>
#include <QAction>
#include <QComboBox>
#include <QLabel>

namespace tenon::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class DataDesigner : public EditorTest {
protected:
    DataDesigner() {
        folder.write("tenon.json",
                     R"({"tenon": 1, "start_scene": "a.scene", "packages": [{"id": "tenon.lua"}]})");
        folder.write("magic.lua",
                     R"(tenon.data { name = "Spell", attributes = { { "cost", 5 }, { "range", 1 } } }
            tenon.component { name = "Mage", attributes = { { "spell", data = "Spell" } } })");
        folder.write("potion.data",
                     R"({"tenon": 1, "id": "1", "type": "Potion", "values": {"heals": "<b>3</b>"}})");
        folder.write("a.scene", R"({"entities": {"1": {"name": "Mage", "components": {"Mage": {}}}}})");
        open(folder.path());
        context().show_panel("assets");
    }

    QAbstractItemView& list() { return find<QAbstractItemView>("asset_list"); }
    std::string values_in(std::string_view file) const {
        return to_json_line(must(read_tenon_file(folder / file)).value["values"]);
    }
    std::string note() { return find<QLabel>("asset_data_note").text().toStdString(); }

    void create(const QString& item, const QString& name) {
        choose({"Assets", "Create", item});
        type(name);
        press("Return");
    }
};

TEST_F(DataDesigner, CreatesEditsAndPicksAnAssetAndUndoesItAllInOrder) {
    create("Spell", "fire");
    enter(find("asset.data:Spell.cost"), "8");
    click(row(list(), "fire.data"));
    create("Variant", "inferno");
    enter(find("asset.data:Spell.range"), "30");
    EXPECT_EQ(values_in("fire.data"), R"({"cost": 8})");
    EXPECT_EQ(values_in("inferno.data"), R"({"range": 30})");
    EXPECT_THAT(note(), HasSubstr("This variant sets Range."));

    select("Mage");
    click(find("components.Mage.spell"));
    type("inferno");
    press("Return");
    EXPECT_EQ(workspace().fields_of(entity("Mage"))["components"]["Mage"]["spell"]["$asset"].text(),
              "inferno.data");

    find<QComboBox>("asset_filter").setCurrentText("Spell");
    EXPECT_THAT(rows_of(list()), ElementsAre("fire.data", "inferno.data"));
    EXPECT_EQ(workspace().stage().history().done(), 7);
    for (int step = 0; step < 7; ++step) {
        choose({"Edit", context().actions().get("edit.undo")->text()});
    }
    EXPECT_THAT(rows_of(list()), ElementsAre());
    EXPECT_EQ(log.errors(), 0) << log.text();
}

TEST_F(DataDesigner, SeesTheValuesOfAnUnknownTypeAndGetsRowsOnceItIsDefined) {
    click(row(list(), "potion.data"));
    EXPECT_THAT(note(), HasSubstr(R"(heals: "<b>3</b>")"));
    folder.write("potion.lua",
                 R"(tenon.data { name = "Potion", attributes = { { "heals", "" }, { "price", 2 } } })");
    EXPECT_TRUE(
        eventually([this] { return window().findChild<QWidget*>("asset.data:Potion.price") != nullptr; }));
    enter(find("asset.data:Potion.price"), "4");
    EXPECT_EQ(values_in("potion.data"), R"({"heals": "<b>3</b>", "price": 4})");
}

}  // namespace
}  // namespace tenon::testing
