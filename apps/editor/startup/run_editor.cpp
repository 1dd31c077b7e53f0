#include "editor/startup/run_editor.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/projects/recent_projects.hpp"
#include "editor/projects/start_window.hpp"
#include "editor/startup/application.hpp"
#include "editor/window/main_window.hpp"

#include <QApplication>

namespace tenon::editor {
namespace {

namespace fs = std::filesystem;

/// Empty if the path stands for a whole project.
fs::path scene_named_by(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored) && path.filename() != project_file_name ? path : fs::path{};
}

bool names_no_project(const fs::path& path) {
    return path.empty() && !find_project_root(path);
}

/// Gives what the person wants to open next, if anything.
std::optional<fs::path> edit(Project project, const fs::path& scene, Log& log, Graphics& graphics) {
    if (!project.is_stand_in()) {
        remember_project(project.root());
    }
    EditorContext context{std::move(project), log, graphics};
    context.workspace().open_first_scenes(scene);
    MainWindow window{context};

    QEventLoop loop;
    std::optional<fs::path> next;
    const Connection closing = window.closed.connect([&](const std::optional<fs::path>& wanted) {
        next = wanted;
        loop.quit();
    });
    window.show();
    loop.exec();
    return next;
}

Result<> start(const fs::path& path, Log& log) {
    // First, so that a mistyped path is reported even where there is no display.
    if (const Result<Project> project = Project::find_or_stand_in(path);
        !project && !names_no_project(path)) {
        return std::unexpected{project.error()};
    }
    return Application::start().and_then([&](const std::unique_ptr<Application>& application) {
        return edit_projects(path, log, application->graphics());
    });
}

}  // namespace

Result<> edit_projects(const fs::path& path, Log& log, Graphics& graphics) {
    std::optional<fs::path> next = names_no_project(path) ? run_start_window() : path;
    while (next) {
        Result<Project> project = Project::find_or_stand_in(*next);
        if (!project) {
            return std::unexpected{project.error()};
        }
        next = edit(*std::move(project), scene_named_by(*next), log, graphics);
    }
    return {};
}

int run_editor(const std::vector<std::string>& arguments) {
    Log log;
    const Connection printing = log.print_to_stderr();
    if (arguments.size() > 1 || (arguments.size() == 1 && arguments.front().starts_with('-'))) {
        log.error("usage: tenon-editor [PATH], where PATH is a project or a scene");
        return 2;
    }
    return log.succeeded(start(arguments.empty() ? "" : arguments.front(), log)) ? 0 : 1;
}

}  // namespace tenon::editor
