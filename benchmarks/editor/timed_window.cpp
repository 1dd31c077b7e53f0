#include "editor/timed_window.hpp"

#include "editor/panel_widgets/world_view.hpp"
#include "editor/startup/application.hpp"
#include "editor/support/virtual_display.hpp"

#include <QTest>

namespace tenon::bench {
namespace {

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

std::optional<Desktop> desktop;

}  // namespace

editor::Application& application() {
    return *(desktop ? *desktop : desktop.emplace()).application;
}

void settle() {
    // One round each for the edit, the refresh, the layout and painting.
    for (int round = 0; round < 4; ++round) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

TimedWindow::TimedWindow(const Project& project, const std::filesystem::path& scene)
    : context_(project, log_, application().graphics()) {
    workspace().documents().open_first_scenes(scene);
    workspace().code().wait_for_build();
    window_ = std::make_unique<editor::MainWindow>(context_);
    for (editor::WorldView* view : widgets_of_type<editor::WorldView>()) {
        homes_.emplace_back(view, view->parentWidget());
        view->setParent(nullptr);
    }
    window_->show();
    window_->activateWindow();
    require(QTest::qWaitForWindowActive(window_.get(), 120'000), "the window opens");
}

TimedWindow::~TimedWindow() {
    for (const auto& [view, parent] : homes_) {
        view->setParent(parent);
    }
}

void TimedWindow::press(const char* keys) {
    QTest::keySequence(window_->windowHandle(), QKeySequence{keys});
}

void TimedWindow::time(const std::string& name, const std::function<void()>& input) {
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

void TimedWindow::report(benchmark::State& state) {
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

}  // namespace tenon::bench

int main(int count, char** arguments) {
    benchmark::Initialize(&count, arguments);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    tenon::bench::desktop.reset();  // Qt must end before its own static objects do.
}
