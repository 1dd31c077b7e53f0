#include "assets/image.hpp"
#include "authoring/timeline/play_run.hpp"
#include "base/profiling/profile_totals.hpp"
#include "editor/profiler/frame_graph.hpp"
#include "editor/support/editor_test.hpp"

#include <gmock/gmock.h>

#include <QLabel>
#include <QTabBar>
#include <QTreeWidget>

namespace tenon::testing {
namespace {

class ProfilerPanels : public EditorTest {
protected:
    ProfilerPanels() {
        folder.write("tenon.json", R"({"start_scene": "main.scene", "packages": [{"id": "tenon.lua"}]})");
        folder.write("thinker.lua", R"(
            local Thinker = tenon.component { name = "Thinker" }
            function Thinker:on_update()
                self.entity:translate(vec3(0.01, 0, 0))
                if tenon.input.pressed("key.space") then
                    local _ <close> = tenon.profiler.zone("<b>Think</b>")
                    for _ = 1, 20000000 do end
                end
            end)");
        must(write_png(Image{64, 32, Pixel{.r = 200}}, folder / "brick.png"));
        folder.write("main.scene", R"({"tenon": 1, "entities": {
            "1": {"name": "Camera", "order": "a", "position": [0, 0, 8], "components": {"Camera": {}}},
            "2": {"name": "Box", "order": "b", "components": {"Thinker": {}, "MeshRenderer": {"texture": {"$asset": "brick.png"}}}}}})");
        open(folder.path());
        press("Ctrl+Alt+9");
    }

    Timeline& timeline() { return workspace().timeline(); }

    /// Plays 60 frames, with a spike in frame 30.
    void play_one_spike() {
        context().actions().run("play.play");
        workspace().play_mode().pause();
        for (int frame = 1; frame <= 60; ++frame) {
            workspace().world().input_state().set_key(Key::space, frame == 30);
            workspace().play_mode().step();
        }
        context().request_refresh();
        screenshot(window(), "profiler-paused");
    }

    /// Returns the cells of each row of that tab, joined with bars.
    std::vector<std::string> rows_of(int tab) {
        find<QTabBar>("profiler.tabs").setCurrentIndex(tab);
        std::vector<std::string> rows;
        for (QTreeWidgetItemIterator item{&find<QTreeWidget>("profiler.table")}; *item != nullptr; ++item) {
            QStringList cells;
            for (int column = 0; column < (*item)->columnCount(); ++column) {
                cells.push_back((*item)->text(column));
            }
            rows.push_back(cells.join('|').toStdString());
        }
        return rows;
    }
};

TEST_F(ProfilerPanels, AClickBesideASpikeGoesToItsFrameAndNamesTheCode) {
    EXPECT_THAT(rows_of(0), ::testing::IsEmpty());
    play_one_spike();
    auto& graph = find<editor::FrameGraph>("profiler.graph");
    click(Spot{graph, QPointF(graph.x_of(32), 20)});
    EXPECT_EQ(timeline().frame(), 30);
    EXPECT_NEAR(entity("Box").transform().position().x, 0.3F, 1e-4F);
    EXPECT_TRUE(find<QLabel>("profiler.summary").text().startsWith("Frame 30: CPU "));
    const std::vector<std::string> code = rows_of(0);
    EXPECT_THAT(code.at(0), ::testing::StartsWith("Thinker|Script|"));
    EXPECT_THAT(code.at(1), ::testing::StartsWith("<b>Think</b>|Zone|"));
    EXPECT_THAT(rows_of(1), ::testing::Contains(::testing::StartsWith("on_update|Engine|")));
    screenshot(window(), "profiler-spike");

    context().actions().run("timeline.next_frame");
    EXPECT_TRUE(find<QLabel>("profiler.summary").text().startsWith("Frame 31: "));
    EXPECT_THAT(rows_of(0), ::testing::Not(::testing::Contains(::testing::HasSubstr("Zone|"))));
}

TEST_F(ProfilerPanels, ResumingKeepsTheTimesOfTheEarlierFrames) {
    play_one_spike();
    const auto time_of = [&](std::uint64_t frame) {
        const Profiler& profiler = timeline().run()->profiler();
        return times_of(profiler, *profiler.find(frame)).cpu();
    };
    const double spike = time_of(30);
    timeline().show(40);
    timeline().resume_here();
    workspace().play_mode().pause();
    workspace().play_mode().step();
    EXPECT_EQ(time_of(30), spike);
    EXPECT_GT(time_of(41), 0);
    EXPECT_EQ(timeline().run()->profiler().frames().back().number, 41);
}

TEST_F(ProfilerPanels, SlowestFrameGoesDownTheRanksEvenAfterStop) {
    play_one_spike();
    workspace().play_mode().stop();
    double slower = 1e9;
    std::set<std::uint64_t> visited;
    for (int rank = 0; rank < 5; ++rank) {
        context().actions().run("profiler.slowest_frame");
        const Profiler& profiler = timeline().run()->profiler();
        const double time = times_of(profiler, *profiler.find(timeline().frame())).cpu();
        EXPECT_LE(time, std::exchange(slower, time));
        visited.insert(timeline().frame());
    }
    EXPECT_EQ(visited.size(), 5);
    EXPECT_TRUE(visited.contains(30));
}

TEST_F(ProfilerPanels, ItListsDrawCallsOnceAndMemoryByAsset) {
    play_one_spike();
    screenshot(find("game.view"), "profiler-game");
    EXPECT_THAT(rows_of(3), ::testing::Contains("Draw calls|1"));
    EXPECT_THAT(rows_of(1), ::testing::Contains(::testing::MatchesRegex(R"(Rendering\|Engine\|.*\|1)")));
    EXPECT_THAT(rows_of(4), ::testing::Contains("brick.png|8.0 KiB|10.7 KiB"));
}

}  // namespace
}  // namespace tenon::testing
