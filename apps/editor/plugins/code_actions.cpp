#include "editor/plugins/code_actions.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/context/source_editor.hpp"
#include "editor/widgets/form_dialog.hpp"
#include "editor/widgets/plain_text.hpp"
#include "project/templates/scaffolding.hpp"

#include <tenon/text.hpp>

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace tenon::editor {
namespace {

constexpr std::string_view debug_build_key = "code.debug_build";

struct TemplateChoice {
    PluginTemplate from;
    const char* id;
    const char* title;
    const char* example;
};

void create_source(EditorContext& context, QWidget& window, const TemplateChoice& choice) {
    Workspace& workspace = context.workspace();
    FormDialog dialog{window, choice.title, "Create"};
    auto* name = new QLineEdit;
    name->setObjectName("class_name");
    name->setPlaceholderText(choice.example);
    dialog.form().addRow("Class Name", name);
    QLabel* place = dialog.add_note("A new source file will be created.");
    auto* open = new QCheckBox{"Open it in my code editor"};
    open->setObjectName("open_source");
    open->setChecked(true);
    dialog.form().addRow(QString{}, open);
    const auto typed = [name] { return name->text().trimmed().toStdString(); };
    QObject::connect(name, &QLineEdit::textChanged, place, [&] {
        if (const auto file =
                plan_plugin_source(workspace.project(), choice.from, typed(), workspace.schema())) {
            place->setText(to_qt(concat("It will be saved as ",
                                        file->lexically_relative(workspace.project().root()).native(), '.')));
        }
    });
    name->setFocus();
    dialog.run([&] {
        return create_plugin_source(workspace.project(), choice.from, typed(), workspace.schema())
            .transform([&](const std::filesystem::path& file) {
                context.log().report({.severity = Severity::info,
                                      .message = concat("created ", typed()),
                                      .file = file,
                                      .line = 1});
                workspace.files_changed({&file, 1});
                if (open->isChecked()) {
                    context.log().succeeded(open_source_line(file, 1));
                }
            });
    });
}

}  // namespace

void add_code_actions(EditorContext& context, QWidget& window) {
    Workspace& workspace = context.workspace();
    Actions& actions = context.actions();
    const auto is_project = [&] { return !workspace.project().is_stand_in(); };
    for (const TemplateChoice& choice :
         {TemplateChoice{PluginTemplate::component, "code.new_component", "New Component", "DoorOpener"},
          TemplateChoice{PluginTemplate::script, "code.new_script", "New Lua Component", "Coin"},
          TemplateChoice{PluginTemplate::kind, "code.new_kind", "New Kind of Entity", "Waypoint"},
          TemplateChoice{PluginTemplate::menu, "code.new_menu", "New Editor Menu", "LevelTools"}}) {
        actions.add({.id = choice.id,
                     .text = QString{choice.title} + "…",
                     .icon = "file-code",
                     .menu = "Code",
                     .group = 10,
                     .run = [&, choice] { create_source(context, window, choice); },
                     .enabled = is_project});
    }
    actions.add(
        {.id = "code.create_folder",
         .text = "Create Plugins Folder",
         .icon = "folder-plus",
         .menu = "Code",
         .group = 10,
         .run = [&] { context.log().succeeded(create_plugins_folder(workspace.project())); },
         .enabled =
             [&, is_project] { return is_project() && !stamp_of(workspace.project().plugins_folder()); }});
    actions.add({.id = "code.rebuild",
                 .text = "Rebuild",
                 .icon = "hammer",
                 .shortcuts = {"Ctrl+R"},
                 .menu = "Code",
                 .group = 20,
                 .run = [&] { workspace.code().rebuild(); }});

    if (context.view_state().get(debug_build_key).as_bool() == true) {
        workspace.code().set_debug_build(true);
    }
    actions.add({.id = "code.debug_build",
                 .text = "Debug Build",
                 .menu = "Code",
                 .group = 20,
                 .tooltip = "Builds the plugins without optimising, for a debugger",
                 .run =
                     [&] {
                         workspace.code().set_debug_build(!workspace.code().reloader().settings().debug);
                         context.view_state().set(
                             debug_build_key, Value::boolean(workspace.code().reloader().settings().debug));
                     },
                 .checked = [&] { return workspace.code().reloader().settings().debug; }});
    actions.add(
        {.id = "code.run_plugins",
         .text = "Run Plugins",
         .menu = "Code",
         .group = 20,
         .tooltip = "While this is off, none of the project's code is built or run. Saved values are kept.",
         .run = [&] { workspace.code().set_plugins_enabled(!workspace.code().reloader().enabled()); },
         .checked = [&] { return workspace.code().reloader().enabled(); }});
}

}  // namespace tenon::editor
