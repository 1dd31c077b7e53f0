#include "editor/window/commands/project_actions.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/projects/project_choice.hpp"
#include "editor/projects/recent_projects.hpp"
#include "editor/settings/preferences_dialog.hpp"
#include "editor/settings/project_dialog.hpp"
#include "editor/settings/shortcuts_dialog.hpp"
#include "editor/widgets/plain_text.hpp"
#include "editor/window/commands/export_action.hpp"
#include "editor/window/commands/recent_menu.hpp"

namespace tenon::editor {
namespace {

void add_switching_actions(EditorContext& context, QWidget& window) {
    const auto go_to = [&](const std::optional<std::filesystem::path>& root) {
        if (root && *root != context.workspace().project().root()) {
            context.switch_project.notify(*root);
        }
    };
    context.actions().add({.id = "file.new_project",
                           .text = "New Project…",
                           .icon = "folder-plus",
                           .menu = "File",
                           .group = 40,
                           .run = [go_to, &window] { go_to(ask_for_new_project(window)); }});
    context.actions().add({.id = "file.open_project",
                           .text = "Open Project…",
                           .icon = "folder-tree",
                           .menu = "File",
                           .group = 40,
                           .run = [go_to, &window] { go_to(ask_for_project(window)); }});

    QStringList others = recent_projects();
    others.removeAll(to_qt(context.workspace().project().root().native()));
    add_recent_menu(
        context.actions(),
        {.id = "file.recent_project",
         .menu = "File/Open Recent Project",
         .group = 40,
         .items = [others] { return others; },
         .open = [go_to, &window](const QString& root) { go_to(checked_project(window, to_path(root))); }});
}

}  // namespace

void add_project_actions(EditorContext& context, QWidget& window) {
    add_switching_actions(context, window);
    add_export_action(context, window);
    Actions& actions = context.actions();
    actions.add(
        {.id = "file.quit", .text = "Quit", .shortcuts = {"Ctrl+Q"}, .menu = "File", .group = 90, .run = [&] {
             window.close();
         }});
    actions.add({.id = "edit.project_settings",
                 .text = "Project Settings…",
                 .icon = "gear",
                 .menu = "Edit",
                 .group = 90,
                 .run = [&] { edit_project_settings(context, window); },
                 .enabled = [&] { return !context.workspace().project().is_stand_in(); }});
    actions.add({.id = "edit.system_settings",
                 .text = "System Settings",
                 .icon = "sliders",
                 .menu = "Edit",
                 .group = 90,
                 .tooltip = "Shows the settings of the project's own systems in the Inspector.",
                 .run =
                     [&] {
                         context.selection().clear();
                         context.selection().show_assets({std::string{project_file_name}});
                         context.show_panel("inspector");
                     },
                 .enabled = [&] { return !context.workspace().project().is_stand_in(); }});
    actions.add({.id = "edit.shortcuts",
                 .text = "Shortcuts…",
                 .icon = "keyboard",
                 .menu = "Edit",
                 .group = 90,
                 .run = [&] { edit_shortcuts(context, window); }});
    actions.add({.id = "edit.preferences",
                 .text = "Preferences…",
                 .icon = "user-gear",
                 .shortcuts = {"Ctrl+,"},
                 .menu = "Edit",
                 .group = 90,
                 .run = [&] { edit_preferences(window); }});
}

}  // namespace tenon::editor
