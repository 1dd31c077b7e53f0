#include "editor/startup/run_editor.hpp"

#include "editor/context/editor_context.hpp"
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

Result<> edit(const fs::path& path, Log& log) {
    Result<Project> project = Project::find_or_stand_in(path);
    if (!project) {
        return std::unexpected{project.error()};
    }
    return Application::start().transform([&](const std::unique_ptr<Application>& application) {
        EditorContext context{*std::move(project), log, application->graphics()};
        context.workspace().open_first_scenes(scene_named_by(path));
        MainWindow window{context};
        window.show();
        QApplication::exec();
    });
}

}  // namespace

int run_editor(const std::vector<std::string>& arguments) {
    Log log;
    const Connection printing = log.print_to_stderr();
    if (arguments.size() > 1 || (arguments.size() == 1 && arguments.front().starts_with('-'))) {
        log.error("usage: tenon-editor [PATH], where PATH is a project or a scene");
        return 2;
    }
    return log.succeeded(edit(arguments.empty() ? "" : arguments.front(), log)) ? 0 : 1;
}

}  // namespace tenon::editor
