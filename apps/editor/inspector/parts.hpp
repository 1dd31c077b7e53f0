// The small pieces that the Inspector's rows and blocks are put together from.
#pragma once

#include "document/json/value.hpp"
#include "editor/panel_widgets/text_box.hpp"
#include "editor/theme/colors.hpp"

#include <QBoxLayout>
#include <QIcon>
#include <QWidget>
#include <optional>

class QLabel;
class QMenu;
class QToolButton;

namespace tenon::editor {

/// One line of plain text, cut short where there is no room, after a fold's caret and an icon if it has them.
class Caption : public QWidget {
public:
    explicit Caption(const QString& text = {}, QColor color = colors::dim_text);

    void set_text(const QString& text);
    void set_icon(QIcon symbol) { icon_ = std::move(symbol); }
    void set_indent(int pixels) { indent_ = pixels; }
    void set_color(QColor color) { color_ = color; }
    void set_bold(bool bold);
    void set_folded(bool folded);

    [[nodiscard]] QSize sizeHint() const override;

private:
    void paintEvent(QPaintEvent* event) override;

    QColor color_;
    QIcon icon_;
    int indent_ = 0;
    std::optional<bool> folded_;
};

/// A click selects all of it, ready to be typed over. Enter and Escape hand the keyboard to the Inspector,
/// so that the next key is a shortcut again.
class ValueBox final : public TextBox {
public:
    ValueBox(EditorContext& context, std::function<void(const QString&)> commit);

    /// A string or a number, or the mark of mixed values.
    void show_value(const Value& value);

private:
    bool event(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

    bool just_clicked_into_ = false;
};

/// It takes no part in the order of Tab.
[[nodiscard]] QToolButton* icon_button(std::string_view icon_name, const QString& tooltip,
                                       std::function<void()> run);

/// Dim plain text that wraps.
[[nodiscard]] QLabel* make_note(const QString& text = {});

// Layouts with no margins.
QHBoxLayout* make_row_layout(QWidget& widget, int spacing = 4);
QVBoxLayout* make_column_layout(QWidget& widget, int spacing = 3);

/// Lets a widget have just the width that its layout deals it.
void make_elastic(QWidget& widget);

/// The background and border of a text box, for a control that paints itself.
void paint_field_frame(QPainter& painter, const QWidget& control);

/// The mark of mixed values, in such a control.
void paint_mixed_text(QPainter& painter, const QWidget& control);

using MenuFiller = std::function<void(QMenu&)>;

void show_menu(QWidget& owner, QPoint global, const MenuFiller& fill);
void set_context_menu(QWidget& widget, MenuFiller fill);
void add_item(QMenu& menu, const QString& text, bool enabled, std::function<void()> run);

/// Gives a heading that context menu. Returns a button that opens it too, for the caller to lay out.
[[nodiscard]] QToolButton* add_heading_menu(QWidget& heading, const MenuFiller& fill);

/// Shows a pop-up below a widget, or above it if the screen ends there.
void show_beside(QWidget& popup, const QWidget& anchor);

[[nodiscard]] std::string clipboard_text();
void set_clipboard_text(std::string_view text);

}  // namespace tenon::editor
