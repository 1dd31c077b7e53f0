#include "editor/inspector/parts.hpp"

#include "document/json/json.hpp"
#include "editor/inspector/form.hpp"
#include "editor/theme/icons.hpp"
#include "editor/theme/theme.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QScreen>
#include <QToolButton>

namespace tenon::editor {
namespace {

constexpr int row_height = 22;

template <class Layout>
Layout* make_layout(QWidget& widget, int spacing) {
    auto* layout = new Layout{&widget};
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    return layout;
}

}  // namespace

Caption::Caption(const QString& text, QColor color) : color_(color) {
    setAccessibleName(text);
    setFixedHeight(row_height);
}

void Caption::set_text(const QString& text) {
    if (text != accessibleName()) {
        setAccessibleName(text);
        update();
    }
}

void Caption::set_bold(bool bold) {
    QFont weighted = font();
    weighted.setWeight(bold ? QFont::DemiBold : QFont::Normal);
    setFont(weighted);
}

void Caption::set_folded(bool folded) {
    if (std::exchange(folded_, folded) != folded) {
        update();
    }
}

QSize Caption::sizeHint() const {
    return {indent_ + fontMetrics().horizontalAdvance(accessibleName()) + 2, row_height};
}

void Caption::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    QRect rest = rect().adjusted(indent_, 0, 0, 0);
    const auto draw = [&](const QIcon& symbol, int side, int advance) {
        symbol.paint(&painter, {rest.left(), (height() - side) / 2, side, side});
        rest.setLeft(rest.left() + advance);
    };
    if (folded_) {
        draw(icon(*folded_ ? "caret-right" : "caret-down", colors::dim_text), 11, 14);
    }
    if (!icon_.isNull()) {
        draw(icon_, 15, 21);
    }
    painter.setPen(color_);
    painter.drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(accessibleName(), Qt::ElideRight, rest.width()));
}

ValueBox::ValueBox(EditorContext& context, std::function<void(const QString&)> commit)
    : TextBox(context, std::move(commit)) {
    setAcceptDrops(false);
}

void ValueBox::show_value(const Value& value) {
    const bool mixed = is_mixed(value);
    setPlaceholderText(mixed ? mixed_text : "");
    show_text(mixed ? "" : to_qt(value.is_string() ? std::string{value.text()} : to_json_line(value)));
}

bool ValueBox::event(QEvent* event) {
    const bool handled = TextBox::event(event);
    if (is_enter_or_escape(*event)) {
        for (QWidget* above = this; !above->isWindow(); above = above->parentWidget()) {
            if (above->inherits("QScrollArea")) {
                above->setFocus();
                break;
            }
        }
    }
    return handled;
}

void ValueBox::focusInEvent(QFocusEvent* event) {
    just_clicked_into_ = event->reason() == Qt::MouseFocusReason;
    TextBox::focusInEvent(event);
}

void ValueBox::mouseReleaseEvent(QMouseEvent* event) {
    TextBox::mouseReleaseEvent(event);
    if (std::exchange(just_clicked_into_, false) && !hasSelectedText()) {
        selectAll();
    }
}

QToolButton* icon_button(std::string_view icon_name, const QString& tooltip, std::function<void()> run) {
    auto* button = new QToolButton;
    button->setIcon(icon(icon_name, colors::dim_text));
    button->setIconSize({12, 12});
    button->setFixedSize(20, row_height);
    button->setToolTip(plain_tooltip(tooltip));
    button->setAccessibleName(tooltip);
    button->setFocusPolicy(Qt::NoFocus);
    QObject::connect(button, &QToolButton::clicked, button, std::move(run));
    return button;
}

QLabel* make_note(const QString& text) {
    QLabel* note = plain_label(text);
    note->setWordWrap(true);
    note->setMinimumWidth(1);  // A long word must not widen the panel.
    set_role(*note, "dim");
    return note;
}

QHBoxLayout* make_row_layout(QWidget& widget, int spacing) {
    return make_layout<QHBoxLayout>(widget, spacing);
}

QVBoxLayout* make_column_layout(QWidget& widget, int spacing) {
    return make_layout<QVBoxLayout>(widget, spacing);
}

void make_elastic(QWidget& widget) {
    QSizePolicy policy = widget.sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    widget.setSizePolicy(policy);
}

void paint_field_frame(QPainter& painter, const QWidget& control) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(control.hasFocus() ? colors::accent : colors::button);
    painter.setBrush(colors::field);
    painter.drawRoundedRect(QRectF{control.rect()}.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
}

void paint_mixed_text(QPainter& painter, const QWidget& control) {
    painter.setPen(colors::disabled_text);
    painter.drawText(control.rect().adjusted(6, 0, 0, 0), Qt::AlignVCenter, mixed_text);
}

void show_menu(QWidget& owner, QPoint global, const MenuFiller& fill) {
    auto* menu = new QMenu{owner.window()};  // Not a child of `owner`, which the chosen item may delete.
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(&owner, &QObject::destroyed, menu, &QMenu::close);
    fill(*menu);
    menu->popup(global);
}

void set_context_menu(QWidget& widget, MenuFiller fill) {
    widget.setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(
        &widget, &QWidget::customContextMenuRequested, &widget,
        [&widget, fill = std::move(fill)](QPoint at) { show_menu(widget, widget.mapToGlobal(at), fill); });
}

void add_item(QMenu& menu, const QString& text, bool enabled, std::function<void()> run) {
    menu.addAction(text, &menu, std::move(run))->setEnabled(enabled);
}

QToolButton* add_heading_menu(QWidget& heading, const MenuFiller& fill) {
    set_context_menu(heading, fill);
    return icon_button("ellipsis-vertical", "More", [&heading, fill] {
        show_menu(heading, heading.mapToGlobal(heading.rect().bottomRight() - QPoint{28, 0}), fill);
    });
}

void show_beside(QWidget& popup, const QWidget& anchor) {
    const QRect screen = anchor.screen()->availableGeometry();
    const QRect around{anchor.mapToGlobal(QPoint{}), anchor.size()};
    const bool fits_below = around.bottom() + 3 + popup.height() <= screen.bottom();
    const int right = std::min(screen.right(), anchor.window()->geometry().right());
    const int x = std::min(around.center().x() - (popup.width() / 2), right - popup.width());
    const int y = fits_below ? around.bottom() + 3 : around.top() - 2 - popup.height();
    popup.setAttribute(Qt::WA_DeleteOnClose);
    popup.move(std::max(x, screen.left()), std::max(y, screen.top()));
    popup.show();
}

std::string clipboard_text() {
    return QApplication::clipboard()->text().toStdString();
}

void set_clipboard_text(std::string_view text) {
    QApplication::clipboard()->setText(to_qt(text));
}

}  // namespace tenon::editor
