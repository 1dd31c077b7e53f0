#include "editor/panel_widgets/text_box.hpp"

#include "editor/context/editor_context.hpp"

#include <QKeyEvent>

namespace tenon::editor {

bool offers_undo_or_redo(const QEvent& event) {
    if (event.type() != QEvent::ShortcutOverride) {
        return false;
    }
    const auto& stroke = static_cast<const QKeyEvent&>(event);
    return stroke.matches(QKeySequence::Undo) || stroke.matches(QKeySequence::Redo) ||
           stroke.keyCombination() == (Qt::CTRL | Qt::Key_Y);
}

TextBox::TextBox(EditorContext& context, std::function<void(const QString&)> commit)
    : commit_(std::move(commit)), finishing_(context.finish_typing.connect([this] { finish(); })) {
    setMaxLength(std::numeric_limits<int>::max());
    setMinimumWidth(24);  // Four fit side by side in a narrow panel.
}

void TextBox::show_text(const QString& text) {
    shown_ = text;
    if (isModified() || this->text() == text) {
        return;
    }
    setText(text);
    setCursorPosition(0);  // Show the start of a long value.
    if (hasFocus()) {
        selectAll();
    }
}

bool TextBox::event(QEvent* event) {
    if (offers_undo_or_redo(*event) && !isModified()) {
        return false;
    }
    if (is_enter_or_escape(*event)) {
        if (static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
            setText(shown_);
        }
        finish();
        selectAll();
        return true;
    }
    if (event->type() == QEvent::FocusOut &&
        static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        finish();
    }
    return QLineEdit::event(event);
}

bool TextBox::is_enter_or_escape(const QEvent& event) {
    const int key = event.type() == QEvent::KeyPress ? static_cast<const QKeyEvent&>(event).key() : 0;
    return key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter;
}

void TextBox::finish() {
    if (isModified()) {
        const QString typed = text();
        // The old text stays if the edit is rejected. Otherwise the next refresh replaces it.
        setText(shown_);
        commit_(typed);
    }
}

}  // namespace tenon::editor
