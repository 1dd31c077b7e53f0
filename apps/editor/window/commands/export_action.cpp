#include "editor/window/commands/export_action.hpp"

#include "base/os/machine.hpp"
#include "base/os/process.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/documents/scene_saving.hpp"
#include "editor/widgets/dialogs.hpp"
#include "editor/widgets/form_dialog.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QDesktopServices>
#include <QFormLayout>
#include <QLineEdit>
#include <QUrl>

namespace tenon::editor {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view export_folder_key = "export.folder";

/// Exports in a separate process, because an export loads the project's code as it is built for the game.
/// Returns the process's output.
Result<std::string> run_export(const fs::path& project, const fs::path& folder) {
    const auto without_last_break = [](const std::string& text) {
        return text.substr(0, text.find_last_not_of('\n') + 1);
    };
    return os::Process::start({.program = os::engine_folder() / "bin/tenon",
                               .arguments = {"export", "--output", folder},
                               .folder = project,
                               .merge_errors = true})
        .and_then([&](os::Process process) -> Result<std::string> {
            if (process.wait() != 0) {
                return fail(without_last_break(process.output()));
            }
            return without_last_break(process.output());
        });
}

void export_project(EditorContext& context, QWidget& window) {
    Workspace& workspace = context.workspace();
    FormDialog dialog{window, "Export Game", "Export"};
    const Value last = context.view_state().get(export_folder_key);
    auto* folder = new QLineEdit{last.is_string() ? to_qt(last.text()) : "export"};
    folder->setObjectName("export_folder");
    dialog.form().addRow("Folder", folder);
    dialog.add_note("New, empty or an earlier export; relative to the project. Open scenes are saved first.");
    if (!dialog.run(
            [&] { return folder->text().trimmed().isEmpty() ? fail("name a folder") : Result<>{}; }) ||
        !std::ranges::all_of(workspace.stages().open_documents(), [&](OpenScene* scene) {
            return !scene->modified() || save_scene(context, window, *scene);
        })) {
        return;
    }
    const std::string typed = folder->text().trimmed().toStdString();
    context.view_state().set(export_folder_key, Value::string(typed));
    const fs::path root = workspace.project().root();
    Result<std::string> said;
    workspace.long_work().run("Exporting the game", [&] { said = run_export(root, root / typed); });
    if (said) {
        context.log().info(*said);
        if (ask(window, {.headline = "The game was exported.",
                         .details = to_qt(*said),
                         .accept = "Done",
                         .alternative = "Show Folder"}) == Answer::alternative) {
            QDesktopServices::openUrl(QUrl::fromLocalFile(to_qt((root / typed).native())));
        }
    } else {
        report_error(context.log(), window, "The game was not exported.", said.error());
    }
}

}  // namespace

void add_export_action(EditorContext& context, QWidget& window) {
    context.actions().add({.id = "file.export",
                           .text = "Export Game…",
                           .icon = "box-open",
                           .shortcuts = {"Ctrl+Shift+B"},
                           .menu = "File",
                           .group = 50,
                           .run = [&] { export_project(context, window); },
                           .enabled = [&] { return !context.workspace().project().is_stand_in(); }});
}

}  // namespace tenon::editor
