#include "assets/image.hpp"
#include "authoring/hierarchy/blueprints.hpp"
#include "editor/support/editor_test.hpp"
#include "editor/widgets/plain_text.hpp"

#include <gmock/gmock.h>

#include <QClipboard>
#include <QComboBox>
#include <QDesktopServices>
#include <QListView>
#include <QMimeData>
#include <QScopeGuard>
#include <QTextBrowser>

namespace tenon::testing {
namespace {

namespace fs = std::filesystem;

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr Press right_button{.button = Qt::RightButton};

class AssetWindow : public EditorTest {
protected:
    AssetWindow() {
        folder.write("props/crate.prefab",
                     R"({"tenon": 1, "id": "c4a7e", "entities": {"root": {"name": "Crate",
            "components": {"MeshRenderer": {"texture": {"$asset": "props/wood.png", "id": "d00d"}}}}}})");
        folder.write("props/wood.png", must(encode_png(Image{8, 8, {.r = 200, .g = 120, .b = 40}})));
        folder.write("props/wood.png.meta", R"({"tenon": 1, "id": "d00d"})");
        folder.write("levels/Level 10.scene", R"({"tenon": 1, "id": "10", "entities": {}})");
        folder.write("levels/level 2.scene", R"({"tenon": 1, "id": "2", "entities": {
            "1": {"name": "Far Crate", "prefab": {"$asset": "props/crate.prefab", "id": "c4a7e"}}}})");
        open_scene(R"({"1": {"name": "Floor"}})");
        context().show_panel("assets");
    }

    QAbstractItemView& list() { return find<QAbstractItemView>("asset_list"); }
    QAbstractItemView& tree() { return find<QAbstractItemView>("asset_folders"); }
    OpenScene& scene() { return *workspace().stage().scenes().front(); }
    std::string status() { return find<QLabel>("asset_status").text().toStdString(); }
    bool exists(std::string_view path) const { return fs::exists(folder / path); }

    void from_menu(const QString& name, const QStringList& item) {
        dialogs.choose_item(item);
        click(row(list(), name), right_button);
    }

    void place_crate() {
        const Value fields = must(fields_placing(workspace().assets(), "props/crate.prefab"));
        must(workspace().edit("Place",
                              [&](Edit& edit) { return edit.create(fields, {.scene = scene().live()}); }));
    }

    static void type_name(const QString& name) {
        type(name);
        press("Return");
        settle();
    }
};

TEST_F(AssetWindow, BrowsesSearchesFollowsTheDiskAndRemembersItsPlace) {
    EXPECT_THAT(rows_of(list()), ElementsAre("levels", "props", "main.scene", "tenon.json"));
    double_click(row(list(), "levels"));
    EXPECT_THAT(rows_of(list()), ElementsAre("level 2.scene", "Level 10.scene"));
    click(row(tree(), "props"));
    EXPECT_THAT(rows_of(list()), ElementsAre("crate.prefab", "wood.png"));
    const QModelIndex wood = list().model()->index(1, 0);
    EXPECT_TRUE(eventually([&] {
        return wood.data(Qt::DecorationRole).value<QIcon>().pixmap(8).toImage().pixelColor(4, 4) ==
               QColor{200, 120, 40};
    }));

    click(row(list(), "wood.png"));
    folder.write("props/<b>Ärger/%s.lua", "");
    EXPECT_TRUE(eventually([&] { return rows_of(list()).size() == 3; }));
    EXPECT_EQ(status(), "props/wood.png");
    screenshot(window(), "icons");

    press("Ctrl+F");
    type("äRG");
    EXPECT_THAT(rows_of(list()), ElementsAre("<b>Ärger"));
    press("Escape");
    click(find("asset_as_list"));
    find<QComboBox>("asset_filter").setCurrentText("Scenes");
    EXPECT_THAT(rows_of(list()), ElementsAre("level 2.scene", "Level 10.scene", "main.scene"));
    screenshot(window(), "list");

    context().reveal_asset.notify("props/<b>Ärger/%s.lua");
    press("Ctrl+C");
    EXPECT_EQ(QApplication::clipboard()->text(), "props/<b>Ärger/%s.lua");
    fs::remove_all(folder / "props/<b>Ärger");
    EXPECT_TRUE(eventually([&] { return status() == "2 items"; }));

    open(folder.path());
    context().show_panel("assets");
    EXPECT_THAT(rows_of(list()), ElementsAre("crate.prefab", "wood.png"));
    EXPECT_EQ(find<QListView>("asset_list").viewMode(), QListView::ListMode);
    click(*find("asset_path").findChild<QToolButton*>());
    EXPECT_THAT(rows_of(list()), Contains("main.scene"));
}

TEST_F(AssetWindow, CreatesRenamesMovesAndDuplicatesAndUndoesAllOfIt) {
    place_crate();
    dialogs.choose_item({"Folder"});
    click(find("asset_create"));
    folder.write("notes.txt", "");  // The new file must not interrupt the typing.
    EXPECT_TRUE(eventually([&] { return workspace().assets().index().at_path("notes.txt") != nullptr; }));
    screenshot(window(), "renaming");
    type_name("Art & Sound");
    EXPECT_EQ(status(), "Art & Sound");

    drag(row(list(), "props"), row(list(), "Art & Sound"), {}, [&] { screenshot(window(), "dragging"); });
    EXPECT_TRUE(exists("Art & Sound/props/wood.png.meta"));
    drag(row(list(), "main.scene"), row(tree(), "levels"));
    click(row(tree(), "levels"));
    press("F2");
    type_name("maps");
    EXPECT_EQ(scene().file(), folder / "maps/main.scene");

    click(row(list(), "main.scene"));
    press("Ctrl+D");
    EXPECT_EQ(status(), "maps/main 2.scene");
    press("F2");
    dialogs.press_button("OK");
    type_name("main");
    EXPECT_THAT(dialogs.text(), HasSubstr("already has a 'main.scene'"));

    press("Ctrl+S");  // No dialog opens.
    EXPECT_THAT(folder.read("maps/main.scene"), HasSubstr("Art & Sound/props/crate.prefab"));

    click(find("asset_undo"));
    for (int step = 0; step < 5; ++step) {
        press("Ctrl+Z");
    }
    EXPECT_THAT(rows_of(tree()), ElementsAre("Test", "levels", "props"));
    EXPECT_THAT(folder.read("main.scene"), HasSubstr(R"("props/crate.prefab)"));
    EXPECT_FALSE(scene().modified());
    press("Ctrl+Z");
    EXPECT_FALSE(entity("Crate"));
}

TEST_F(AssetWindow, DeletesToTheTrashAfterNamingWhatUsesIt) {
    const Scratch home;
    const QScopeGuard restore{[old = qgetenv("XDG_DATA_HOME")] { qputenv("XDG_DATA_HOME", old); }};
    place_crate();
    place_crate();
    click(row(tree(), "props"));
    click(row(list(), "crate.prefab"));
    dialogs.expect_dialog([&](QWidget& question) {
        screenshot(question, "question");
        question.close();
    });
    press("Del");
    EXPECT_THAT(dialogs.text(), HasSubstr("main.scene, in 2 places"));
    EXPECT_THAT(dialogs.text(), HasSubstr("levels/level 2.scene: 'Far Crate'"));
    EXPECT_TRUE(exists("props/crate.prefab") && entity("Crate"));

    qputenv("XDG_DATA_HOME", home.write("not a folder", "").native());
    click(row(list(), "wood.png"));
    dialogs.press_button("Move to Trash");
    dialogs.press_button("OK");
    press("Del");
    EXPECT_THAT(dialogs.text(), HasSubstr("Cannot move it to the trash"));
    EXPECT_TRUE(exists("props/wood.png") && exists("props/wood.png.meta"));

    qputenv("XDG_DATA_HOME", (home / "data").native());
    dialogs.press_button("Move to Trash");
    from_menu("wood.png", {"Delete…"});
    EXPECT_THAT(rows_of(list()), ElementsAre("crate.prefab"));
    EXPECT_TRUE(fs::exists(home / "data/Trash/files/wood.png") &&
                fs::exists(home / "data/Trash/files/wood.png.meta"));

    click(find("asset_undo"));
    EXPECT_TRUE(exists("props/wood.png") && exists("props/wood.png.meta"));
    EXPECT_TRUE(fs::is_empty(home / "data/Trash/info"));
}

TEST_F(AssetWindow, UsagesLeadToTheirEntitiesAndOpeningAsksAboutUnsavedWork) {
    place_crate();
    context().selection().clear();
    click(row(tree(), "props"));
    from_menu("crate.prefab", {"Find Usages"});
    auto& usages = find<QAbstractItemView>("asset_usages");
    screenshot(window(), "usages");
    click(row(usages, "main.scene"));
    EXPECT_EQ(context().selection().primary(), entity("Crate"));

    dialogs.press_button("Don't Save");
    double_click(row(usages, "'Far Crate': prefab"));
    EXPECT_EQ(scene().title(), "level 2");
    EXPECT_EQ(context().selection().primary().name(), "Far Crate");

    click(row(tree(), "levels"));
    place_crate();
    dialogs.press_button("Cancel");
    double_click(row(list(), "Level 10.scene"));
    EXPECT_EQ(scene().title(), "level 2");
    from_menu("Level 10.scene", {"Open Beside"});
    EXPECT_EQ(workspace().stage().scenes().size(), 2);
    from_menu("Level 10.scene", {"Set as Start Scene"});
    EXPECT_THAT(folder.read("tenon.json"), HasSubstr("levels/Level 10.scene"));

    dialogs.expect_menu([&](QWidget& menu) {
        screenshot(menu, "menu");
        menu.close();
    });
    click(row(list(), "Level 10.scene"), right_button);
}

TEST_F(AssetWindow, APrefabDragsIntoTheViewAndKeysHereLeaveEntitiesAlone) {
    click(row(tree(), "props"));
    drag(row(list(), "crate.prefab"), find("scene"));
    ASSERT_TRUE(entity("Crate"));
    EXPECT_TRUE(exists("props/crate.prefab"));

    click(row(list(), "wood.png"));
    dialogs.press_button("Cancel");
    press("Shift+Del");
    EXPECT_TRUE(entity("Crate"));

    select("Floor");
    const QWidget* focused = QApplication::focusWidget();
    context().reveal_asset.notify("levels/level 2.scene");
    EXPECT_EQ(status(), "levels/level 2.scene");
    EXPECT_EQ(QApplication::focusWidget(), focused);
}

TEST_F(AssetWindow, HandsFilesToTheDesktopAndTakesThemFromIt) {
    QTextBrowser desktop;  // Qt calls a URL handler by name, and this class has a signal that takes a URL.
    std::vector<std::string> opened;
    QObject::connect(&desktop, &QTextBrowser::anchorClicked,
                     [&](const QUrl& url) { opened.push_back(url.toLocalFile().toStdString()); });
    QDesktopServices::setUrlHandler("file", &desktop, "anchorClicked");
    const QScopeGuard restore{[] { QDesktopServices::unsetUrlHandler("file"); }};
    click(row(tree(), "props"));
    double_click(row(list(), "wood.png"));
    from_menu("wood.png", {"Show in File Manager"});
    EXPECT_THAT(opened, ElementsAre((folder / "props/wood.png").native(), (folder / "props").native()));

    const Scratch downloads;
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(QString::fromStdString(downloads.write("bell.wav", "ding")))});
    const QPoint corner = list().viewport()->rect().bottomRight();
    QDragEnterEvent arrival{corner, Qt::CopyAction, &data, Qt::LeftButton, {}};
    QDropEvent drop{corner, Qt::CopyAction, &data, Qt::LeftButton, {}};
    QApplication::sendEvent(list().viewport(), &arrival);
    QApplication::sendEvent(list().viewport(), &drop);
    EXPECT_EQ(status(), "props/bell.wav");
    EXPECT_EQ(folder.read("props/bell.wav"), "ding");
}

TEST_F(AssetWindow, ALongNameTakesTwoLinesBeforeAnyOfItIsLeftOut) {
    const QFontMetrics font = list().fontMetrics();
    const auto lines = [&](const QString& name) {
        return editor::in_two_lines(name, font, 100).toStdString();
    };
    EXPECT_EQ(lines("crate.prefab"), "crate.prefab");
    EXPECT_EQ(lines("platform-grass-large-round.glb"), "platform-grass-\nlarge-round.glb");
    EXPECT_EQ(lines("Island Variant.prefab"), "Island Variant\n.prefab");
    for (const QString& line : editor::in_two_lines(QString{80, 'w'} + ".png", font, 100).split('\n')) {
        EXPECT_LE(font.horizontalAdvance(line), 100);
    }
}

}  // namespace
}  // namespace tenon::testing
