#include "editor/documents/prefab_views.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/documents/lost_prefabs.hpp"
#include "editor/documents/scene_saving.hpp"
#include "editor/widgets/dialogs.hpp"
#include "editor/widgets/plain_text.hpp"

#include <ranges>

namespace tenon::editor {
namespace {

namespace fs = std::filesystem;

/// Returns how many prefab views must stay open for this file's view to be the innermost, or nothing if the
/// file has no view.
std::optional<std::size_t> depth_of(const Workspace& workspace, const fs::path& file) {
    const std::vector<OpenScene*> views = workspace.stages().prefab_views();
    const auto found = std::ranges::find(views, workspace.stages().find_document(file));
    return found != views.end() ? std::optional<std::size_t>{found - views.begin() + 1} : std::nullopt;
}

bool show_prefab(EditorContext& context, QWidget& parent, const fs::path& file, const Entity& instance = {}) {
    if (const std::optional<std::size_t> depth = depth_of(context.workspace(), file)) {
        context.workspace().play_mode().stop();
        context.show_panel("scene");
        return leave_prefabs(context, parent, *depth);
    }
    const Result<> opened = context.workspace().documents().open_prefab(file, instance);
    if (opened) {
        context.show_panel("scene");
    } else {
        report_error(context.log(), parent, "The prefab cannot be opened.", opened.error());
    }
    return opened.has_value();
}

bool offer_to_restore(EditorContext& context, QWidget& parent, const std::string& path) {
    const Question question{.headline = "“" + to_qt(path) + "” is missing or broken.",
                            .details = "The scene has a copy, from which the file can be written again.",
                            .accept = "Restore and Open"};
    return ask(parent, question) == Answer::accept && restore_lost_prefabs(context, parent, path);
}

}  // namespace

void enter_prefab(EditorContext& context, QWidget& parent, const PrefabLevel& level, Id part) {
    Workspace& workspace = context.workspace();
    if (level.is_embedded && !offer_to_restore(context, parent, level.path)) {
        return;
    }
    const fs::path file = level.is_embedded ? workspace.assets().root() / level.path : level.document->file();
    Entity instance = workspace.world().find(part);
    while (instance && level.own_id(instance.id()) != root_id) {
        instance = instance.parent();
    }
    if (show_prefab(context, parent, file, instance)) {
        if (const Entity same = workspace.stages().prefab_views().back()->live().find(level.own_id(part))) {
            context.selection().set(same);
        }
    }
}

void open_prefab_asset(EditorContext& context, QWidget& parent, const fs::path& file) {
    if (depth_of(context.workspace(), file) || leave_prefabs(context, parent)) {
        show_prefab(context, parent, file);
    }
}

bool leave_prefabs(EditorContext& context, QWidget& parent, std::size_t keep) {
    context.finish_typing.notify();
    const std::vector<OpenScene*> views = context.workspace().stages().prefab_views();
    const bool agreed =
        std::ranges::all_of(views | std::views::drop(keep) | std::views::reverse,
                            [&](OpenScene* view) { return may_close_scene(context, parent, *view); });
    if (agreed) {
        context.workspace().documents().leave_prefabs(keep);
    }
    return agreed;
}

}  // namespace tenon::editor
