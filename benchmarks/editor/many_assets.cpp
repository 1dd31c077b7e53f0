// The editor's response time in a project with many assets.
#include "assets/image.hpp"
#include "editor/hierarchy/hierarchy_view.hpp"
#include "editor/startup/application.hpp"
#include "editor/startup/first_scenes.hpp"
#include "editor/timed_window.hpp"

#include <tenon/text.hpp>

#include <QLineEdit>
#include <QTest>
#include <format>

namespace tenon::bench {
namespace {

/// A quarter of the assets are in one folder, and the rest in folders of 50.
std::string folder_of_asset(std::int64_t number) {
    return number % 20 < 5 ? "all" : concat("art/", number / 2000, '/', number / 66);
}

std::string reference_to(std::int64_t number, std::string_view extension) {
    return std::format(R"({{"$asset": "{}/thing_{}.{}", "id": "{:016x}"}})", folder_of_asset(number), number,
                       extension, number + 1);
}

/// Writes textures with their .meta files, materials and prefabs, and a scene with an instance of every tenth
/// prefab.
Project project_with_assets(const Folder& folder, std::int64_t assets) {
    const std::string png = encode_png(Image{8, 8, Pixel{.r = 200}}).value();
    const auto write = [&](std::int64_t number, std::string_view extension, std::string_view content) {
        const std::filesystem::path file =
            folder.path / folder_of_asset(number) / concat("thing_", number, '.', extension);
        std::filesystem::create_directories(file.parent_path());
        require(write_scratch_file(file, content).has_value(), "the asset can be written");
    };
    const auto with_id = [](std::int64_t number, std::string_view rest) {
        return std::format(R"({{"tenon": 1, "id": "{:016x}"{}}})", number + 1, rest);
    };
    std::string instances = R"("1": {"name": "Camera", "order": "a0", "components": {"Camera": {}}})";
    for (std::int64_t first = 0; first + 2 < assets; first += 3) {
        write(first, "png", png);
        write(first, "png.meta", with_id(first, ""));
        write(first + 1, "material",
              with_id(first + 1,
                      concat(R"(, "material": {"base_color_map": )", reference_to(first, "png"), '}')));
        write(first + 2, "prefab",
              with_id(first + 2,
                      concat(R"(, "entities": {"root": {"components": {"MeshRenderer": {"material": )",
                             reference_to(first + 1, "material"), "}}}}")));
        if (first % 30 == 0) {
            instances += std::format(R"(, "{:x}": {{"name": "Thing {}", "order": "a1", "prefab": {}}})",
                                     first + 2, first / 30, reference_to(first + 2, "prefab"));
        }
    }
    require(write_file(folder.path / "main.scene", concat(R"({"tenon": 1, "entities": {)", instances, "}}"))
                .has_value(),
            "the scene can be written");
    return Project::find(folder.path).value();
}

double milliseconds_to_start(const Project& project) {
    Best best;
    for (int round = 0; round < 3; ++round) {
        Log log;
        std::optional<editor::EditorContext> context;
        std::optional<editor::MainWindow> window;
        best.time_on_the_clock([&] {
            editor::open_first_scenes(context.emplace(project, log, application().graphics()),
                                      project.root() / "main.scene");
            window.emplace(*context).show();
            require(QTest::qWaitForWindowExposed(&*window, 120'000), "the window opens");
            settle();
        });
        require(context->workspace().world().find("Thing 1").has<MeshRenderer>() && log.errors() == 0 &&
                    window->close(),
                "the scene is there");
    }
    return best.milliseconds();
}

void browse_assets(TimedWindow& editor, const Folder& folder, int round) {
    const auto refreshed = [&](const std::string& name, const std::function<void()>& input) {
        editor.time(name, [&] {
            input();
            editor.context().request_refresh();
        });
    };
    auto* const list = editor.window().findChild<QAbstractItemView*>("asset_list");
    auto* const search = editor.window().findChild<QLineEdit*>("asset_search");
    refreshed("open_small_folder",
              [&] { editor.context().reveal_asset.notify(folder_of_asset(6) + "/thing_6.png"); });
    refreshed("open_large_folder", [&] { editor.context().reveal_asset.notify("all/thing_0.png"); });
    const int listed = list->model()->rowCount();
    require(listed > 100, "the folder is listed");
    refreshed("search", [&] { search->setText("thing_1" + QString::number(round % 10)); });
    require(list->model()->rowCount() < listed && list->model()->rowCount() > 0, "the search finds some");
    refreshed("end_search", [&] { search->clear(); });

    const std::filesystem::path added = folder.path / concat("all/new_", round, ".material");
    require(write_file(added, R"({"tenon": 1, "material": {}})").has_value(), "a file can be added");
    refreshed("notice_new_file", [&] { editor.workspace().files_changed(std::array{added}); });
    QTest::qWait(300);  // The editor's own watcher reports the file too.
}

void edit_hierarchy(TimedWindow& editor, int round) {
    editor::HierarchyView& view = *widgets_of_type<editor::HierarchyView>().at(0);
    const Entity thing = editor.workspace().world().find(concat("Thing ", round));
    const int row = view.outline().row_of(thing).value();
    view.scroll_to_row(row);
    settle();
    const QPoint spot = view.viewport()->mapTo(&editor.window(), view.layout_of(row).whole.center());
    editor.time("select",
                [&] { QTest::mouseClick(editor.window().windowHandle(), Qt::LeftButton, {}, spot); });
    editor.time("delete", [&] { editor.press("Del"); });
    require(!thing, "it is deleted");
    editor.time("undo_delete", [&] { editor.press("Ctrl+Z"); });
}

void many_assets(benchmark::State& state) {
    const Folder folder;
    const Project project = project_with_assets(folder, state.range(0));
    state.counters["start_ms"] = milliseconds_to_start(project);
    TimedWindow editor{project, folder.path / "main.scene"};
    for (int round = 0; state.KeepRunning(); ++round) {
        browse_assets(editor, folder, round);
        edit_hierarchy(editor, round);
    }
    editor.report(state);
}
BENCHMARK(many_assets)->Arg(2000)->Arg(20'000)->Iterations(11)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tenon::bench
