// The editor's response time for a stroke of the tile tool, on a large map that the tool has painted.
#include "authoring/plugins/active_tool.hpp"
#include "base/file.hpp"
#include "editor/timed_window.hpp"

#include <QTest>

namespace tenon::bench {
namespace {

constexpr int row_length = 250;
constexpr int stroke_length = 20;

Project tile_project(const Folder& folder) {
    const std::pair<const char*, const char*> files[] = {
        {"tenon.json", R"({"tenon": 1, "packages": [{"id": "tenon.jolt"}, {"id": "tenon.level_tools"}]})"},
        {"floor.obj", "v -1 0 -1\nv -1 0 1\nv 1 0 1\nv 1 0 -1\nf 1 2 3 4\n"},
        {"kit.data", R"({"tenon": 1, "id": "b3", "type": "TilePalette", "values": {"cell_size": [2, 2, 2],
            "tiles": {"floor": {"asset": {"$asset": "floor.obj"}}}}})"},
        {"map.scene", R"({"tenon": 1, "entities": {
            "1": {"name": "Map", "components": {"TileMap": {"palette": {"$asset": "kit.data"}}}}}})"}};
    for (const auto& [name, text] : files) {
        require(write_file(folder.path / name, text).has_value(), "the project is written");
    }
    return Project::find(folder.path).value();
}

/// Drags along a row of cells, with an event in each `step`th cell.
void stroke(ActiveTool& tool, int row, int cells, int step, bool erases = false) {
    const auto above = [&](int cell) {
        return ToolPointer{.ray = {Vec3((2 * cell) + 1, 9, (2 * row) + 1), {0, -1, 0}}, .shift = erases};
    };
    tool.press(above(0));
    for (int cell = step; cell < cells; cell += step) {
        tool.drag(above(cell));
    }
    tool.release(above(cells - 1));
}

void paint_tiles(benchmark::State& state) {
    const Folder folder;
    TimedWindow window{tile_project(folder), folder.path / "map.scene"};
    ActiveTool& tool = window.context().active_tool();
    tool.activate("TileTool");
    const auto count = [&] { return std::ssize(window.workspace().world().entities_with<MeshRenderer>()); };
    for (int row = 0; row < state.range(0) / row_length; ++row) {
        stroke(tool, row, row_length, row_length - 1);
    }
    require(count() == state.range(0), "the map is painted");
    QTest::qWait(1500);  // Waits until the view state is written.

    for (int round = 0; state.KeepRunning(); ++round) {
        window.time("paint", [&] { stroke(tool, -1 - round, stroke_length, 1); });
        require(count() == state.range(0) + stroke_length, "the stroke is painted");
        window.time("undo_paint", [&] { window.press("Ctrl+Z"); });
        window.time("erase", [&] { stroke(tool, round, stroke_length, 1, true); });
        require(count() == state.range(0) - stroke_length, "the stroke is erased");
        window.time("undo_erase", [&] { window.press("Ctrl+Z"); });
    }
    window.report(state);
    Best play;
    play.time_on_the_clock([&] { window.workspace().play_mode().step(); });
    require(window.workspace().log().errors() == 0 && count() == state.range(0), "the map plays");
    state.counters["play"] = play.milliseconds();
}
BENCHMARK(paint_tiles)->Arg(10'000)->Arg(100'000)->Iterations(21)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tenon::bench
