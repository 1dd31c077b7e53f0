#include "editor/hierarchy/entity_actions.hpp"

#include "authoring/hierarchy/blueprints.hpp"
#include "authoring/hierarchy/entity_clipboard.hpp"
#include "authoring/hierarchy/entity_commands.hpp"
#include "authoring/scene_view/grouping.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/context/viewpoint.hpp"
#include "editor/hierarchy/entity_shortcuts.hpp"
#include "editor/hierarchy/hierarchy_view.hpp"
#include "editor/widgets/distortion_question.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QApplication>
#include <QClipboard>

namespace tenon::editor {
namespace {

class EntityActions final : public QObject {
public:
    EntityActions(EditorContext& context, HierarchyView& view, EntityClipboard& clipboard)
        : QObject(&view), context_(&context), workspace_(&context.workspace()), view_(&view),
          clipboard_(&clipboard), shortcuts_(view) {
        add_clipboard_actions();
        add_selection_actions();
        add_creation_actions();
        add_kind_actions();
        types_changed_ = workspace_->code().types_changed.connect([this] { add_kind_actions(); });
        add_arranging_actions();
        add_visibility_actions();
    }

private:
    [[nodiscard]] Entity primary() const { return workspace_->selection().primary(); }
    [[nodiscard]] Location top_of_active_scene() const { return {.scene = context_->active_scene().get()}; }

    void add(ActionSettings settings, ShortcutScope reach = ShortcutScope::entity_views) {
        settings.scope = view_;
        shortcuts_.add(*context_->actions().add(std::move(settings)), reach);
    }

    void add_for_selection(ActionSettings settings, ShortcutScope reach = ShortcutScope::entity_views) {
        settings.enabled = [this] { return bool{primary()}; };
        add(std::move(settings), reach);
    }

    void paste(const Location& location) {
        std::string text = QApplication::clipboard()->text().toStdString();
        if (!may_distort(*view_, clipboard_->moved_by(text), location)) {
            return;
        }
        clipboard_->paste(std::move(text), location);
        view_->reveal(std::array{primary()});
    }

    void add_clipboard_actions() {
        const auto publish = [](const std::optional<std::string>& text) {
            if (text) {
                QApplication::clipboard()->setText(to_qt(*text));
            }
        };
        add_for_selection({.id = "edit.cut",
                           .text = "Cut",
                           .icon = "scissors",
                           .shortcuts = {"Ctrl+X"},
                           .menu = "Edit",
                           .group = 20,
                           .run = [this, publish] { publish(clipboard_->cut()); }});
        add_for_selection({.id = "edit.copy",
                           .text = "Copy",
                           .icon = "copy",
                           .shortcuts = {"Ctrl+C"},
                           .menu = "Edit",
                           .group = 20,
                           .run = [this, publish] { publish(clipboard_->copy()); }});
        add({.id = "edit.paste",
             .text = "Paste",
             .icon = "paste",
             .shortcuts = {"Ctrl+V"},
             .menu = "Edit",
             .group = 20,
             .run = [this] { paste(primary() ? location_after(primary()) : top_of_active_scene()); }});
        add_for_selection({.id = "edit.paste_as_child",
                           .text = "Paste As Child",
                           .shortcuts = {"Ctrl+Shift+V"},
                           .menu = "Edit",
                           .group = 20,
                           .run = [this] { paste({.parent = primary()}); }});
    }

    void add_selection_actions() {
        add_for_selection({.id = "edit.rename",
                           .text = "Rename",
                           .icon = "i-cursor",
                           .shortcuts = {"F2"},
                           .menu = "Edit",
                           .group = 30,
                           .run =
                               [this] {
                                   context_->show_panel("hierarchy");
                                   view_->rename(primary());
                               }},
                          ShortcutScope::with_inspector);
        add_for_selection({.id = "edit.duplicate",
                           .text = "Duplicate",
                           .icon = "clone",
                           .shortcuts = {"Ctrl+D"},
                           .menu = "Edit",
                           .group = 30,
                           .run = [this] { duplicate_selection(*workspace_); }},
                          ShortcutScope::with_inspector);
        add_for_selection({.id = "edit.delete",
                           .text = "Delete",
                           .icon = "trash",
                           .shortcuts = {"Del", "Shift+Del"},
                           .menu = "Edit",
                           .group = 30,
                           .run = [this] { delete_selection(*workspace_); }});
        add({.id = "edit.select_all",
             .text = "Select All",
             .shortcuts = {"Ctrl+A"},
             .menu = "Edit",
             .group = 40,
             .run = [this] { view_->select_all(); }});
        add_for_selection({.id = "edit.deselect_all",
                           .text = "Deselect All",
                           .shortcuts = {"Ctrl+Shift+D"},
                           .menu = "Edit",
                           .group = 40,
                           .run = [this] { workspace_->selection().clear(); }},
                          ShortcutScope::with_inspector);
    }

    void add_creation_actions() {
        const std::vector<Blueprint> all = blueprints(Schema{});
        const Blueprint& empty = all.front();
        add({.id = "entity.create_empty",
             .text = "Create Empty",
             .icon = empty.icon,
             .shortcuts = {"Ctrl+Shift+N"},
             .menu = "Entity",
             .group = 10,
             .run = [this, empty] { create_blueprint(*context_, *view_, empty, top_of_active_scene()); }},
            ShortcutScope::all_but_game);
        add_for_selection(
            {.id = "entity.create_empty_child",
             .text = "Create Empty Child",
             .shortcuts = {"Alt+Shift+N"},
             .menu = "Entity",
             .group = 10,
             .run = [this, empty] { create_blueprint(*context_, *view_, empty, {.parent = primary()}); }},
            ShortcutScope::all_but_game);
        add_for_selection({.id = "entity.create_empty_parent",
                           .text = "Create Empty Parent",
                           .icon = "layer-group",
                           .shortcuts = {"Ctrl+Shift+G"},
                           .menu = "Entity",
                           .group = 10,
                           .run =
                               [this] {
                                   if (group_selection(*workspace_, grid_step(*context_)) &&
                                       view_->hasFocus()) {
                                       view_->rename(primary());
                                   }
                               }},
                          ShortcutScope::all_but_game);
        for (const Blueprint& blueprint : std::span{all}.subspan(1)) {
            std::string id = "entity.create_" + lower_case(blueprint.name);
            std::ranges::replace(id, ' ', '_');
            add({.id = id,
                 .text = to_qt(blueprint.name),
                 .icon = blueprint.icon,
                 .menu = to_qt(blueprint.shelf.empty() ? "Entity" : "Entity/" + blueprint.shelf),
                 .group = 10,
                 .run = [this, blueprint] {
                     create_blueprint(*context_, *view_, blueprint, top_of_active_scene());
                 }});
        }
    }

    void add_kind_actions() {
        constexpr std::string_view prefix = "entity.kind.";
        std::vector<ActionSettings> kinds;
        for (const Blueprint& blueprint : blueprints(workspace_->schema())) {
            if (!blueprint.source.empty()) {
                kinds.push_back({.id = concat(prefix, blueprint.source),
                                 .text = to_qt(blueprint.name),
                                 .icon = blueprint.icon,
                                 .menu = to_qt("Entity/" + blueprint.shelf),
                                 .group = 10,
                                 .run = [this, blueprint] {
                                     create_blueprint(*context_, *view_, blueprint, top_of_active_scene());
                                 }});
            }
        }
        context_->actions().replace(prefix, std::move(kinds));
    }

    void add_arranging_actions() {
        const auto move_to = [this](SiblingEnd end) {
            move_selection_to(*workspace_, end);
            view_->reveal(std::array{primary()});
        };
        add_for_selection({.id = "entity.toggle_active",
                           .text = "Toggle Active",
                           .icon = "power-off",
                           .shortcuts = {"Alt+Shift+A"},
                           .menu = "Entity",
                           .group = 30,
                           .run = [this] { toggle_selection_active(*workspace_); }},
                          ShortcutScope::all_but_game);
        add_for_selection({.id = "entity.first_sibling",
                           .text = "Set As First Sibling",
                           .icon = "angles-up",
                           .shortcuts = {"Ctrl+="},
                           .menu = "Entity",
                           .group = 30,
                           .run = [move_to] { move_to(SiblingEnd::first); }});
        add_for_selection({.id = "entity.last_sibling",
                           .text = "Set As Last Sibling",
                           .icon = "angles-down",
                           .shortcuts = {"Ctrl+-"},
                           .menu = "Entity",
                           .group = 30,
                           .run = [move_to] { move_to(SiblingEnd::last); }});
    }

    void add_visibility_actions() {
        Visibility& visibility = context_->visibility();
        const auto hidden = [this, &visibility] { return primary() && visibility.is_hidden(primary()); };
        const auto locked = [this, &visibility] { return primary() && visibility.is_locked(primary()); };
        const auto cover = [this](EntityMarks& marks, bool covered) {
            set_covered(marks, workspace_->selection().topmost(), covered);
        };
        add_for_selection({.id = "entity.toggle_hidden",
                           .text = "Hide",
                           .icon = "eye-slash",
                           .shortcuts = {"H"},
                           .menu = "Entity",
                           .group = 40,
                           .run = [=, &visibility] { cover(visibility.hidden, !hidden()); },
                           .current_text = [hidden] { return hidden() ? "Show" : "Hide"; }});
        add_for_selection({.id = "entity.toggle_locked",
                           .text = "Lock",
                           .icon = "lock",
                           .shortcuts = {"L"},
                           .menu = "Entity",
                           .group = 40,
                           .run = [=, &visibility] { cover(visibility.locked, !locked()); },
                           .current_text = [locked] { return locked() ? "Unlock" : "Lock"; }});
        add({.id = "entity.show_all",
             .text = "Show All",
             .icon = "eye",
             .menu = "Entity",
             .group = 40,
             .run = [&visibility] { visibility.hidden.set(visibility.hidden.entities(), false); }});
        add({.id = "entity.unlock_all",
             .text = "Unlock All",
             .icon = "lock-open",
             .menu = "Entity",
             .group = 40,
             .run = [&visibility] { visibility.locked.set(visibility.locked.entities(), false); }});
    }

    EditorContext* context_;
    Workspace* workspace_;
    HierarchyView* view_;
    EntityClipboard* clipboard_;
    EntityShortcuts shortcuts_;
    Connection types_changed_;
};

}  // namespace

void add_entity_actions(EditorContext& context, HierarchyView& view, EntityClipboard& clipboard) {
    new EntityActions{context, view, clipboard};
}

void create_blueprint(EditorContext& context, HierarchyView& view, const Blueprint& blueprint,
                      const Location& location) {
    const Entity before = context.selection().primary();
    const Value fields = location.parent ? blueprint.fields : placed_in_view(context, blueprint.fields);
    create_entities(context.workspace(), {&fields, 1}, location);
    if (view.window()->focusWidget() == &view && context.selection().primary() != before) {
        view.rename(context.selection().primary());
    }
}

}  // namespace tenon::editor
