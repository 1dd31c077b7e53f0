#include "editor/window/disk_banner.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/documents/scene_saving.hpp"
#include "editor/panel_widgets/banner.hpp"
#include "editor/widgets/scene_title.hpp"

namespace tenon::editor {
namespace {

/// Returns the first scene whose file could not be loaded. A file with conflict markers is skipped, because
/// it has its own banner.
OpenScene* scene_in_question(EditorContext& context) {
    const std::vector<OpenScene*> scenes = context.workspace().stages().open_documents();
    const auto found = std::ranges::find_if(scenes, [&](const OpenScene* scene) {
        return scene->has_unanswered_change() &&
               !std::ranges::contains(context.teamwork().marked_files(), scene->file());
    });
    return found != scenes.end() ? *found : nullptr;
}

}  // namespace

QToolBar* make_disk_banner(EditorContext& context) {
    const auto text = [&context]() -> QString {
        const OpenScene* scene = scene_in_question(context);
        if (scene == nullptr) {
            return {};
        }
        return quoted_title(*scene) + " has changed on disk, and could not be loaded.";
    };
    auto* banner = new Banner{context, "disk_banner", Severity::warning, text};
    const auto on_scene = [&context](auto answer) {
        return [&context, answer] {
            if (OpenScene* scene = scene_in_question(context)) {
                answer(*scene);
            }
        };
    };
    banner->add_answer("keep", "Keep Mine",
                       "The file is loaded once it is fixed, and never saved over until then",
                       on_scene([](OpenScene& scene) { scene.dismiss_change_on_disk(); }));
    banner->add_answer(
        "save_as", "Save Mine As…", "Keeps both",
        on_scene([&context, banner](OpenScene& scene) { save_scene_as(context, *banner->window(), scene); }));
    return banner;
}

}  // namespace tenon::editor
