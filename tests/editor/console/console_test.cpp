#include "editor/context/preferences.hpp"
#include "editor/support/editor_test.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

#include <QClipboard>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace tenon::testing {
namespace {

using ::testing::ElementsAre;

class Console : public EditorTest {
protected:
    void SetUp() override {
        open_scene(R"({"1": {"name": "Box"}})");
        press("Ctrl+Shift+C");
        click(find("console.clear"));
    }

    QAbstractItemView& list() { return find_in<QAbstractItemView>("console"); }
    bool lists(std::size_t rows) {
        return eventually([&] { return rows_of(list()).size() == rows; });
    }
};

TEST_F(Console, CountsCollapsesFiltersCopiesAndClearsOnPlay) {
    for (int time = 0; time < 3; ++time) {
        log.info("<b>x</b> %s");
    }
    log.warning("low on fuel");
    log.error("no engine\nand no wheels");
    ASSERT_TRUE(lists(3));
    EXPECT_EQ(find<QToolButton>("console.show_info").text(), "3");
    click(row(list(), "no engine …"));
    EXPECT_EQ(find<QPlainTextEdit>("console.details").toPlainText(), "no engine\nand no wheels");
    screenshot(window(), "messages");
    press("Ctrl+A");
    press("Ctrl+C");
    EXPECT_EQ(QApplication::clipboard()->text(), "<b>x</b> %s\nlow on fuel\nno engine\nand no wheels");

    click(find("console.collapse"));
    EXPECT_EQ(rows_of(list()).size(), 5);
    click(find("console.show_info"));
    enter(find("console.filter"), "LOW");
    EXPECT_THAT(rows_of(list()), ElementsAre("low on fuel"));
    press("Ctrl+P");
    EXPECT_THAT(rows_of(list()), ElementsAre());
}

TEST_F(Console, ThePromptCompletesRunsUndoesAndRemembers) {
    const auto input = [this]() -> QPlainTextEdit& { return find<QPlainTextEdit>("console.prompt"); };
    EXPECT_TRUE(input().isReadOnly());
    EXPECT_TRUE(input().placeholderText().contains("tenon.lua"));
    folder.write("tenon.json", R"({"start_scene": "main.scene", "packages": [{"id": "tenon.lua"}]})");
    ASSERT_TRUE(eventually([&] { return !input().isReadOnly(); }));
    click(find("console.clear"));
    select("Box");
    press("Ctrl+5");
    press("Ctrl+Shift+L");

    type("selected.na");
    press("Tab");
    type(" = '<b>Crate</b>'");
    press("Return");
    EXPECT_TRUE(entity("<b>Crate</b>"));
    for (int time = 0; time < 2; ++time) {
        type("selected.name");
        press("Return");
    }
    ASSERT_TRUE(lists(5));
    EXPECT_EQ(rows_of(list()).back(), R"("<b>Crate</b>")");
    press("Ctrl+Z");
    EXPECT_TRUE(entity("Box"));

    type("if true then");
    press("Return");
    type("return selected, nope.x end");
    EXPECT_EQ(input().toPlainText(), "if true then\nreturn selected, nope.x end");
    screenshot(window(), "two-lines");
    press("Return");
    type("selected:add('Light')");
    press("Return");
    type("selected.");
    auto& completions = find<QAbstractItemView>("console.completions");
    EXPECT_TRUE(completions.isVisible());
    screenshot(window(), "completions");
    press("Down");
    press("Return");
    EXPECT_EQ(input().toPlainText(), "selected.active_in_hierarchy");
    EXPECT_FALSE(completions.isVisible());
    press("Escape");
    EXPECT_EQ(input().toPlainText(), "");

    open(folder.path());
    press("Ctrl+Shift+L");
    press("Up");
    EXPECT_EQ(input().toPlainText(), "selected:add('Light')");
    press("Down");
    EXPECT_EQ(input().toPlainText(), "");
}

TEST_F(Console, AClickGoesToTheEntityOrTheSourceLine) {
    const std::filesystem::path script =
        folder.write("my editor", "#!/bin/sh\nprintf '%s|' \"$@\" > \"$0.tmp\"; mv \"$0.tmp\" \"$0.said\"\n");
    std::filesystem::permissions(script, std::filesystem::perms::owner_all);
    editor::Preferences{.source_command = QString::fromStdString('"' + script.string() + "\" +{line} {file}")}
        .save();
    const std::filesystem::path source = folder.write("a\"; b {line} $HOME.txt", "");
    log.report({.message = "here", .file = folder / "main.scene", .entity = entity("Box").id()});
    log.report({.message = "there", .file = source, .line = 7});
    ASSERT_TRUE(lists(2));

    click(row(list(), "main.scene: here"));
    EXPECT_EQ(workspace().selection().primary(), entity("Box"));
    click(row(list(), QString::fromStdString(source.filename()) + ":7: there"));
    ASSERT_TRUE(eventually([&] { return std::filesystem::exists(folder / "my editor.said"); }));
    EXPECT_EQ(folder.read("my editor.said"), concat("+7|", source.native(), '|'));

    editor::Preferences{.source_command = QString::fromStdString('"' + (folder / "absent").string() + '"')}
        .save();
    press("Return");
    EXPECT_THAT(log.text(), ::testing::HasSubstr("cannot start the code editor"));
}

TEST_F(Console, AFloodLeavesWhatIsBeingReadInPlace) {
    const auto flood = [this](std::string_view word, int count) {
        for (int number = 0; number < count; ++number) {
            log.info(concat(word, number));
        }
    };
    flood("early ", 2000);
    ASSERT_TRUE(lists(2000));
    EXPECT_EQ(list().verticalScrollBar()->value(), list().verticalScrollBar()->maximum());
    click(row(list(), "early 1500"));
    const QString top = list().indexAt({}).data().toString();
    flood("late ", 2000);
    ASSERT_TRUE(lists(3000));
    EXPECT_EQ(list().currentIndex().data(), "early 1500");
    EXPECT_EQ(list().indexAt({}).data(), top);
}

}  // namespace
}  // namespace tenon::testing
