#include "authoring/prefabs/roles.hpp"
#include "editor/assets/asset_list.hpp"
#include "editor/context/viewpoint.hpp"
#include "editor/hierarchy/hierarchy_view.hpp"
#include "editor/support/editor_test.hpp"

#include <gmock/gmock.h>

#include <QToolButton>

namespace tenon::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using Root = PrefabRole::Root;

class PrefabsInEditor : public EditorTest {
protected:
    void SetUp() override {
        folder.write("wheel.prefab", R"({"tenon": 1, "id": "a", "entities": {
            "root": {"name": "Wheel", "components": {"MeshRenderer": {"mesh": "sphere"}}},
            "11": {"name": "Hub", "parent": "root"}}})");
        folder.write("cart.prefab", R"({"tenon": 1, "id": "c", "entities": {
            "root": {"name": "Cart", "components": {"MeshRenderer": {"mesh": "cube"}}},
            "21": {"name": "Seat", "parent": "root", "order": "a0"},
            "22": {"parent": "root", "order": "a1", "position": [1, 0, 0],
                   "prefab": {"$asset": "wheel.prefab", "id": "a"}}}})");
        open_scene(R"({
            "1": {"name": "Camera", "order": "a0", "position": [0, 1, 20], "components": {"Camera": {}}},
            "2": {"name": "Rock", "order": "a1", "components": {"MeshRenderer": {"mesh": "cube"}}},
            "3": {"order": "a2", "prefab": {"$asset": "cart.prefab", "id": "c"}},
            "4": {"name": "Flag", "parent": "3", "order": "a5"},
            "5": {"name": "Gone", "order": "a3", "prefab": {"$asset": "gone.prefab", "id": "f"}}})");
    }

    editor::HierarchyView& hierarchy() { return find_in<editor::HierarchyView>("hierarchy"); }
    PrefabRole role(std::string_view name) { return prefab_role(workspace(), entity(name)); }
    bool exists(const char* path) { return std::filesystem::exists(workspace().assets().root() / path); }

    editor::AssetList& assets() {
        context().show_panel("assets");
        settle();
        return find_in<editor::AssetList>("assets");
    }

    Spot at(const char* name) {
        hierarchy().reveal(std::array{entity(name)});
        settle();
        return row(hierarchy(), name);
    }

    void choose_for(const char* name, const QString& item) {
        const Spot spot = at(name);
        dialogs.choose_item({item});
        click(spot, {.button = Qt::RightButton});
    }

    void rename(const char* name, const QString& to) {
        click(at(name));
        press("F2");
        type(to);
        press("Return");
    }

    std::vector<std::string> crumbs() {
        std::vector<std::string> texts;
        for (std::size_t depth = 0; depth <= workspace().stages().prefab_views().size(); ++depth) {
            texts.push_back(find<QToolButton>("breadcrumbs." + QString::number(depth)).text().toStdString());
        }
        return texts;
    }
};

TEST_F(PrefabsInEditor, EachViewHasItsOwnHistoryAndCameraAndSavesItsPrefab) {
    rename("Rock", "Stone");
    const std::optional<EditorCamera> outside = editor::remembered_camera(context());
    choose_for("Seat", "Open Prefab");
    EXPECT_FALSE(entity("Stone"));
    EXPECT_EQ(workspace().selection().primary(), entity("Seat"));
    EXPECT_EQ(editor::remembered_camera(context())->distance(), 10);  // The view stays where it was.
    EXPECT_FALSE(context().actions().get("edit.undo")->isEnabled());

    rename("Seat", "Bench");
    choose_for("Hub", "Open Prefab");
    rename("Hub", "Axle");
    EXPECT_THAT(crumbs(), ElementsAre("main*", "cart*", "wheel*"));
    screenshot(window(), "prefab_view");
    press("Ctrl+S");
    EXPECT_THAT(crumbs(), ElementsAre("main*", "cart*", "wheel"));
    click(find("breadcrumbs.back"));
    EXPECT_TRUE(entity("Axle"));

    dialogs.press_button("Don't Save");
    click(find("breadcrumbs.0"));
    EXPECT_FALSE(find("breadcrumbs").isVisible());
    EXPECT_TRUE(entity("Axle") && entity("Seat"));
    EXPECT_EQ(editor::remembered_camera(context()), outside);
    press("Ctrl+Z");
    EXPECT_TRUE(entity("Rock"));
}

TEST_F(PrefabsInEditor, NothingLeavesAnUnsavedPrefabWithoutAsking) {
    context().reveal_asset.notify("cart.prefab");
    settle();
    double_click({*assets().viewport(), assets().visualRect(assets().currentIndex()).center()});
    ASSERT_TRUE(workspace().stages().shows_prefab());
    EXPECT_LT(editor::remembered_camera(context())->distance(), 10);  // A prefab on its own is framed.
    rename("Seat", "Bench");
    for (const char* id : {"prefab.back", "file.close_scene", "file.new_scene", "file.new_scene_beside",
                           "play.play", "file.quit"}) {
        dialogs.press_button("Cancel");
        context().actions().run(id);
        settle();
        ASSERT_TRUE(workspace().stages().shows_prefab() && window().isVisible()) << id;
    }
    dialogs.press_button("Save");
    context().actions().run("play.play");
    EXPECT_EQ(workspace().play_mode().state(), PlayState::playing);
    EXPECT_TRUE(entity("Bench") && entity("Rock"));
}

TEST_F(PrefabsInEditor, PlayShowsTheScenesAndStopReturnsToThePrefabAsItWas) {
    choose_for("Seat", "Open Prefab");
    rename("Seat", "Bench");
    dialogs.press_button("Play Without Saving");
    press("Ctrl+P");
    EXPECT_TRUE(entity("Seat") && entity("Rock"));
    EXPECT_FALSE(find("breadcrumbs").isVisible());
    click(at("Rock"));
    dialogs.press_button("Cancel");
    press("Ctrl+W");
    EXPECT_THAT(dialogs.text(), HasSubstr("Save the changes to “cart”?"));

    press("Ctrl+P");
    EXPECT_THAT(crumbs(), ElementsAre("main", "cart*"));
    EXPECT_THAT(workspace().selection().entities(), ElementsAre(entity("Bench")));
    press("Ctrl+Z");
    EXPECT_TRUE(entity("Seat") && !entity("Rock"));
}

TEST_F(PrefabsInEditor, AViewFollowsItsFileAndThoseThatItUsesThroughAMove) {
    choose_for("Seat", "Open Prefab");
    rename("Seat", "Bench");
    for (const auto& [file, name] : {std::pair{"cart.prefab", "wagon"}, {"wheel.prefab", "disc"}}) {
        click(row(assets(), file));
        press("F2");
        type(name);
        press("Return");
    }
    EXPECT_THAT(crumbs(), ElementsAre("main", "wagon*"));
    EXPECT_EQ(role("Wheel").prefab, "disc.prefab");
    context().actions().run("edit.undo");
    context().actions().run("edit.redo");
    press("Ctrl+S");
    EXPECT_FALSE(exists("cart.prefab"));
    EXPECT_THAT(folder.read("wagon.prefab"), ::testing::AllOf(HasSubstr("Bench"), HasSubstr("disc.prefab")));
    press("Ctrl+W");
    EXPECT_TRUE(entity("Bench") && entity("Hub"));
    EXPECT_FALSE(workspace().stage().scenes().front()->modified());
}

TEST_F(PrefabsInEditor, SaveAsInAViewMakesAnotherPrefabButNoneThatContainsItself) {
    const std::string cart = folder.read("cart.prefab");
    const std::string wheel = folder.read("wheel.prefab");
    choose_for("Seat", "Open Prefab");
    rename("Seat", "Bench");
    dialogs.choose_file(folder / "wheel.prefab");
    dialogs.press_button("Yes");
    dialogs.press_button("OK");
    press("Ctrl+Shift+S");
    EXPECT_THAT(dialogs.text(), HasSubstr("contain itself"));
    EXPECT_EQ(folder.read("wheel.prefab"), wheel);

    dialogs.choose_file(folder / "coach");
    press("Ctrl+Shift+S");
    EXPECT_THAT(crumbs(), ElementsAre("main", "coach"));
    const Document coach = must(Document::read(folder / "coach.prefab"));
    EXPECT_TRUE(coach.text().contains("Bench") && coach.id() != Id{0xc});
    press("Ctrl+W");
    EXPECT_EQ(folder.read("cart.prefab"), cart);
    EXPECT_TRUE(entity("Seat"));
}

TEST_F(PrefabsInEditor, AnInstanceLeadsToItsFileAndItsVariantIsNamedAfterThat) {
    choose_for("Hub", "Select Prefab File");
    EXPECT_EQ(assets().currentIndex().data(), "wheel.prefab");
    rename("Cart", "Cart (7)");
    QWidget& list = *assets().viewport();
    drag(at("Cart (7)"), {list, list.rect().bottomRight() - QPoint{20, 20}});
    EXPECT_EQ(role("Cart (7)").prefab, "cart Variant.prefab");
}

TEST_F(PrefabsInEditor, ADraggedEntityGetsAFileNameThatEveryFileSystemAccepts) {
    rename("Rock", "Rock: a/b?");
    QWidget& list = *assets().viewport();
    drag(at("Rock: a/b?"), {list, list.rect().bottomRight() - QPoint{20, 20}});
    EXPECT_TRUE(exists("Rock_ a_b_.prefab"));
}

TEST_F(PrefabsInEditor, PrefabsAndVariantsAreMadeByMenuAndByDragging) {
    dialogs.choose_file(workspace().assets().root() / "fast cart.prefab");
    choose_for("Cart", "Create Variant…");
    EXPECT_EQ(role("Cart").root, Root::variant);

    const Entity rock = entity("Rock");
    QWidget& list = *assets().viewport();
    drag(at("Rock"), {list, list.rect().bottomRight() - QPoint{20, 20}});
    EXPECT_TRUE(exists("Rock.prefab"));
    EXPECT_EQ(entity("Rock"), rock);
    EXPECT_EQ(role("Rock").root, Root::instance);

    choose({"Assets", "Create", "Prefab Variant"});
    press("Escape");
    EXPECT_TRUE(exists("Rock Variant.prefab"));

    click(at("Camera"));
    dialogs.choose_file(workspace().assets().root() / "eye.prefab");
    choose({"Entity", "Prefab", "Create Prefab…"});
    EXPECT_EQ(role("Camera").prefab, "eye.prefab");
}

TEST_F(PrefabsInEditor, APartMovesOnlyInItsPrefabOrOnceUnpacked) {
    dialogs.press_button("Open Prefab");
    drag(at("Hub"), at("Rock"));
    EXPECT_THAT(dialogs.text(), HasSubstr("wheel.prefab"));
    EXPECT_EQ(workspace().selection().primary(), entity("Hub"));
    press("Ctrl+W");

    dialogs.press_button("Unpack and Move");
    drag(at("Seat"), at("Rock"));
    EXPECT_EQ(entity("Seat").parent(), entity("Rock"));
    EXPECT_EQ(role("Wheel").root, Root::instance);
    press("Ctrl+Z");
    EXPECT_TRUE(role("Seat").is_part);

    choose_for("Cart", "Unpack");
    EXPECT_TRUE(!role("Seat").is_part && role("Hub").is_part);
    press("Ctrl+Z");
    choose_for("Cart", "Unpack Completely");
    EXPECT_FALSE(role("Wheel").comes_from_prefab());
}

TEST_F(PrefabsInEditor, ALostPrefabIsMarkedAndCanBeRestored) {
    EXPECT_TRUE(role("Flag").is_added_child);
    EXPECT_EQ(role("Gone").root, Root::missing);
    rename("Rock", "Stone");
    press("Ctrl+S");
    std::filesystem::remove(workspace().assets().root() / "wheel.prefab");
    ASSERT_TRUE(eventually([&] { return role("Wheel").root == Root::embedded; }));
    click(at("Hub"));
    screenshot(window(), "prefab_marks");

    choose_for("Wheel", "Restore Lost Prefab");
    EXPECT_TRUE(exists("wheel.prefab"));
    EXPECT_THAT(describe(role("Wheel")), ElementsAre("A nested instance of wheel.prefab."));
}

TEST_F(PrefabsInEditor, CommandsOnANestedInstanceActOnThatInstance) {
    rename("Seat", "Bench");
    rename("Hub", "Cap");
    rename("Wheel", "Spare");
    choose_for("Spare", "Revert All Overrides");
    EXPECT_TRUE(entity("Hub") && entity("Bench") && entity("Spare") && entity("Flag"));

    choose_for("Spare", "Unpack");
    EXPECT_EQ(role("Cart").root, Root::instance);
    EXPECT_TRUE(role("Spare").is_added_child);
    EXPECT_FALSE(role("Hub").comes_from_prefab());
}

}  // namespace
}  // namespace tenon::testing
