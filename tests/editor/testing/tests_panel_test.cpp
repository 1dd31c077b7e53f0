#include "editor/context/preferences.hpp"
#include "editor/support/editor_test.hpp"

#include <gmock/gmock.h>

#include <QPlainTextEdit>
#include <QTreeWidget>

namespace tenon::testing {
namespace {

using TestsPanel = EditorTest;

TEST_F(TestsPanel, ListsAndRunsTestsAndOpensTheFailingLine) {
    folder.write("tenon.json",
                 R"({"tenon": 1, "start_scene": {"$asset": "main.scene"}, "packages": [{"id": "tenon.lua"}],
                     "settings": {"display": {"width": 64, "height": 48}}})");
    folder.write("main.scene", R"({"tenon": 1, "entities": {"1": {"name": "Box"}}})");
    folder.write("a.test.lua", R"(tenon.test("<b>passes</b>", function(t) t.wait(1) end)
        tenon.test("fails", function(t)
            print("looking")
            t.find("Door")
        end))");
    open(folder.path());
    press("Ctrl+8");
    const auto shows = [&](const char* summary) {
        return eventually([&] {
            return find<QLabel>("tests.summary").text().trimmed() == summary &&
                   !find("tests.stop").isEnabled();
        });
    };
    ASSERT_TRUE(shows("2 tests"));
    auto& rows = find<QTreeWidget>("tests.list");
    EXPECT_THAT(rows_of(rows), ::testing::ElementsAre("<b>passes</b>", "fails"));

    click(row(rows, "<b>passes</b>"));
    click(find("tests.run_selected"));
    ASSERT_TRUE(shows("2 tests: 1 passed"));
    EXPECT_FALSE(find("tests.run_failed").isEnabled());
    EXPECT_FALSE(find("tests.replay").isEnabled());

    click(find("tests.run_all"));
    ASSERT_TRUE(shows("2 tests: 1 passed, 1 failed"));
    click(row(rows, "fails"));
    EXPECT_THAT(find<QPlainTextEdit>("tests.details").toPlainText().toStdString(),
                ::testing::ContainsRegex("a.test.lua:4: error: there is no entity named 'Door'.*looking"));
    EXPECT_TRUE(find("tests.replay").isEnabled());
    EXPECT_TRUE(find("tests.open_screenshot").isEnabled());
    screenshot(window(), "tests_panel");

    editor::Preferences preferences = editor::Preferences::read();
    preferences.source_command = "touch {file}.{line}";
    preferences.save();
    double_click(row(rows, "fails"));
    EXPECT_TRUE(eventually([&] { return exists(folder / "a.test.lua.4"); }));

    folder.write("main.scene", R"({"tenon": 1, "entities": {"1": {"name": "Door"}}})");
    click(find("tests.run_failed"));
    EXPECT_TRUE(shows("2 tests: 2 passed"));

    folder.write("b.test.lua", "tenon.test(");
    EXPECT_TRUE(shows("2 tests: 2 passed; 1 error"));
}

}  // namespace
}  // namespace tenon::testing
