// The editor's response time in the flat scene, from a click or a key press until every panel has refreshed
// and painted. The 3D views follow the edits, but are removed from the window. Otherwise the window would be
// composited with OpenGL, which runs in software on Xvfb.
#include "authoring/hierarchy/entity_commands.hpp"
#include "document/codec.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/hierarchy/hierarchy_view.hpp"
#include "editor/panel_widgets/world_view.hpp"
#include "editor/startup/application.hpp"
#include "editor/startup/first_scenes.hpp"
#include "editor/support/virtual_display.hpp"
#include "editor/window/main_window.hpp"
#include "workloads.hpp"

#include <tenon/text.hpp>

#include <QAbstractEventDispatcher>
#include <QApplication>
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

/// Shared by all benchmarks, because Qt can start only once in a process.
struct Desktop {
    Desktop() {
        qputenv("DISPLAY", display.name());
        qunsetenv("WAYLAND_DISPLAY");
        qputenv("XDG_CONFIG_HOME", home.path.native());
        application = editor::Application::start().value();
    }

    testing::VirtualDisplay display;
    Folder home;
    std::unique_ptr<editor::Application> application;
};

template <class T>
std::vector<T*> widgets_of_type() {
    std::vector<T*> found;
    for (QWidget* widget : QApplication::allWidgets()) {
        if (auto* typed = dynamic_cast<T*>(widget)) {
            found.push_back(typed);
        }
    }
    return found;
}

void settle() {
    // One round each for the edit, the refresh, the layout and painting.
    for (int round = 0; round < 4; ++round) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

class OpenEditor {
public:
    OpenEditor(Desktop& desktop, std::int64_t entity_count, std::int64_t groups)
        : context_(flat_project(folder_, entity_count, groups), log_, desktop.application->graphics()) {
        workspace().documents().open_first_scenes(folder_.path / "flat.scene");
        workspace().code().wait_for_build();
        window_ = std::make_unique<editor::MainWindow>(context_);
        for (editor::WorldView* view : widgets_of_type<editor::WorldView>()) {
            homes_.emplace_back(view, view->parentWidget());
            view->setParent(nullptr);
        }
        window_->show();
        window_->activateWindow();
        require(QTest::qWaitForWindowActive(window_.get(), 120'000), "the window opens");
        view_ = widgets_of_type<editor::HierarchyView>().at(0);
        const Outline::Row scene = view_->outline().rows().front();
        view_->outline().set_unfolded(scene, true, true);
        require(std::ssize(view_->outline().rows()) == entity_count + 1, "every entity has a row");
        QTest::qWait(1500);  // Waits until the view state is written.
    }

    ~OpenEditor() {
        for (const auto& [view, parent] : homes_) {
            view->setParent(parent);
        }
    }

    void run_round(int number) {
        const std::string name = concat("Obj_", 50 + (number * 4700));
        const Entity unit = workspace().world().find(name);
        const int row = view_->outline().row_of(unit).value();
        view_->scroll_to_row(row);
        settle();
        const QPoint spot = view_->viewport()->mapTo(window_.get(), view_->layout_of(row).whole.center());

        time("select", [&] { QTest::mouseClick(window_->windowHandle(), Qt::LeftButton, {}, spot); });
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
            require(workspace().documents().open_scene(folder_.path / "flat.scene").has_value(), "it opens");
        });
        measure("play", [&] { workspace().play_mode().play(); });
        require(has_live_units(workspace()), "it plays");
        measure("stop", [&] { workspace().play_mode().stop(); });
    }

    /// Reports the median CPU time of each operation in milliseconds, and the worst sample of all.
    void report(benchmark::State& state) {
        double worst = 0;
        double slowest = 0;
        for (auto& [name, samples] : samples_) {
            std::ranges::sort(samples);
            state.counters[name] = samples[samples.size() / 2];
            slowest = std::max(slowest, samples[samples.size() / 2]);
            worst = std::max(worst, samples.back());
        }
        state.counters["slowest"] = slowest;
        state.counters["worst"] = worst;
    }

private:
    Workspace& workspace() { return context_.workspace(); }
    void press(const char* keys) { QTest::keySequence(window_->windowHandle(), QKeySequence{keys}); }

    void time(const std::string& name, const std::function<void()>& input) {
        bool refreshed = false;
        const Connection listener = context_.refresh.connect([&] { refreshed = true; });
        Best once;
        once.time([&] {
            input();
            settle();
        });
        require(refreshed, "the panels have refreshed");
        samples_[name].push_back(once.milliseconds());
    }

    Folder folder_;
    Log log_;
    editor::EditorContext context_;
    std::unique_ptr<editor::MainWindow> window_;
    editor::HierarchyView* view_ = nullptr;
    std::vector<std::pair<QWidget*, QWidget*>> homes_;
    std::map<std::string, std::vector<double>> samples_;
};

void edit_large_scene(benchmark::State& state, Desktop& desktop) {
    OpenEditor opened{desktop, state.range(0), state.range(1)};
    for (int round = 0; state.KeepRunning(); ++round) {
        opened.run_round(round);
    }
    opened.report(state);
    opened.report_long_work(state);
}

/// Measures the wall-clock time of `tenon edit` after Qt has started, until the window and its 3D view are
/// painted and the project's code runs. Only the first round has to compile that code.
void start_editor(benchmark::State& state, Desktop& desktop) {
    const Folder folder;
    const Project project = flat_project(folder, state.range(0), state.range(0) / 100);
    Best best;
    while (state.KeepRunning()) {
        Log log;
        std::optional<editor::EditorContext> context;
        std::optional<editor::MainWindow> window;
        best.time_on_the_clock([&] {
            editor::open_first_scenes(context.emplace(project, log, desktop.application->graphics()),
                                      folder.path / "flat.scene");
            window.emplace(*context).show();
            require(QTest::qWaitForWindowExposed(&*window, 120'000), "the window opens");
            context->workspace().code().wait_for_build();
            settle();
        });
        require(has_live_units(context->workspace()) && window->close(), "the scene is there");
    }
    state.counters["tenon_ms"] = best.milliseconds();
}

}  // namespace
}  // namespace tenon::bench

int main(int count, char** arguments) {
    benchmark::Initialize(&count, arguments);
    std::optional<tenon::bench::Desktop> desktop;
    const auto add = [&desktop](const char* name, auto run) {
        return benchmark::RegisterBenchmark(name, [&desktop, run](benchmark::State& state) {
            run(state, desktop ? *desktop : desktop.emplace());
        });
    };
    add("start_editor", &tenon::bench::start_editor)
        ->Arg(100'000)
        ->Arg(1'000'000)
        ->Iterations(3)
        ->Unit(benchmark::kMillisecond);
    add("edit_large_scene", &tenon::bench::edit_large_scene)
        ->ArgNames({"entities", "groups"})
        ->Args({100'000, 1000})
        ->Args({100'000, 1})
        ->Args({1'000'000, 10'000})
        ->Iterations(tenon::bench::rounds)
        ->Unit(benchmark::kMillisecond);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
