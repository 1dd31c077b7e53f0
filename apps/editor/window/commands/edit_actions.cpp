#include "editor/window/commands/edit_actions.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/widgets/plain_text.hpp"

namespace tenon::editor {
namespace {

QString naming(const QString& verb, const std::optional<std::string>& step) {
    return step ? verb + " " + to_qt(*step) : verb;
}

}  // namespace

void add_edit_actions(EditorContext& context) {
    Workspace& workspace = context.workspace();
    context.actions().add({
        .id = "edit.undo",
        .text = "Undo",
        .icon = "arrow-rotate-left",
        .shortcuts = {"Ctrl+Z"},
        .menu = "Edit",
        .group = 10,
        .run = [&] { workspace.undo(); },
        .enabled = [&] { return workspace.next_step(Direction::back).has_value(); },
        .current_text = [&] { return naming("Undo", workspace.next_step(Direction::back)); },
    });
    context.actions().add({
        .id = "edit.redo",
        .text = "Redo",
        .icon = "arrow-rotate-right",
        .shortcuts = {"Ctrl+Y", "Ctrl+Shift+Z"},
        .menu = "Edit",
        .group = 10,
        .run = [&] { workspace.redo(); },
        .enabled = [&] { return workspace.next_step(Direction::forward).has_value(); },
        .current_text = [&] { return naming("Redo", workspace.next_step(Direction::forward)); },
    });
}

}  // namespace tenon::editor
