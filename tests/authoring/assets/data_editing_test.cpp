// Data assets in the editor, with types that Lua defines.
#include "authoring/assets/asset_values.hpp"
#include "authoring/files/file_edit.hpp"
#include "authoring/inspector/bulk_edit.hpp"
#include "authoring/inspector/references.hpp"
#include "authoring/plugins/live_project.hpp"

namespace tenon::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

struct DataEditing : ::testing::Test, LiveProject {
    static constexpr AssetCategory spell{AssetCategory::Origin::data_type, "Spell"};

    DataEditing() {
        folder.write("tenon.json",
                     R"({"tenon": 1, "start_scene": "a.scene", "packages": [{"id": "tenon.lua"}]})");
        folder.write("spell.lua", R"(tenon.data { name = "Spell", attributes = {
            { "cost", 5 }, { "range", 1 }, { "runes", type = "integer", map = true } } })");
        folder.write("mage.lua", R"(local Mage = tenon.component { name = "Mage", attributes = {
            { "spell", data = "Spell" }, { "book", data = "Spell", list = true } } }
            function Mage:on_update()
                local spell = tenon.read_data(self.spell)
                print(spell and spell.cost, spell and spell.range)
            end)");
        folder.write("fire.data", R"({"tenon": 1, "id": "f1", "type": "Spell",
            "values": {"cost": 8, "note": "kept", "runes": {"ash": 1, "oak": 2}}})");
        folder.write("other.data", R"({"tenon": 1, "id": "f2", "type": "Potion", "values": {"heals": 3}})");
        folder.write(
            "a.scene",
            scene_text(
                R"("1": {"name": "Mage", "components": {"Mage": {"spell": {"$asset": "fire.data"}}}})"));
        start(folder.path());
    }

    void edit(const std::string& asset, FieldPath path, const Value& value) {
        workspace->selection().show_assets({asset});
        path.insert(path.begin(), {"asset", path.front() == "base" ? "data:Spell:base" : "data:Spell"});
        BulkEdit{*workspace}.set(path, value);
        workspace->poll_files();
    }

    Value values_in(std::string_view file) const { return json(folder.read(file))["values"]; }

    std::string play_frame() {
        said();
        workspace->play_mode().step();
        return said();
    }
};

TEST_F(DataEditing, AnEditIsOneUndoStepAndKeepsUnknownValues) {
    EXPECT_EQ(workspace->code().registry()->summary(), "1 component (Mage) and 1 data type (Spell)");
    const Value before = values_in("fire.data");
    edit("fire.data", {"range"}, json("4"));
    EXPECT_EQ(values_in("fire.data"), with_member(before, "range", json("4")));
    EXPECT_EQ(steps(), 1);
    workspace->undo();
    EXPECT_EQ(values_in("fire.data"), before);
}

TEST_F(DataEditing, AnEditIsAnnouncedToTheAttributesThatCanLeadToTheAsset) {
    save("mage.lua", R"(tenon.data { name = "Tome", attributes = { { "first", data = "Spell" } } }
        local Mage = tenon.component { name = "Mage", attributes = {
            { "spell", data = "Spell" }, { "tome", data = "Tome" }, { "age", 1 } } }
        function Mage:on_editor_changed(name)
            self.age = 2
            print(name, tenon.read_data(self.spell).cost)
        end)");
    const std::string scene_before = text();
    said();
    edit("fire.data", {"cost"}, json("9"));
    EXPECT_THAT(said(),
                ::testing::EndsWith("is kept\ninfo: 'Mage': Mage: spell\t9\ninfo: 'Mage': Mage: tome\t9\n"));
    EXPECT_EQ(text(), scene_before);
    EXPECT_EQ(steps(), 1);
}

TEST_F(DataEditing, AVariantStoresOnlyWhatDiffersAndShowsWhatItInherits) {
    const std::string variant = must(FileEdit{*workspace}.create_variant("fire.data")).at(0);
    EXPECT_EQ(variant, "fire Variant.data");
    edit(variant, {"range"}, json("3"));
    edit(variant, {"runes"}, json(R"({"ash": 1, "elm": 7})"));
    EXPECT_EQ(values_in(variant), json(R"({"range": 3, "runes": {"elm": 7, "oak": {"$removed": true}}})"));
    EXPECT_EQ(BulkEdit{*workspace}.shown_value({"asset", "data:Spell", "cost"}), json("8"));
    EXPECT_THAT(data_asset_note(workspace->assets().index(), variant), HasSubstr("sets Range, Runes"));
    edit(variant, {"runes"}, {});
    EXPECT_EQ(values_in(variant), json(R"({"range": 3})"));

    edit("fire.data", {"base"}, json(R"({"$asset": "fire Variant.data"})"));
    EXPECT_THAT(said(), HasSubstr("would form a loop"));
    edit(variant, {"base"}, Value::null());
    EXPECT_EQ(BulkEdit{*workspace}.shown_value({"asset", "data:Spell", "cost"}), json("5"));
}

TEST_F(DataEditing, APickerOffersOnlyAssetsOfItsType) {
    EXPECT_THAT(must(FileEdit{*workspace}.create_data("", spell)), ElementsAre("New Spell.data"));
    const ValueSchema& mage = *workspace->schema().find("Mage")->value;
    EXPECT_THAT(asset_candidates(*workspace, *mage.attribute("spell")->type, ""),
                ElementsAre("New Spell.data", "fire.data"));
    EXPECT_THAT(asset_candidates(*workspace, *mage.attribute("book")->type->element, ""),
                ElementsAre("New Spell.data", "fire.data"));
}

TEST_F(DataEditing, APlayingGameFollowsTheFileAndTheScriptThatDefinesItsType) {
    workspace->play_mode().play();
    EXPECT_THAT(play_frame(), HasSubstr("8\t1"));
    edit("fire.data", {"cost"}, json("9"));
    EXPECT_THAT(play_frame(), HasSubstr("9\t1"));
    save("spell.lua", R"(tenon.data { name = "Spell", attributes = { { "cost", 5 }, { "range", 20 } } })");
    EXPECT_THAT(play_frame(), HasSubstr("9\t20"));

    const std::string stored = folder.read("fire.data");
    save("spell.lua", "");
    EXPECT_THAT(play_frame(),
                ::testing::AllOf(HasSubstr("no code defines the data type 'Spell'"), HasSubstr("nil\tnil")));
    EXPECT_EQ(folder.read("fire.data"), stored);
    EXPECT_THAT(data_asset_note(workspace->assets().index(), "fire.data"), HasSubstr("cost: 9"));
}

TEST_F(DataEditing, ABadDefinitionNamesItsLine) {
    save("again.lua", "\ntenon.data { name = 'Spell' }\ntenon.data { name = 'Ward', atributes = {} }");
    EXPECT_THAT(said(), ::testing::AllOf(
                            HasSubstr("cannot register Spell: the name is already taken, at again.lua:2"),
                            HasSubstr("again.lua:3: error")));
}

}  // namespace
}  // namespace tenon::testing
