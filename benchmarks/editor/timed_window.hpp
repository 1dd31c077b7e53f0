// Times the editor's response, from an input until every panel has refreshed and painted. The 3D views follow
// the edits, but are removed from the window. Otherwise the window would be composited with OpenGL, which
// runs in software on Xvfb.
#pragma once

#include "editor/context/editor_context.hpp"
#include "editor/window/main_window.hpp"
#include "workloads.hpp"

#include <QApplication>

namespace tenon::editor {
class Application;
}

namespace tenon::bench {

/// Starts Qt and an X server at the first call, because Qt can start only once in a process.
editor::Application& application();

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

/// Lets the window refresh and paint.
void settle();

class TimedWindow {
public:
    TimedWindow(const Project& project, const std::filesystem::path& scene);
    ~TimedWindow();

    [[nodiscard]] editor::EditorContext& context() { return context_; }
    [[nodiscard]] Workspace& workspace() { return context_.workspace(); }
    [[nodiscard]] editor::MainWindow& window() { return *window_; }

    void press(const char* keys);
    void time(const std::string& name, const std::function<void()>& input);

    /// Reports the median CPU time of each operation in milliseconds, and the worst sample of all.
    void report(benchmark::State& state);

private:
    Log log_;
    editor::EditorContext context_;
    std::unique_ptr<editor::MainWindow> window_;
    std::vector<std::pair<QWidget*, QWidget*>> homes_;
    std::map<std::string, std::vector<double>> samples_;
};

}  // namespace tenon::bench
