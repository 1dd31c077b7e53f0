#include "editor/prefabs/prefab_actions.hpp"

#include "authoring/prefabs/roles.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/documents/lost_prefabs.hpp"
#include "editor/documents/prefab_views.hpp"
#include "editor/prefabs/prefab_commands.hpp"

#include <QMenu>

namespace tenon::editor {
namespace {

/// Adds an action that is disabled during play, when prefabs cannot be changed.
void add(EditorContext& context, ActionSettings settings) {
    settings.menu = "Entity/Prefab";
    settings.enabled = [&context, applies = std::move(settings.enabled)] {
        return context.workspace().play_mode().state() == PlayState::editing && applies();
    };
    context.actions().add(std::move(settings));
}

bool selection_is_one_instance(Workspace& workspace) {
    const Entity primary = workspace.selection().primary();
    return primary && primary.id() != root_id && outermost_instance(workspace, primary) == primary &&
           workspace.selection().topmost() == std::vector{primary};
}

bool selection_can_be_prefab(Workspace& workspace) {
    const Entity primary = workspace.selection().primary();
    return primary && !selection_is_one_instance(workspace) &&
           std::ranges::all_of(workspace.selection().topmost(), [&](const Entity& top) {
               const ResolvedEntity* stored = workspace.resolved(top);
               return top.scene() == primary.scene() && stored != nullptr && !stored->part &&
                      top.id() != root_id;
           });
}

void add_view_actions(EditorContext& context, QWidget& window) {
    Workspace& workspace = context.workspace();
    const auto open = [&] {
        const Entity primary = workspace.selection().primary();
        if (const std::optional<PrefabLevel> level = nearest_prefab(workspace, primary)) {
            enter_prefab(context, window, *level, primary.id());
        }
    };
    add(context,
        {.id = "prefab.open",
         .text = "Open Prefab",
         .icon = "cube",
         .group = 20,
         .run = open,
         .enabled = [&] { return nearest_prefab(workspace, workspace.selection().primary()).has_value(); }});
    const auto show_file = [&] {
        const std::optional<PrefabLevel> level = nearest_prefab(workspace, workspace.selection().primary());
        context.reveal_asset.notify(
            workspace.assets().index().relative(level->document->file()).value_or(""));
    };
    add(context, {.id = "prefab.select",
                  .text = "Select Prefab File",
                  .icon = "crosshairs",
                  .group = 20,
                  .run = show_file,
                  .enabled = [&] {
                      const auto level = nearest_prefab(workspace, workspace.selection().primary());
                      return level && !level->is_embedded;
                  }});
    add(context,
        {.id = "prefab.back",
         .text = "Leave Prefab",
         .icon = "chevron-left",
         .group = 20,
         .run = [&] { leave_prefabs(context, window, workspace.stages().prefab_views().size() - 1); },
         .enabled = [&] { return workspace.stages().shows_prefab(); }});
}

void add_creating_actions(EditorContext& context, QWidget& window) {
    Workspace& workspace = context.workspace();
    const auto create = [&] { create_prefab_from_selection(context, window); };
    add(context, {.id = "prefab.create",
                  .text = "Create Prefab…",
                  .icon = "square-plus",
                  .group = 21,
                  .run = create,
                  .enabled = [&] { return selection_can_be_prefab(workspace); }});
    add(context, {.id = "prefab.create_variant",
                  .text = "Create Variant…",
                  .icon = "cubes",
                  .group = 21,
                  .run = create,
                  .enabled = [&] { return selection_is_one_instance(workspace); }});
}

void add_instance_actions(EditorContext& context, QWidget& window) {
    const auto has_instance = [&] { return !selected_instances(context.workspace()).empty(); };
    add(context, {.id = "prefab.revert_all",
                  .text = "Revert All Overrides",
                  .icon = "clock-rotate-left",
                  .group = 22,
                  .run = [&] { revert_selected_instances(context.workspace()); },
                  .enabled = has_instance});
    add(context, {.id = "prefab.unpack",
                  .text = "Unpack",
                  .icon = "box-open",
                  .group = 22,
                  .run = [&] { unpack_selection(context, window, Unpack::one_level); },
                  .enabled = has_instance});
    add(context, {.id = "prefab.unpack_completely",
                  .text = "Unpack Completely",
                  .group = 22,
                  .run = [&] { unpack_selection(context, window, Unpack::completely); },
                  .enabled = has_instance});
}

}  // namespace

void add_prefab_actions(EditorContext& context, QWidget& window) {
    add_view_actions(context, window);
    add_creating_actions(context, window);
    add_instance_actions(context, window);
    add(context, {.id = "prefab.restore",
                  .text = "Restore Lost Prefab",
                  .icon = "box-archive",
                  .group = 23,
                  .run = [&] { restore_lost_prefabs(context, window); },
                  .enabled = [&] { return has_lost_prefabs(context.workspace()); }});
}

void add_prefab_items(QMenu& menu, EditorContext& context) {
    for (const char* id :
         {"prefab.open", "prefab.select", "prefab.create", "prefab.create_variant", "prefab.revert_all",
          "prefab.unpack", "prefab.unpack_completely", "prefab.restore"}) {
        if (QAction* action = context.actions().get(id); action->isEnabled()) {
            menu.addAction(action);
        }
    }
    menu.addSeparator();
}

}  // namespace tenon::editor
