// The editor's response time in the flat scene.
#include "authoring/hierarchy/entity_commands.hpp"
#include "document/codec.hpp"
#include "editor/hierarchy/hierarchy_view.hpp"
#include "editor/startup/application.hpp"
#include "editor/startup/first_scenes.hpp"
#include "editor/timed_window.hpp"

#include <tenon/text.hpp>

#include <QAbstractEventDispatcher>
#include <QLineEdit>
#include <QTest>

namespace tenon::bench {
namespace {

constexpr int rounds = 21;

Project flat_project(const Folder& folder, std::int64_t entity_count, std::int64_t groups) {
    folder.write_unit_plugin();
    folder.write_flat_scene(entity_count, entity_count / groups);
    return Project::find(folder.path).value();
}

bool has_live_units(Workspace& workspace) {
    const EntityRecord* last = EntityRecord::of(workspace.world().find("Obj_99999"));
    return last != nullptr && last->slots.front().plugin != nullptr;
}

class OpenEditor : public TimedWindow {
public:
    OpenEditor(const Folder& folder, std::int64_t entity_count, std::int64_t groups)
        : TimedWindow(flat_project(folder, entity_count, groups), folder.path / "flat.scene"),
          folder_(&folder), view_(widgets_of_type<editor::HierarchyView>().at(0)) {
        const Outline::Row scene = view_->outline().rows().front();
        view_->outline().set_unfolded(scene, true, true);
        require(std::ssize(view_->outline().rows()) == entity_count + 1, "every entity has a row");
        QTest::qWait(1500);  // Waits until the view state is written.
    }

    void run_round(int number) {
        const std::string name = concat("Obj_", 50 + (number * 4700));
        const Entity unit = workspace().world().find(name);
        const int row = view_->outline().row_of(unit).value();
        view_->scroll_to_row(row);
        settle();
        const QPoint spot = view_->viewport()->mapTo(&window(), view_->layout_of(row).whole.center());

        time("select", [&] { QTest::mouseClick(window().windowHandle(), Qt::LeftButton, {}, spot); });
        require(workspace().selection().primary() == unit, "the click selects");

        press("F2");
        settle();
        QTest::keyClicks(QApplication::focusWidget(), "Crate");
        settle();
        time("rename", [&] { press("Return"); });
        require(unit.name() == "Crate", "it is renamed");

        time("translate", [&] {
            std::ignore = workspace().edit(
                "Move", [&](Edit& edit) { return edit.set(unit, {"position"}, encode(Vec3{0, 7, 0})); });
        });
        require(unit.transform().position().y == 7, "it has moved");

        time("reorder", [&] { press("Ctrl+-"); });
        require(!location_after(unit).before, "it is the last sibling");

        time("reparent", [&] { move_entities(workspace(), {&unit, 1}, {.scene = unit.scene()}); });
        require(!unit.parent(), "it has no parent");
        time("undo_reparent", [&] { press("Ctrl+Z"); });

        time("delete", [&] { press("Del"); });
        require(!unit, "it is deleted");
        time("undo_delete", [&] { press("Ctrl+Z"); });
        time("undo_reorder", [&] { press("Ctrl+Z"); });
        time("undo_translate", [&] { press("Ctrl+Z"); });
        time("undo_rename", [&] { press("Ctrl+Z"); });
        require(workspace().world().find(name) && workspace().stage().history().done() == 0, "all is undone");
    }

    /// Reports the wall-clock time of opening, playing and stopping, and the longest time for which each
    /// leaves the window unresponsive.
    void report_long_work(benchmark::State& state) {
        const auto measure = [&](const std::string& name, const std::function<void()>& work) {
            QElapsedTimer whole;
            QElapsedTimer pause;
            qint64 longest = 0;
            const QObject listener;
            QObject::connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::awake,
                             &listener, [&] { longest = std::max(longest, pause.restart()); });
            whole.start();
            pause.start();
            work();
            settle();
            state.counters[name] = static_cast<double>(whole.elapsed());
            state.counters[name + "_pause"] = static_cast<double>(longest);
        };
        measure("open", [&] {
            require(workspace().documents().open_scene(folder_->path / "flat.scene").has_value(), "it opens");
        });
        measure("play", [&] { workspace().play_mode().play(); });
        require(has_live_units(workspace()), "it plays");
        measure("stop", [&] { workspace().play_mode().stop(); });
    }

private:
    const Folder* folder_;
    editor::HierarchyView* view_;
};

void edit_large_scene(benchmark::State& state) {
    const Folder folder;
    OpenEditor opened{folder, state.range(0), state.range(1)};
    for (int round = 0; state.KeepRunning(); ++round) {
        opened.run_round(round);
    }
    opened.report(state);
    opened.report_long_work(state);
}
BENCHMARK(edit_large_scene)
    ->ArgNames({"entities", "groups"})
    ->Args({100'000, 1000})
    ->Args({100'000, 1})
    ->Args({1'000'000, 10'000})
    ->Iterations(rounds)
    ->Unit(benchmark::kMillisecond);

/// Measures the wall-clock time of `tenon edit` after Qt has started, until the window and its 3D view are
/// painted and the project's code runs. Only the first round has to compile that code.
void start_editor(benchmark::State& state) {
    const Folder folder;
    auto& graphics = application().graphics();
    const Project project = flat_project(folder, state.range(0), state.range(0) / 100);
    Best best;
    while (state.KeepRunning()) {
        Log log;
        std::optional<editor::EditorContext> context;
        std::optional<editor::MainWindow> window;
        best.time_on_the_clock([&] {
            editor::open_first_scenes(context.emplace(project, log, graphics), folder.path / "flat.scene");
            window.emplace(*context).show();
            require(QTest::qWaitForWindowExposed(&*window, 120'000), "the window opens");
            context->workspace().code().wait_for_build();
            settle();
        });
        require(has_live_units(context->workspace()) && window->close(), "the scene is there");
    }
    state.counters["tenon_ms"] = best.milliseconds();
}
BENCHMARK(start_editor)->Arg(100'000)->Arg(1'000'000)->Iterations(3)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tenon::bench
