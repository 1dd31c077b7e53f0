// How long the editor takes to answer in a scene of 100,000 entities: from a click or a key until every panel
// has refreshed and painted. The 3D views follow the edits but are taken out of the window, which would
// otherwise be composed through OpenGL, and on Xvfb that is software.
#include "authoring/entity_commands.hpp"
#include "base/text.hpp"
#include "document/codec.hpp"
#include "document/order_key.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/hierarchy/hierarchy_view.hpp"
#include "editor/startup/application.hpp"
#include "editor/support/virtual_display.hpp"
#include "editor/widgets/world_view.hpp"
#include "editor/window/main_window.hpp"
#include "workloads.hpp"

#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QLineEdit>
#include <QTest>

namespace tenon::bench {
namespace {

constexpr int rounds = 21;

/// Cubes, in that many groups.
void write_scene(const std::filesystem::path& file, std::int64_t entity_count, std::int64_t groups) {
    IdSource ids{1};
    Document document{ids.next()};
    const Value cube = make_object({{"MeshRenderer", make_object({{"mesh", Value::string("cube")}})}});
    Value group;
    std::string order;
    for (std::int64_t index = 0; index < entity_count; ++index) {
        const bool is_group = index % (entity_count / groups) == 0;
        const Id id = ids.next();
        order = order_keys_between(order, {}, 1, ids).front();
        const Value fields =
            make_object({{"name", Value::string(concat(is_group ? "Group " : "Cube ", index))},
                         {"parent", is_group ? Value{} : group},
                         {"order", Value::string(order)},
                         {"position", encode(Vec3(index % 300, 0, index % 331))},
                         {"components", is_group ? Value{} : cube}},
                        Shape::entity);
        document.put(id, {.key = Value::string(spell_id(id)), .fields = fields});
        group = is_group ? Value::string(spell_id(id)) : group;
    }
    require(write_file(file, document.text()).has_value(), "the scene can be written");
}

/// Qt starts once in a process.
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
    for (int round = 0; round < 4; ++round) {  // An edit, its refresh, the layout, the picture.
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

class OpenEditor {
public:
    OpenEditor(Desktop& desktop, std::int64_t entity_count, std::int64_t groups)
        : context_(Project::find(folder_.path).value(), log_, desktop.application->graphics()) {
        write_scene(folder_.path / "large.scene", entity_count, groups);
        workspace().open_first_scenes(folder_.path / "large.scene");
        workspace().wait_for_build();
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
        QTest::qWait(1500);  // For the view state to be written.
    }

    ~OpenEditor() {
        for (const auto& [view, parent] : homes_) {
            view->setParent(parent);
        }
    }

    void run_round(int number) {
        const std::string name = concat("Cube ", 50 + (number * 4700));
        const Entity cube = workspace().world().find(name);
        const int row = view_->outline().row_of(cube).value();
        view_->scroll_to_row(row);
        settle();
        const QPoint spot = view_->viewport()->mapTo(window_.get(), view_->layout_of(row).whole.center());

        time("select", [&] { QTest::mouseClick(window_->windowHandle(), Qt::LeftButton, {}, spot); });
        require(workspace().selection().primary() == cube, "the click selects");

        press("F2");
        settle();
        QTest::keyClicks(QApplication::focusWidget(), "Crate");
        settle();
        time("rename", [&] { press("Return"); });
        require(cube.name() == "Crate", "it is renamed");

        time("translate", [&] {
            std::ignore = workspace().edit(
                "Move", [&](Edit& edit) { return edit.set(cube, {"position"}, encode(Vec3{0, 7, 0})); });
        });
        require(cube.transform().position().y == 7, "it has moved");

        time("reorder", [&] { press("Ctrl+-"); });
        require(!location_after(cube).before, "it is the last sibling");

        time("reparent", [&] { move_entities(workspace(), {&cube, 1}, {.scene = cube.scene()}); });
        require(!cube.parent(), "it has no parent");
        time("undo_reparent", [&] { press("Ctrl+Z"); });

        time("delete", [&] { press("Del"); });
        require(!cube, "it is deleted");
        time("undo_delete", [&] { press("Ctrl+Z"); });
        time("undo_reorder", [&] { press("Ctrl+Z"); });
        time("undo_translate", [&] { press("Ctrl+Z"); });
        time("undo_rename", [&] { press("Ctrl+Z"); });
        require(workspace().world().find(name) && workspace().stage().history().done() == 0, "all is undone");
    }

    /// How long each takes on the clock, and the longest that the window system then waits for an answer.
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
            require(workspace().open_scene(folder_.path / "large.scene").has_value(), "it opens");
        });
        measure("play", [&] { workspace().play(); });
        require(bool{workspace().world().find("Cube 99999")}, "it plays");
        measure("stop", [&] { workspace().stop(); });
    }

    /// The median of each, in milliseconds of CPU time, and the worst of them all.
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

}  // namespace
}  // namespace tenon::bench

int main(int count, char** arguments) {
    benchmark::Initialize(&count, arguments);
    std::optional<tenon::bench::Desktop> desktop;
    benchmark::RegisterBenchmark("edit_large_scene",
                                 [&](benchmark::State& state) {
                                     tenon::bench::edit_large_scene(state,
                                                                    desktop ? *desktop : desktop.emplace());
                                 })
        ->ArgNames({"entities", "groups"})
        ->Args({100'000, 1000})
        ->Args({100'000, 1})
        ->Args({1'000'000, 10'000})
        ->Iterations(tenon::bench::rounds)
        ->Unit(benchmark::kMillisecond);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
