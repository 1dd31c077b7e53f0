#include "editor/scene_view/scene_menu.hpp"

#include "authoring/hierarchy/ancestry.hpp"
#include "authoring/hierarchy/blueprints.hpp"
#include "authoring/scene_view/dropping.hpp"
#include "authoring/scene_view/view_selection.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/panel_widgets/world_menus.hpp"
#include "editor/prefabs/prefab_actions.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/entity_icon.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QMenu>

namespace tenon::editor {
namespace {

/// Makes the menu's commands act on what was clicked, unless it is already part of the selection.
void select_clicked(SceneState& state, const Vec2& pixel) {
    const Entity clicked = entity_at(state.workspace(), state.view(), pixel, state.unpickable());
    if (clicked && !is_at_or_below(clicked, {std::from_range, state.context().selection().entities()})) {
        select_by_click(state.workspace(), clicked, SelectMode::replace);
    }
}

void add_entities_under(QMenu& menu, SceneState& state, const Vec2& pixel) {
    constexpr int most_listed = 15;
    Workspace& workspace = state.workspace();
    for (const Entity& entity :
         entities_at(workspace, state.view(), pixel, state.unpickable()) | std::views::take(most_listed)) {
        QAction* item =
            menu.addAction(entity_icon(workspace, entity),
                           plain_caption(entity.name().empty() ? "Unnamed" : to_qt(entity.name())),
                           [&workspace, entity] { workspace.selection().set(entity); });
        QFont font;
        font.setBold(workspace.selection().contains(entity));
        item->setFont(font);
    }
    menu.addSeparator();
}

void add_create_menu(QMenu& menu, SceneState& state, const Vec2& pixel) {
    const Surface surface =
        surface_at(state.workspace(), state.camera(), state.view().size, pixel, state.hidden());
    QMenu* create = menu.addMenu(icon("plus"), "Create Here");
    add_blueprint_items(
        *create, state.workspace().schema(), "", [&state, surface](const Blueprint& blueprint) {
            drop_entities(state.workspace(), state.context().active_scene().get(), {&blueprint.fields, 1},
                          surface, state.tools().steps_in_force(false).move);
        });
}

}  // namespace

void show_scene_menu(SceneState& state, QWidget& view, const Vec2& pixel) {
    EditorContext& context = state.context();
    context.finish_typing.notify();
    select_clicked(state, pixel);
    context.actions().update();
    show_menu(view, view.mapToGlobal(QPointF{pixel.x, pixel.y}).toPoint(), [&](QMenu& menu) {
        close_with_world(menu, state.workspace());
        add_entities_under(menu, state, pixel);
        add_create_menu(menu, state, pixel);
        menu.addAction(context.actions().get("edit.paste"));
        if (context.selection().primary()) {
            menu.addSeparator();
            add_prefab_items(menu, context);
            for (const char* id :
                 {"view.frame", "edit.cut", "edit.copy", "edit.duplicate", "edit.delete",
                  "entity.create_empty_parent", "entity.toggle_hidden", "entity.toggle_locked"}) {
                menu.addAction(context.actions().get(id));
            }
        }
    });
}

}  // namespace tenon::editor
