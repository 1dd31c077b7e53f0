#include "editor/startup/run_editor.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/projects/recent_projects.hpp"
#include "editor/projects/start_window.hpp"
#include "editor/startup/application.hpp"
#include "editor/startup/editor_options.hpp"
#include "editor/startup/first_scenes.hpp"
#include "editor/startup/restart_on_fault.hpp"
#include "editor/timeline/timeline_actions.hpp"
#include "editor/window/main_window.hpp"

#include <QApplication>

namespace tenon::editor {
namespace {

namespace fs = std::filesystem;

/// Returns the path if it names a scene, or an empty path if it names a project.
fs::path scene_named_by(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored) && path.filename() != project_file_name ? path : fs::path{};
}

bool names_no_project(const fs::path& path) {
    return path.empty() && !find_project_root(path);
}

/// Runs the editor on one project. Returns the path that the user wants to open next, if any.
std::optional<fs::path> edit(Project project, const fs::path& scene, const EditorOptions& options, Log& log,
                             Graphics& graphics) {
    if (!project.is_stand_in()) {
        remember_project(project.root());
    }
    EditorContext context{std::move(project), log, graphics};
    context.workspace().code().set_plugins_enabled(options.plugins);
    context.workspace().code().set_debug_build(options.debug_build);
    open_first_scenes(context, scene, options.restart);
    const RestartOnFault restart{context, options.debug_build};
    MainWindow window{context};

    QEventLoop loop;
    std::optional<fs::path> next;
    const Connection closing = window.closed.connect([&](const std::optional<fs::path>& wanted) {
        next = wanted;
        loop.quit();
    });
    window.show();
    if (options.restart) {
        context.show_panel("console");  // The Console shows why the editor restarted.
    }
    if (!options.replay.empty()) {
        QTimer::singleShot(0, &window, [&] { open_recording(context, window, options.replay); });
    }
    loop.exec();
    return next;
}

/// Edits the project or scene given in the options, and then each one that the user switches to, until the
/// user quits. With no path, it uses the project that contains the working directory, or shows the start
/// window if there is none.
Result<> edit_projects(EditorOptions options, Log& log, Graphics& graphics) {
    std::optional<fs::path> next = names_no_project(options.path) ? run_start_window() : options.path;
    while (next) {
        Result<Project> project = Project::find_or_stand_in(*next);
        if (!project) {
            return std::unexpected{project.error()};
        }
        next = edit(*std::move(project), scene_named_by(*next), options, log, graphics);
        options.restart.reset();
        options.replay.clear();
    }
    return {};
}

Result<> start(const EditorOptions& options, Log& log) {
    // Check the path first, so that a typo is reported even if there is no display.
    if (const Result<Project> project = Project::find_or_stand_in(options.path);
        !project && !names_no_project(options.path)) {
        return std::unexpected{project.error()};
    }
    if (const Result<Recording> recording =
            options.replay.empty() ? Recording{} : read_recording(options.replay);
        !recording) {
        return std::unexpected{recording.error()};
    }
    return Application::start().and_then([&](const std::unique_ptr<Application>& application) {
        return edit_projects(options, log, application->graphics());
    });
}

}  // namespace

int run_editor(const std::vector<std::string>& arguments) {
    Log log;
    const Connection printing = log.print_to_stderr();
    const std::optional<EditorOptions> options = read_options(arguments);
    if (!options) {
        log.error("usage: tenon-editor [--no-plugins] [--debug-build] [--replay FILE] [PATH], where PATH is "
                  "a project or a scene");
        return 2;
    }
    return log.succeeded(start(*options, log)) ? 0 : 1;
}

}  // namespace tenon::editor
