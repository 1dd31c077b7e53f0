#include "editor/window/commands/scene_actions.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/documents/prefab_views.hpp"
#include "editor/documents/scene_closing.hpp"
#include "editor/documents/scene_saving.hpp"
#include "editor/projects/project_choice.hpp"
#include "editor/widgets/dialogs.hpp"
#include "editor/widgets/plain_text.hpp"
#include "editor/widgets/scene_title.hpp"
#include "editor/window/commands/recent_menu.hpp"
#include "editor/window/commands/recent_scenes.hpp"

namespace tenon::editor {
namespace {

namespace fs = std::filesystem;

/// Returns the scene of the selected entity, or else the active scene.
OpenScene& current_scene(EditorContext& context) {
    for (const Scene& scene : {context.selection().primary().scene(), context.active_scene().get()}) {
        if (OpenScene* open = context.workspace().open_scene_of(scene)) {
            return *open;
        }
    }
    return *context.workspace().shown_stage().scenes().front();  // The game has unloaded all scenes.
}

void save_all(EditorContext& context, QWidget& parent) {
    for (const auto& scene : context.workspace().shown_stage().scenes()) {
        if (!save_scene(context, parent, *scene)) {
            return;
        }
    }
}

/// If the scene belongs to another project, offers to open that project and returns true. The scene's
/// references and code would not work in this one.
bool offer_its_own_project(EditorContext& context, QWidget& window, const fs::path& file) {
    const std::optional<fs::path> root = find_project_root(file);
    if (!root || *root == context.workspace().project().root()) {
        return false;
    }
    const Question question{.headline = "That scene belongs to another project.",
                            .details = to_qt(root->native()),
                            .accept = "Open That Project"};
    if (ask(window, question) == Answer::accept && checked_project(window, *root)) {
        context.switch_project.notify(file);
    }
    return true;
}

void open_scene_file(EditorContext& context, QWidget& window, const fs::path& file, OpenMode mode) {
    if (offer_its_own_project(context, window, file) ||
        !(mode == OpenMode::replace ? may_close_scenes(context, window) : leave_prefabs(context, window))) {
        return;
    }
    if (const Result<> opened = context.workspace().documents().open_scene(file, mode); !opened) {
        report_error(context.log(), window, "The scene cannot be opened.", opened.error());
    }
}

void choose_and_open_scene(EditorContext& context, QWidget& window, OpenMode mode) {
    const std::optional<fs::path> file =
        choose_file_to_open(window, {.title = mode == OpenMode::beside ? "Open Scene Beside" : "Open Scene",
                                     .start = folder_or_root(context.workspace().project().root(), "scenes"),
                                     .kind = "Scenes",
                                     .extension = "scene"});
    if (file) {
        open_scene_file(context, window, *file, mode);
    }
}

bool has_several(Workspace& workspace) {
    return workspace.shown_stage().scenes().size() > 1;
}

/// With several scenes or a prefab open, a menu item's text names the scene that it acts on.
std::function<QString()> naming_scene(EditorContext& context, const QString& alone,
                                      const QString& among_several) {
    return [=, &context] {
        return has_several(context.workspace()) || context.workspace().in_prefab_view()
                   ? among_several.arg(quoted_title(current_scene(context)))
                   : alone;
    };
}

void add_opening_actions(EditorContext& context, QWidget& window) {
    Actions& actions = context.actions();
    actions.add({.id = "file.new_scene",
                 .text = "New Scene",
                 .icon = "file",
                 .shortcuts = {"Ctrl+N"},
                 .menu = "File",
                 .group = 10,
                 .run = [&] {
                     if (may_close_scenes(context, window)) {
                         context.workspace().documents().new_scene();
                     }
                 }});
    actions.add(
        {.id = "file.new_scene_beside", .text = "New Scene Beside", .menu = "File", .group = 10, .run = [&] {
             if (leave_prefabs(context, window)) {
                 context.workspace().documents().new_scene(OpenMode::beside);
             }
         }});
    actions.add({.id = "file.open_scene",
                 .text = "Open Scene…",
                 .icon = "folder-open",
                 .shortcuts = {"Ctrl+O"},
                 .menu = "File",
                 .group = 10,
                 .run = [&] { choose_and_open_scene(context, window, OpenMode::replace); }});
    actions.add({.id = "file.open_scene_beside",
                 .text = "Open Scene Beside…",
                 .shortcuts = {"Ctrl+Shift+O"},
                 .menu = "File",
                 .group = 10,
                 .run = [&] { choose_and_open_scene(context, window, OpenMode::beside); }});
    add_recent_menu(actions,
                    {.id = "file.recent_scene",
                     .menu = "File/Open Recent Scene",
                     .group = 10,
                     .items = [recent = std::make_shared<RecentScenes>(context)] { return recent->closed(); },
                     .open =
                         [&](const QString& path) {
                             open_scene_file(context, window,
                                             context.workspace().project().root() / to_path(path),
                                             OpenMode::replace);
                         }});
}

void add_saving_actions(EditorContext& context, QWidget& window) {
    Actions& actions = context.actions();
    Workspace& workspace = context.workspace();
    actions.add({.id = "file.save",
                 .text = "Save",
                 .icon = "floppy-disk",
                 .shortcuts = {"Ctrl+S"},
                 .menu = "File",
                 .group = 20,
                 .run = [&] { save_all(context, window); },
                 .current_text = [&] { return QString{has_several(workspace) ? "Save All" : "Save"}; }});
    actions.add({.id = "file.save_one",
                 .menu = "File",
                 .group = 20,
                 .run = [&] { save_scene(context, window, current_scene(context)); },
                 .enabled = [&] { return has_several(workspace); },
                 .current_text = naming_scene(context, "Save One Scene", "Save %1")});
    actions.add({.id = "file.save_as",
                 .shortcuts = {"Ctrl+Shift+S"},
                 .menu = "File",
                 .group = 20,
                 .run = [&] { save_scene_as(context, window, current_scene(context)); },
                 .current_text = naming_scene(context, "Save As…", "Save %1 As…")});
}

void add_closing_actions(EditorContext& context, QWidget& window) {
    const auto close = [&] {
        if (context.workspace().in_prefab_view()) {
            context.actions().run("prefab.back");
        } else {
            close_scene(context, window, current_scene(context));
        }
    };
    context.actions().add({.id = "file.revert",
                           .icon = "clock-rotate-left",
                           .menu = "File",
                           .group = 30,
                           .run = [&] { revert_scene(context, window, current_scene(context)); },
                           .enabled = [&] { return can_revert(current_scene(context)); },
                           .current_text = naming_scene(context, "Revert Scene", "Revert %1")});
    context.actions().add({.id = "file.close_scene",
                           .icon = "xmark",
                           .shortcuts = {"Ctrl+W"},
                           .menu = "File",
                           .group = 30,
                           .run = close,
                           .current_text = naming_scene(context, "Close Scene", "Close %1")});
}

}  // namespace

void add_scene_actions(EditorContext& context, QWidget& window) {
    add_opening_actions(context, window);
    add_saving_actions(context, window);
    add_closing_actions(context, window);
}

}  // namespace tenon::editor
