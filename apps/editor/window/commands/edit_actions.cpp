#include "editor/window/commands/edit_actions.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/widgets/plain_text.hpp"

namespace tenon::editor {
namespace {

QString naming(const QString& verb, const History::Step* step) {
    return step != nullptr ? verb + " " + to_qt(step->transaction.label()) : verb;
}

}  // namespace

void add_edit_actions(EditorContext& context) {
    Workspace& workspace = context.workspace();
    // The history is looked up each time, because each prefab view has its own.
    const auto next_undo = [&] { return workspace.stage().history().next_undo(); };
    const auto next_redo = [&] { return workspace.stage().history().next_redo(); };
    context.actions().add({
        .id = "edit.undo",
        .text = "Undo",
        .icon = "arrow-rotate-left",
        .shortcuts = {"Ctrl+Z"},
        .menu = "Edit",
        .group = 10,
        .run = [&] { workspace.undo(); },
        .enabled =
            [=, &workspace] {
                return workspace.play_mode().state() == PlayState::editing && next_undo() != nullptr;
            },
        .current_text = [=] { return naming("Undo", next_undo()); },
    });
    context.actions().add({
        .id = "edit.redo",
        .text = "Redo",
        .icon = "arrow-rotate-right",
        .shortcuts = {"Ctrl+Y", "Ctrl+Shift+Z"},
        .menu = "Edit",
        .group = 10,
        .run = [&] { workspace.redo(); },
        .enabled =
            [=, &workspace] {
                return workspace.play_mode().state() == PlayState::editing && next_redo() != nullptr;
            },
        .current_text = [=] { return naming("Redo", next_redo()); },
    });
}

}  // namespace tenon::editor
