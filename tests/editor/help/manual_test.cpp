// The Help menu, the manual window and the Inspector's links to it.
#include "editor/context/preferences.hpp"
#include "editor/help/manual_pages.hpp"
#include "editor/help/manual_search.hpp"
#include "editor/help/manual_view.hpp"
#include "editor/support/editor_test.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

#include <QRegularExpression>
#include <QScrollBar>

namespace tenon::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

class Manual : public EditorTest {
protected:
    editor::ManualView& page() { return find<editor::ManualView>("manual.page"); }
    QAbstractItemView& list() { return find<QAbstractItemView>("manual.list"); }

    /// Returns the first line that is visible on the page.
    std::string top_line() { return page().cursorForPosition({40, 12}).block().text().toStdString(); }

    static QStringList anchors_of(const std::filesystem::path& file) {
        QTextDocument document;
        must(editor::load_manual_page(file, document));
        QStringList anchors;
        for (const editor::ManualHeading& heading : editor::manual_headings(document)) {
            anchors.append(heading.anchor);
        }
        return anchors;
    }

    /// Clicks a heading's help button, and returns the heading that the manual opens at.
    std::string help_for(const QString& block) {
        activate(window());
        click(find(block + ":help"));
        const QUrl location = page().location();
        EXPECT_TRUE(anchors_of(editor::to_path(location.toLocalFile())).contains(location.fragment()));
        find("manual").close();
        return (location.fileName() + '#' + location.fragment()).toStdString();
    }
};

TEST_F(Manual, ASearchOpensASectionAndBackReturnsFromALink) {
    open_scene("{}");
    press("F1");
    activate(find("manual"));
    EXPECT_EQ(top_line(), "The Tenon manual");
    EXPECT_THAT(rows_of(list()), Contains(HasSubstr("For programmers")));
    screenshot(find("manual"), "contents");

    type("How do I do raycasting?");
    EXPECT_EQ(rows_of(list()).at(0), "Physics › Raycasts and other queries");
    press("Return");
    EXPECT_EQ(top_line(), "Raycasts and other queries");
    screenshot(find("manual"), "search");

    const int scroll = page().verticalScrollBar()->value();
    page().anchorClicked(QUrl{"editor.md"});
    EXPECT_EQ(top_line(), "The editor");
    screenshot(find("manual"), "picture");
    click(find("manual.back"));
    EXPECT_EQ(page().location().fileName(), "physics.md");
    EXPECT_EQ(page().verticalScrollBar()->value(), scroll);

    dialogs.press_button("OK");
    page().anchorClicked(QUrl{"missing.md"});
    EXPECT_THAT(dialogs.text(), HasSubstr("missing.md"));
    EXPECT_EQ(page().location().fileName(), "physics.md");

    enter(find("manual.query"), "qqzzy");
    EXPECT_THAT(rows_of(list()), ElementsAre("No page has these words."));
    press("Escape");
    EXPECT_FALSE(find("manual").isVisible());
}

TEST_F(Manual, TheHeadersAreListedAndASearchScrollsToADeclaration) {
    open_scene("{}");
    choose({"Help", "C++ API Reference"});
    activate(find("manual"));
    screenshot(find("manual"), "headers");
    const QTextCursor link = page().document()->find("physics.hpp");
    page().anchorClicked(QUrl{link.charFormat().anchorHref()});
    EXPECT_EQ(top_line(), "physics.hpp");

    type("set_angular_velocity");
    click(row(list(), "C++ API reference › physics.hpp"));
    const QTextCursor declaration = page().document()->find("set_angular_velocity");
    EXPECT_GT(page().verticalScrollBar()->value(), 0);
    EXPECT_TRUE(page().viewport()->rect().contains(page().cursorRect(declaration)));
    EXPECT_EQ(page().extraSelections().at(0).cursor.selectedText(), "set_angular_velocity");
    screenshot(find("manual"), "declaration");
}

TEST_F(Manual, EachItemOfTheHelpMenuOpensItsPage) {
    open_scene("{}");
    std::vector<std::string> titles;
    for (const auto& [settings, action] : context().actions().all()) {
        if (settings.menu == "Help") {
            action->trigger();
            titles.push_back(top_line());
        }
    }
    EXPECT_THAT(titles,
                ElementsAre("The Tenon manual", "Your first game", "The editor", "Troubleshooting",
                            "Built-in components", "C++ API reference", "Lua API reference", "Changelog"));
}

TEST_F(Manual, EachHeadingInTheInspectorLeadsToItsPageOrItsSource) {
    folder.write("tenon.json",
                 R"({"tenon": 1, "start_scene": "main.scene", "packages": [{"id": "tenon.lua"}]})");
    folder.write("door.lua", R"(local Door = tenon.component { name = "Door" })");
    folder.write("main.scene", R"({"tenon": 1, "entities": {"1": {"name": "Box",
        "components": {"Door": {}, "Gone": {}, "RigidBody": {}}}}})");
    editor::Preferences{.source_command = "cp {file} {file}.opened"}.save();
    open(folder.path());
    select("Box");
    EXPECT_EQ(help_for("components.RigidBody"), "built-in-components.md#rigidbody");
    EXPECT_EQ(help_for("components.Gone"), "troubleshooting.md#code");
    EXPECT_EQ(help_for("transform"), "gameplay.md#positions-and-directions");

    activate(window());
    click(find("components.Door:help"));
    EXPECT_TRUE(eventually([&] { return std::filesystem::exists(folder / "door.lua.opened"); }));
}

TEST_F(Manual, EveryBuiltInTypeHasASection) {
    const QStringList anchors = anchors_of(editor::manual_folder() / "built-in-components.md");
    const Registry built_in;
    ASSERT_FALSE(built_in.schema().types().empty());
    for (const std::string& name : std::views::keys(built_in.schema().types())) {
        EXPECT_TRUE(anchors.contains(editor::to_qt(lower_case(name)))) << name;
    }
}

TEST_F(Manual, EveryLinkToAHeadingFindsIt) {
    int links = 0;
    std::map<std::filesystem::path, QStringList> known;
    for (const auto& entry : std::filesystem::directory_iterator{editor::manual_folder()}) {
        const std::filesystem::path& file = entry.path();
        const QString text = editor::to_qt(file.extension() == ".md" ? must(read_file(file)) : "");
        for (const QRegularExpressionMatch& link :
             QRegularExpression{R"(\]\(([\w-]+\.md)?#([^)]+)\))"}.globalMatch(text)) {
            const std::filesystem::path target =
                link.hasCaptured(1) ? editor::manual_folder() / editor::to_path(link.captured(1)) : file;

            const auto [found, is_new] = known.try_emplace(target);
            if (is_new) {
                found->second = anchors_of(target);
            }
            EXPECT_TRUE(found->second.contains(link.captured(2))) << file << link.captured().toStdString();
            ++links;
        }
    }
    EXPECT_GT(links, 100);
}

TEST_F(Manual, TheUsualWordsFindTheSectionThatTeachesThem) {
    const editor::ManualSearch search{editor::manual_folder()};
    for (const auto& [query, link] : std::initializer_list<std::pair<const char*, const char*>>{
             {"hot reload", "live-code.md"},
             {"post-processing", "rendering.md#post-processing"},
             {"PBR", "materials.md"},
             {"skeletal animation", "animation.md"},
             {"transparent", "materials.md"},
             {"save game", "saved-games.md"},
             {"how do I spawn a prefab", "prefabs.md"},
             {"merge conflict", "teamwork.md"},
             {"PlayerPrefs", "save-data.md"},
             {"OnTriggerEnter", "physics.md#collision-and-trigger-events"},
             {"AddForce", "physics.md#forces-and-velocities"},
             {"move_and_slide", "physics.md#character-controller"},
             {"WaitForSeconds", "tasks.md"},
             {"wait seconds", "tasks.md"},
             {"export range slider", "components.md"},
             {"attempt to call a nil value", "troubleshooting.md"}}) {
        std::vector<std::string> first;
        for (const editor::ManualSection* section : search.find(query) | std::views::take(3)) {
            first.push_back(section->link.toStdString());
        }
        EXPECT_THAT(first, Contains(::testing::StartsWith(link))) << query;
    }
}

}  // namespace
}  // namespace tenon::testing
