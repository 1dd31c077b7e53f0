#include "editor/documents/scene_closing.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/documents/play_review.hpp"
#include "editor/documents/prefab_views.hpp"
#include "editor/documents/scene_saving.hpp"

namespace tenon::editor {

void close_scene(EditorContext& context, QWidget& parent, OpenScene& scene) {
    // In play mode, prefab views may be open but hidden.
    if (may_drop_play_changes(context, parent) && leave_prefabs(context, parent) &&
        may_close_scene(context, parent, scene)) {
        context.workspace().documents().close_scene(scene);
    }
}

bool may_close_scenes(EditorContext& context, QWidget& parent) {
    if (!may_drop_play_changes(context, parent)) {
        return false;
    }
    // Prefabs come first, so that the scenes are saved with fresh copies of them.
    std::vector<OpenScene*> documents = context.workspace().stages().open_documents();
    std::ranges::reverse(documents);
    std::ranges::reverse(
        std::span{documents}.last(context.workspace().stages().scene_stage().scenes().size()));
    return std::ranges::all_of(documents,
                               [&](OpenScene* scene) { return may_close_scene(context, parent, *scene); });
}

}  // namespace tenon::editor
