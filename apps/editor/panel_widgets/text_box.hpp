// A line of text that shows a value and commits what is typed over it: on Enter, on losing the keyboard, and
// on EditorContext::finish_typing. Escape takes the typing back.
#pragma once

#include "base/signal.hpp"

#include <QLineEdit>

namespace tenon::editor {

class EditorContext;

/// Whether the event offers a control the shortcut of Undo or Redo. With no typing to take back, it should
/// leave those to the scene.
[[nodiscard]] bool offers_undo_or_redo(const QEvent& event);

class TextBox : public QLineEdit {
public:
    TextBox(EditorContext& context, std::function<void(const QString&)> commit);

    /// Leaves alone what is being typed.
    void show_text(const QString& text);

protected:
    bool event(QEvent* event) override;

    /// Whether it is a press of Enter or Escape.
    [[nodiscard]] static bool is_last_key(const QEvent& event);

private:
    void finish();

    std::function<void(const QString&)> commit_;
    QString shown_;
    Connection finishing_;
};

}  // namespace tenon::editor
