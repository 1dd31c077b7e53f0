#include "editor/window/scene_actions.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/widgets/dialogs.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QWidget>

namespace tenon::editor {
namespace {

namespace fs = std::filesystem;

QString name_of(const OpenScene& scene) {
    return "“" + to_qt(scene.title()) + "”";
}

/// That of the selection, or else the first.
OpenScene& current_scene(Workspace& workspace) {
    OpenScene* selected = workspace.open_scene_of(workspace.selection().primary().scene());
    return selected != nullptr ? *selected : *workspace.stage().scenes().front();
}

fs::path scenes_folder(const Project& project) {
    std::error_code ignored;
    return fs::is_directory(project.root() / "scenes", ignored) ? project.root() / "scenes" : project.root();
}

/// Empty if the person would rather not save.
std::optional<SaveConsent> ask_consent(QWidget& parent, const OpenScene& scene) {
    const SaveConsent needed{
        .replace_changed_file = scene.modified() && scene.changed_on_disk(),
        .drop_comments = scene.modified() && scene.document()->first_comment_line() > 0,
    };
    const Question replace{
        .headline = name_of(scene) + " has changed on disk since it was opened.",
        .details = "Saving replaces those changes with yours. To keep both, cancel and use Save As.",
        .accept = "Replace",
        .destructive = true,
    };
    const Question drop{
        .headline = name_of(scene) + " has comments, which saving removes.",
        .details = "The first is on line " + QString::number(scene.document()->first_comment_line()) + ".",
        .accept = "Save Without Comments",
        .destructive = true,
    };
    if ((needed.replace_changed_file && ask(parent, replace) != Answer::accept) ||
        (needed.drop_comments && ask(parent, drop) != Answer::accept)) {
        return std::nullopt;
    }
    return needed;
}

bool conclude_save(EditorContext& context, QWidget& parent, const OpenScene& scene, const Result<>& saved) {
    if (!context.log().succeeded(saved)) {
        show_error(parent, name_of(scene) + " was not saved.", saved.error());
    }
    context.request_refresh();
    return saved.has_value();
}

void save_all(EditorContext& context, QWidget& parent) {
    for (const auto& scene : context.workspace().stage().scenes()) {
        if (!save_scene(context, parent, *scene)) {
            return;
        }
    }
}

void open_scene(EditorContext& context, QWidget& parent) {
    const std::optional<fs::path> file =
        choose_file_to_open(parent, {.title = "Open Scene",
                                     .start = scenes_folder(context.workspace().project()),
                                     .kind = "Scenes",
                                     .extension = "scene"});
    if (!file || !may_close_scenes(context, parent)) {
        return;
    }
    if (const Result<> opened = context.workspace().open_scene(*file); !context.log().succeeded(opened)) {
        show_error(parent, "The scene cannot be opened.", opened.error());
    }
}

}  // namespace

bool save_scene(EditorContext& context, QWidget& parent, OpenScene& scene) {
    if (scene.file().empty()) {
        return save_scene_as(context, parent, scene);
    }
    const std::optional<SaveConsent> consent = ask_consent(parent, scene);
    return consent && conclude_save(context, parent, scene, scene.save(*consent));
}

bool save_scene_as(EditorContext& context, QWidget& parent, OpenScene& scene) {
    Workspace& workspace = context.workspace();
    const std::optional<fs::path> file = choose_file_to_save(
        parent,
        {.title = "Save Scene As",
         .start = scene.file().empty() ? scenes_folder(workspace.project()) / "untitled.scene" : scene.file(),
         .kind = "Scenes",
         .extension = "scene"});
    return file && conclude_save(context, parent, scene, workspace.save_scene_as(scene, *file));
}

bool may_close_scene(EditorContext& context, QWidget& parent, OpenScene& scene) {
    if (!scene.modified()) {
        return true;
    }
    const Answer answer = ask(parent, {.headline = "Save the changes to " + name_of(scene) + "?",
                                       .details = "They are lost if you don't.",
                                       .accept = "Save",
                                       .alternative = "Don't Save"});
    return answer == Answer::alternative || (answer == Answer::accept && save_scene(context, parent, scene));
}

bool may_close_scenes(EditorContext& context, QWidget& parent) {
    return std::ranges::all_of(context.workspace().stage().scenes(),
                               [&](const auto& scene) { return may_close_scene(context, parent, *scene); });
}

void add_scene_actions(EditorContext& context, QWidget& window) {
    Actions& actions = context.actions();
    actions.add({.id = "file.new_scene",
                 .text = "New Scene",
                 .icon = "file",
                 .shortcuts = {"Ctrl+N"},
                 .menu = "File",
                 .group = 10,
                 .run = [&] {
                     if (may_close_scenes(context, window)) {
                         context.workspace().new_scene();
                     }
                 }});
    actions.add({.id = "file.open_scene",
                 .text = "Open Scene…",
                 .icon = "folder-open",
                 .shortcuts = {"Ctrl+O"},
                 .menu = "File",
                 .group = 10,
                 .run = [&] { open_scene(context, window); }});
    actions.add({.id = "file.save",
                 .text = "Save",
                 .icon = "floppy-disk",
                 .shortcuts = {"Ctrl+S"},
                 .menu = "File",
                 .group = 20,
                 .run = [&] { save_all(context, window); }});
    actions.add({.id = "file.save_as",
                 .text = "Save As…",
                 .shortcuts = {"Ctrl+Shift+S"},
                 .menu = "File",
                 .group = 20,
                 .run = [&] { save_scene_as(context, window, current_scene(context.workspace())); }});
    actions.add({.id = "file.rebuild",
                 .text = "Rebuild Code",
                 .icon = "hammer",
                 .shortcuts = {"Ctrl+R"},
                 .menu = "File",
                 .group = 50,
                 .run = [&] { context.workspace().rebuild(); }});
    actions.add(
        {.id = "file.quit", .text = "Quit", .shortcuts = {"Ctrl+Q"}, .menu = "File", .group = 90, .run = [&] {
             window.close();
         }});
}

}  // namespace tenon::editor
