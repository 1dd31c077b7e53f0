#include "editor/hierarchy/rename_box.hpp"

#include "authoring/hierarchy/entity_commands.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/hierarchy/outline_view.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QKeyEvent>

namespace tenon::editor {
namespace {

bool loses_focus(const QEvent& event) {
    return event.type() == QEvent::FocusOut &&
           static_cast<const QFocusEvent&>(event).reason() != Qt::PopupFocusReason;
}

}  // namespace

RenameBox::RenameBox(EditorContext& context, OutlineView& view)
    : TextBox(context,
              [this, &context](const QString& name) {
                  if (!name.trimmed().isEmpty()) {
                      rename_entity(context.workspace(), entity_, name.toStdString());
                  }
              }),
      view_(&view) {
    setObjectName("rename");
    setParent(view.viewport());
    hide();
    connections_ = {
        context.finish_typing.connect([this] { dismiss(); }),  // Runs after TextBox has committed.
        context.workspace().world_replaced.connect([this] { dismiss(); }),
    };
}

void RenameBox::open(const Entity& entity) {
    view_->reveal({&entity, 1});
    if (view_->outline().row_of(entity)) {
        entity_ = entity;
        show_text(to_qt(entity.name()));
        follow_row();
        show();
        setFocus();
        selectAll();
    }
}

void RenameBox::follow_row() {
    if (const std::optional<int> row = view_->outline().row_of(entity_)) {
        setGeometry(view_->layout_of(*row).text.adjusted(-4, 0, 0, 0));
    } else {
        dismiss();
    }
}

void RenameBox::dismiss() {
    entity_ = {};
    if (hasFocus()) {
        view_->setFocus();
    }
    hide();
}

bool RenameBox::event(QEvent* event) {
    const bool handled = TextBox::event(event);
    if (is_enter_or_escape(*event) || loses_focus(*event)) {
        dismiss();
        return true;
    }
    return handled || event->type() == QEvent::KeyPress;  // The arrow keys must not reach the rows.
}

}  // namespace tenon::editor
