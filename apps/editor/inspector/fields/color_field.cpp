#include "editor/inspector/fields/color_field.hpp"

#include "editor/inspector/fields/color_picker.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/theme/colors.hpp"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QPainter>
#include <QPointer>

namespace tenon::editor {
namespace {

class ColorWell final : public QAbstractButton {
public:
    ColorWell(Form& form, const FieldPath& path) {
        setObjectName(control_name(path));
        setFixedHeight(22);
        setFocusPolicy(Qt::StrongFocus);
        connect(this, &QAbstractButton::clicked, this, [this, &form, path] {
            picker_ = open_color_picker(form, path, *this);
            open_picker_ = picker_.widget;
            picker_.show(value_);
        });
    }

    void show_value(const Value& value) {
        if (std::exchange(value_, value) != value) {
            update();
        }
        if (open_picker_ != nullptr) {
            picker_.show(value);
        }
    }

private:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            click();
        } else {
            QAbstractButton::keyPressEvent(event);
        }
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter{this};
        paint_field_frame(painter, *this);
        if (holds_mixed(value_)) {
            paint_mixed_text(painter, *this);
            return;
        }
        // The bar along the bottom shows the alpha.
        const QColor color = shown_color(value_);
        const QRectF swatch = QRectF{rect()}.adjusted(2, 2, -2, -5);
        painter.fillRect(swatch, QColor{color.rgb()});
        painter.fillRect(
            QRectF{swatch.left(), swatch.bottom() + 1, swatch.width() * double{color.alphaF()}, 2},
            colors::text);
    }

    Value value_;
    Field picker_;
    QPointer<QWidget> open_picker_;
};

}  // namespace

Field color_field(Form& form, const FieldPath& path) {
    auto* well = new ColorWell{form, path};
    return {well, [well](const Value& value) { well->show_value(value); }};
}

}  // namespace tenon::editor
