#include "editor/hierarchy/hierarchy_menus.hpp"

#include "authoring/hierarchy/blueprints.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/documents/prefab_views.hpp"
#include "editor/documents/scene_closing.hpp"
#include "editor/documents/scene_saving.hpp"
#include "editor/hierarchy/entity_actions.hpp"
#include "editor/hierarchy/hierarchy_view.hpp"
#include "editor/panel_widgets/world_menus.hpp"
#include "editor/prefabs/prefab_actions.hpp"
#include "editor/theme/icons.hpp"

#include <QMenu>

namespace tenon::editor {
namespace {

void add_group(QMenu& menu, const Actions& actions, std::initializer_list<std::string_view> ids) {
    for (const std::string_view id : ids) {
        menu.addAction(actions.get(id));
    }
    menu.addSeparator();
}

}  // namespace

void add_creation_items(QMenu& menu, EditorContext& context, HierarchyView& view, const Location& location) {
    close_with_world(menu, context.workspace());
    add_blueprint_items(menu, context.workspace().schema(), "Create ",
                        [&context, &view, location](const Blueprint& blueprint) {
                            context.finish_typing.notify();
                            view.setFocus();
                            create_blueprint(context, view, blueprint, location);
                        });
}

void add_selection_items(QMenu& menu, EditorContext& context, HierarchyView& view) {
    const Actions& actions = context.actions();
    const Entity primary = context.selection().primary();
    actions.update();
    if (primary) {
        add_prefab_items(menu, context);
        add_group(menu, actions, {"edit.cut", "edit.copy", "edit.paste", "edit.paste_as_child"});
        add_group(menu, actions, {"edit.rename", "edit.duplicate", "edit.delete"});
        add_group(menu, actions, {"entity.toggle_active", "entity.first_sibling", "entity.last_sibling"});
        add_group(menu, actions, {"entity.toggle_hidden", "entity.toggle_locked"});
        menu.addAction(actions.get("entity.create_empty_parent"));
    } else {
        add_group(menu, actions, {"edit.paste", "edit.select_all"});
    }
    add_creation_items(menu, context, view, {.scene = context.active_scene().get(), .parent = primary});
}

void add_scene_items(QMenu& menu, EditorContext& context, HierarchyView& view, const Scene& scene) {
    if (context.workspace().in_prefab_view()) {
        add_group(menu, context.actions(), {"file.save", "prefab.back"});
        add_creation_items(menu, context, view, {.scene = scene});
        return;
    }
    if (OpenScene* open = context.workspace().open_scene_of(scene)) {
        menu.addAction("Set Active Scene", [&context, scene] { context.active_scene().set(scene); })
            ->setEnabled(scene != context.active_scene().get());
        menu.addSeparator();
        menu.addAction(icon("floppy-disk"), "Save Scene",
                       [&context, &view, open] { save_scene(context, view, *open); });
        menu.addAction("Save Scene As…", [&context, &view, open] { save_scene_as(context, view, *open); });
        menu.addAction(icon("clock-rotate-left"), "Revert Scene",
                       [&context, &view, open] { revert_scene(context, view, *open); })
            ->setEnabled(can_revert(*open));
        menu.addAction(icon("xmark"), "Close Scene",
                       [&context, &view, open] { close_scene(context, view, *open); });
        menu.addSeparator();
    }
    add_group(menu, context.actions(), {"file.new_scene_beside", "file.open_scene_beside"});
    add_creation_items(menu, context, view, {.scene = scene});
}

}  // namespace tenon::editor
