#include "editor/window/scene_actions.hpp"

#include "authoring/prefabs/family.hpp"
#include "base/text.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/prefabs/prefab_views.hpp"
#include "editor/projects/project_choice.hpp"
#include "editor/widgets/dialogs.hpp"
#include "editor/widgets/plain_text.hpp"
#include "editor/widgets/scene_title.hpp"
#include "editor/window/main_window.hpp"
#include "editor/window/recent_menu.hpp"
#include "editor/window/recent_scenes.hpp"

namespace tenon::editor {
namespace {

namespace fs = std::filesystem;

/// That of the selection, or else the active one.
OpenScene& current_scene(EditorContext& context) {
    for (const Scene& scene : {context.selection().primary().scene(), context.active_scene().get()}) {
        if (OpenScene* open = context.workspace().open_scene_of(scene)) {
            return *open;
        }
    }
    return *shown_stage(context.workspace()).scenes().front();  // The game has unloaded them all.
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
        .headline = quoted_title(scene) + " has changed on disk since it was opened.",
        .details = "Saving replaces those changes with yours. To keep both, cancel: they are merged once "
                   "play has stopped and the file can be read.",
        .accept = "Replace",
        .destructive = true,
    };
    const Question drop{
        .headline = quoted_title(scene) + " has comments, which saving removes.",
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
    if (!saved) {
        report_error(context.log(), parent, quoted_title(scene) + " was not saved.", saved.error());
    } else if (scene.document()->is_prefab()) {
        context.workspace().files_changed(std::array{scene.file()});
    }
    context.workspace().changed.notify();
    return saved.has_value();
}

/// Saved over a prefab that it holds, a prefab would contain itself.
Result<> refuse_own_part(const OpenScene& scene, const fs::path& file) {
    if (!scene.document()->is_prefab()) {
        return {};
    }
    return for_all(scene.document()->entities(), [&](const auto& entry) {
        return refuse_cycle(full_path(file), entry.second.fields["prefab"], scene.resolved().catalog());
    });
}

void save_all(EditorContext& context, QWidget& parent) {
    for (const auto& scene : shown_stage(context.workspace()).scenes()) {
        if (!save_scene(context, parent, *scene)) {
            return;
        }
    }
}

/// Its references and its code would mean nothing in this project.
bool offer_its_own_project(EditorContext& context, MainWindow& window, const fs::path& file) {
    const std::optional<fs::path> root = find_project_root(file);
    if (!root || *root == context.workspace().project().root()) {
        return false;
    }
    const Question question{.headline = "That scene belongs to another project.",
                            .details = to_qt(root->native()),
                            .accept = "Open That Project"};
    if (ask(window, question) == Answer::accept && checked_project(window, *root)) {
        window.leave_for(file);
    }
    return true;
}

void open_scene_file(EditorContext& context, MainWindow& window, const fs::path& file, OpenMode mode) {
    if (offer_its_own_project(context, window, file) ||
        !(mode == OpenMode::replace ? may_close_scenes(context, window) : leave_prefabs(context, window))) {
        return;
    }
    if (const Result<> opened = context.workspace().open_scene(file, mode); !opened) {
        report_error(context.log(), window, "The scene cannot be opened.", opened.error());
    }
}

void choose_and_open_scene(EditorContext& context, MainWindow& window, OpenMode mode) {
    const std::optional<fs::path> file =
        choose_file_to_open(window, {.title = mode == OpenMode::beside ? "Open Scene Beside" : "Open Scene",
                                     .start = scenes_folder(context.workspace().project()),
                                     .kind = "Scenes",
                                     .extension = "scene"});
    if (file) {
        open_scene_file(context, window, *file, mode);
    }
}

bool has_several(Workspace& workspace) {
    return shown_stage(workspace).scenes().size() > 1;
}

/// With several scenes or a prefab open, an item names the one that it would act on.
std::function<QString()> naming_scene(EditorContext& context, const QString& alone,
                                      const QString& among_several) {
    return [=, &context] {
        return has_several(context.workspace()) || in_prefab_view(context.workspace())
                   ? among_several.arg(quoted_title(current_scene(context)))
                   : alone;
    };
}

void add_opening_actions(EditorContext& context, MainWindow& window) {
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
    actions.add(
        {.id = "file.new_scene_beside", .text = "New Scene Beside", .menu = "File", .group = 10, .run = [&] {
             if (leave_prefabs(context, window)) {
                 context.workspace().new_scene(OpenMode::beside);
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
    const auto can_revert = [&] {
        const OpenScene& scene = current_scene(context);
        return !scene.file().empty() && scene.document()->modified();
    };
    const auto close = [&] {
        if (in_prefab_view(context.workspace())) {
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
                           .enabled = can_revert,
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

bool save_scene(EditorContext& context, QWidget& parent, OpenScene& scene) {
    if (scene.file().empty()) {
        return save_scene_as(context, parent, scene);
    }
    const std::optional<SaveConsent> consent = ask_consent(parent, scene);
    return consent && conclude_save(context, parent, scene, scene.save(*consent));
}

bool save_scene_as(EditorContext& context, QWidget& parent, OpenScene& scene) {
    Workspace& workspace = context.workspace();
    const bool is_prefab = scene.document()->is_prefab();
    const std::optional<fs::path> file = choose_file_to_save(
        parent,
        {.title = is_prefab ? "Save Prefab As" : "Save Scene As",
         .start = scene.file().empty() ? scenes_folder(workspace.project()) / "untitled.scene" : scene.file(),
         .kind = is_prefab ? "Prefabs" : "Scenes",
         .extension = is_prefab ? "prefab" : "scene"});
    if (file && full_path(*file) == scene.file()) {
        return save_scene(context, parent, scene);  // Which asks about what this would replace.
    }
    return file && conclude_save(context, parent, scene, refuse_own_part(scene, *file).and_then([&] {
               return workspace.save_scene_as(scene, *file);
           }));
}

bool revert_scene(EditorContext& context, QWidget& parent, OpenScene& scene) {
    context.workspace().stop();
    const std::vector<Stage*> stages = context.workspace().stages();
    Stage* owner =
        *std::ranges::find(stages, &scene, [&](const Stage* stage) { return stage->find(scene.live()); });
    const Result<> reloaded = owner->reload(scene);
    if (reloaded) {
        context.log().info(
            concat("reloaded ", scene.title(), " from its file; Undo brings your changes back"));
    } else {
        report_error(context.log(), parent, quoted_title(scene) + " cannot be read, and stays as it is.",
                     reloaded.error());
    }
    return reloaded.has_value();
}

void close_scene(EditorContext& context, QWidget& parent, OpenScene& scene) {
    // During play there may be prefab views behind it.
    if (leave_prefabs(context, parent) && may_close_scene(context, parent, scene)) {
        context.workspace().close_scene(scene);
    }
}

bool may_close_scene(EditorContext& context, QWidget& parent, OpenScene& scene) {
    if (!scene.modified()) {
        return true;
    }
    const Answer answer = ask(parent, {.headline = "Save the changes to " + quoted_title(scene) + "?",
                                       .details = "They are lost if you don't.",
                                       .accept = "Save",
                                       .alternative = "Don't Save"});
    return answer == Answer::alternative || (answer == Answer::accept && save_scene(context, parent, scene));
}

bool may_close_scenes(EditorContext& context, QWidget& parent) {
    // Prefabs come first, so that the scenes are saved with fresh copies of them.
    std::vector<OpenScene*> documents = context.workspace().open_documents();
    std::ranges::reverse(documents);
    std::ranges::reverse(std::span{documents}.last(context.workspace().scene_stage().scenes().size()));
    return std::ranges::all_of(documents,
                               [&](OpenScene* scene) { return may_close_scene(context, parent, *scene); });
}

void add_scene_actions(EditorContext& context, MainWindow& window) {
    add_opening_actions(context, window);
    add_saving_actions(context, window);
    add_closing_actions(context, window);
}

}  // namespace tenon::editor
