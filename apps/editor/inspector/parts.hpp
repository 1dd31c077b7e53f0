// Small widgets and helpers for building the Inspector's rows and blocks.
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

/// One line of plain text, elided if it does not fit. An expand arrow and an icon may precede it.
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

/// A text box that selects all of its text when clicked. Enter and Escape move focus to the Inspector, so
/// that shortcuts work again.
class ValueBox final : public TextBox {
public:
    ValueBox(EditorContext& context, std::function<void(const QString&)> commit);

    /// Shows a string, a number or the mixed-value marker.
    void show_value(const Value& value);

private:
    bool event(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

    bool just_clicked_into_ = false;
};

/// Makes a small button with an icon. It is not in the tab order.
[[nodiscard]] QToolButton* icon_button(std::string_view icon_name, const QString& tooltip,
                                       std::function<void()> run);

/// Makes a label with dim, word-wrapped plain text.
[[nodiscard]] QLabel* make_note(const QString& text = {});

// Layouts with no margins.
QHBoxLayout* make_row_layout(QWidget& widget, int spacing = 4);
QVBoxLayout* make_column_layout(QWidget& widget, int spacing = 3);

/// Makes a widget ignore its preferred width, and use the width that its layout gives it.
void make_elastic(QWidget& widget);

/// Draws the background and border of a text box, for a custom-painted control.
void paint_field_frame(QPainter& painter, const QWidget& control);

/// Draws the mixed-value marker in a custom-painted control.
void paint_mixed_text(QPainter& painter, const QWidget& control);

using MenuFiller = std::function<void(QMenu&)>;

void show_menu(QWidget& owner, QPoint global, const MenuFiller& fill);
void set_context_menu(QWidget& widget, MenuFiller fill);
void add_item(QMenu& menu, const QString& text, bool enabled, std::function<void()> run);

/// Gives a heading a context menu. Returns a button that opens the same menu, for the caller to lay out.
[[nodiscard]] QToolButton* add_heading_menu(QWidget& heading, const MenuFiller& fill);

/// Shows a popup below a widget, or above it if there is not enough room on the screen.
void show_beside(QWidget& popup, const QWidget& anchor);

[[nodiscard]] std::string clipboard_text();
void set_clipboard_text(std::string_view text);

}  // namespace tenon::editor
