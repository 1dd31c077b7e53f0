#include "editor/window/commands/export_action.hpp"

#include "authoring/export/game_archive.hpp"
#include "base/os/machine.hpp"
#include "base/os/process.hpp"
#include "base/text/trimming.hpp"
#include "editor/context/desktop.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/documents/scene_saving.hpp"
#include "editor/widgets/dialogs.hpp"
#include "editor/widgets/form_dialog.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QFormLayout>
#include <QLineEdit>

namespace tenon::editor {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view export_folder_key = "export.folder";
constexpr std::string_view export_archive_key = "export.archive";

/// Exports in a separate process, because an export loads the project's code as it is built for the game.
/// Returns the process's output.
Result<std::string> run_export(const fs::path& project, const fs::path& folder, const std::string& archive) {
    std::vector<std::string> arguments{"export", "--output", folder};
    if (!archive.empty()) {
        arguments.append_range(std::array<std::string, 2>{"--archive", project / archive});
    }
    return os::Process::start({.program = os::engine_folder() / "bin/tenon",
                               .arguments = arguments,
                               .folder = project,
                               .merge_errors = true})
        .and_then([&](os::Process process) -> Result<std::string> {
            const bool succeeded = process.wait() == 0;
            std::string output{trimmed_end(process.output(), "\n")};
            if (!succeeded) {
                return fail(std::move(output));
            }
            return output;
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
    auto* archive = new QLineEdit{to_qt(context.view_state().get(export_archive_key).text())};
    archive->setObjectName("export_archive");
    archive->setPlaceholderText("None");
    dialog.form().addRow("Archive", archive);
    dialog.add_note(
        "To also pack the game into one file, name a .zip or .tar.gz file, such as export/game.zip.");
    const auto archive_name = [archive] { return archive->text().trimmed().toStdString(); };
    const auto check = [&]() -> Result<> {
        if (folder->text().trimmed().isEmpty()) {
            return fail("name a folder");
        }
        return archive_name().empty() ? Result<>{}
                                      : check_archive_name(workspace.project().root() / archive_name());
    };
    if (!dialog.run(check) ||
        !std::ranges::all_of(workspace.stages().open_documents(), [&](OpenScene* scene) {
            return !scene->modified() || save_scene(context, window, *scene);
        })) {
        return;
    }
    const std::string typed = folder->text().trimmed().toStdString();
    context.view_state().set(export_folder_key, Value::string(typed));
    const std::string packed = archive_name();
    context.view_state().set(export_archive_key, Value::string(packed));
    const fs::path root = workspace.project().root();
    Result<std::string> said;
    workspace.long_work().run("Exporting the game", [&] { said = run_export(root, root / typed, packed); });
    if (said) {
        context.log().info(*said);
        if (ask(window, {.headline = "The game was exported.",
                         .details = to_qt(*said),
                         .accept = "Done",
                         .alternative = "Show Folder"}) == Answer::alternative) {
            open_on_desktop(context, window, root / typed);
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
