#include "editor/documents/scene_saving.hpp"

#include "authoring/prefabs/family.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/widgets/dialogs.hpp"
#include "editor/widgets/scene_title.hpp"

#include <tenon/text.hpp>

namespace tenon::editor {
namespace {

namespace fs = std::filesystem;

/// Asks before replacing a file that has changed on disk. Returns nothing if the user cancels.
std::optional<SaveConsent> ask_consent(QWidget& parent, const OpenScene& scene) {
    const SaveConsent needed{.replace_changed_file = scene.modified() && scene.changed_on_disk()};
    const Question replace{
        .headline = quoted_title(scene) + " has changed on disk since it was opened.",
        .details = "Saving replaces those changes with yours. To keep both, cancel: they are merged once "
                   "play has stopped and the file can be read.",
        .accept = "Replace",
        .destructive = true,
    };
    if (needed.replace_changed_file && ask(parent, replace) != Answer::accept) {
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

/// Fails if a prefab would be saved over one of its own nested prefabs, because it would then contain itself.
Result<> refuse_own_part(const OpenScene& scene, const fs::path& file) {
    if (!scene.document()->is_prefab()) {
        return {};
    }
    return for_all(scene.document()->entities(), [&](const auto& entry) {
        return check_no_cycle(full_path(file), entry.second.fields["prefab"], scene.resolved().catalog());
    });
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
        parent, {.title = is_prefab ? "Save Prefab As" : "Save Scene As",
                 .start = scene.file().empty()
                              ? folder_or_root(workspace.project().root(), "scenes") / "untitled.scene"
                              : scene.file(),
                 .kind = is_prefab ? "Prefabs" : "Scenes",
                 .extension = is_prefab ? "prefab" : "scene"});
    if (file && full_path(*file) == scene.file()) {
        return save_scene(context, parent, scene);  // This asks before overwriting changes on disk.
    }
    return file && conclude_save(context, parent, scene, refuse_own_part(scene, *file).and_then([&] {
               return workspace.documents().save_scene_as(scene, *file);
           }));
}

bool can_revert(const OpenScene& scene) {
    return !scene.file().empty() && scene.document()->modified();
}

bool revert_scene(EditorContext& context, QWidget& parent, OpenScene& scene) {
    context.workspace().play_mode().stop();
    const std::vector<Stage*> stages = context.workspace().stages().all();
    Stage* owner =
        *std::ranges::find(stages, &scene, [&](const Stage* stage) { return stage->find(scene.live()); });
    const Result<> reloaded = owner->revert(scene);
    if (reloaded) {
        context.log().info(
            concat("reloaded ", scene.title(), " from its file; Undo brings your changes back"));
    } else {
        report_error(context.log(), parent, quoted_title(scene) + " cannot be read, and stays as it is.",
                     reloaded.error());
    }
    return reloaded.has_value();
}

bool offer_to_save(EditorContext& context, QWidget& parent, OpenScene& scene, const Question& question) {
    if (!scene.modified()) {
        return true;
    }
    const Answer answer = ask(parent, question);
    return answer == Answer::alternative || (answer == Answer::accept && save_scene(context, parent, scene));
}

bool may_close_scene(EditorContext& context, QWidget& parent, OpenScene& scene) {
    return offer_to_save(context, parent, scene,
                         {.headline = "Save the changes to " + quoted_title(scene) + "?",
                          .details = "They are lost if you don't.",
                          .accept = "Save",
                          .alternative = "Don't Save"});
}

}  // namespace tenon::editor
