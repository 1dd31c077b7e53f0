// A single-line text box that shows a value. It commits typed text on Enter, on losing focus, and on
// EditorContext::finish_typing. Escape discards the typed text.
#pragma once

#include "base/signal.hpp"

#include <QLineEdit>

namespace tenon::editor {

class EditorContext;

/// Whether the event is a ShortcutOverride for Undo or Redo. A control with no typed text to undo should
/// leave these shortcuts to the scene.
[[nodiscard]] bool offers_undo_or_redo(const QEvent& event);

class TextBox : public QLineEdit {
public:
    TextBox(EditorContext& context, std::function<void(const QString&)> commit);

    /// Shows the text, unless the user is typing in the box.
    void show_text(const QString& text);

protected:
    bool event(QEvent* event) override;

    /// Whether the event is a press of Enter or Escape.
    [[nodiscard]] static bool is_enter_or_escape(const QEvent& event);

private:
    void finish();

    std::function<void(const QString&)> commit_;
    QString shown_;
    Connection finishing_;
};

}  // namespace tenon::editor
