#include "editor/inspector/fields/color_picker.hpp"

#include "document/codec.hpp"
#include "editor/inspector/fields/color_tools.hpp"
#include "editor/inspector/fields/mouse_drag.hpp"
#include "editor/inspector/fields/number_field.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/theme/theme.hpp"

#include <tenon/text.hpp>

#include <QFrame>
#include <QKeyEvent>
#include <QPainter>

namespace tenon::editor {
namespace {

/// Rounds to three decimals, which distinguishes all 256 levels and keeps files readable.
float round_channel(float channel) {
    return std::round(channel * 1000) / 1000;
}

/// An area in which the user picks a point. Coordinates run from 0 to 1, left to right and top to bottom.
class Pad final : public QWidget {
public:
    using Paint = std::function<QPointF(QPainter&, const QRectF&)>;

    /// `paint` draws the background and returns the marker's position.
    Pad(const char* name, int height, Paint paint, const std::function<void(float x, float y)>& point)
        : paint_(std::move(paint)) {
        setObjectName(name);
        setFixedHeight(height);
        on_drag(*this, {.begins_on_press = true, .moved = [this, point](const QMouseEvent& event) {
                            const QPointF at = event.position() - area().topLeft();
                            point(static_cast<float>(std::clamp(at.x() / area().width(), 0.0, 1.0)),
                                  static_cast<float>(std::clamp(at.y() / area().height(), 0.0, 1.0)));
                        }});
    }

private:
    [[nodiscard]] QRectF area() const { return QRectF{rect()}.adjusted(6, 6, -6, -6); }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter{this};
        const QPointF mark = paint_(painter, area());
        const QPointF centre =
            area().topLeft() + QPointF{mark.x() * area().width(), mark.y() * area().height()};
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen{colors::frame, 3});
        painter.drawEllipse(centre, 4.5, 4.5);
        painter.setPen(QPen{Qt::white, 1.5});
        painter.drawEllipse(centre, 4.5, 4.5);
    }

    Paint paint_;
};

void fill_gradient(QPainter& painter, const QRectF& area, QPointF end, const std::vector<QColor>& colors) {
    QLinearGradient gradient{area.topLeft(), end};
    for (std::size_t index = 0; index < colors.size(); ++index) {
        gradient.setColorAt(static_cast<double>(index) / static_cast<double>(colors.size() - 1),
                            colors[index]);
    }
    painter.fillRect(area, gradient);
}

class ColorPicker final : public QFrame {
public:
    ColorPicker(Form& form, FieldPath path, QWidget& well)
        : QFrame(&well, Qt::Popup), form_(&form), path_(std::move(path)) {
        setObjectName("color_picker");
        set_role(*this, "popup");
        setFixedWidth(264);
        QVBoxLayout* column = make_column_layout(*this, 0);
        column->setContentsMargins(4, 4, 4, 10);
        add_pads(*column);
        add_boxes(*column);
        column->addWidget(make_swatches(
            form.context(), [this] { return shown_; }, [this](const QColor& color) { take(color, true); }));
        adjustSize();
        form.begin_gesture(path_);
        closing_ = form.context().finish_typing.connect([this] { close(); });
    }

    void show_value(const Value& value) {
        for (const auto& [box, channel] : std::views::zip(channels_, value.items())) {
            box.show(channel);
        }
        const QColor color = shown_ = shown_color(value);
        const QString code =
            color.name().mid(1) + (color.alpha() < 255 ? color.name(QColor::HexArgb).mid(1, 2) : "");
        hex_->show_value(Value::string(holds_mixed(value) ? "" : code.toUpper().toStdString()));
        // Grey has no hue and black has no saturation, so move the markers only if the colour was set
        // elsewhere.
        if (color.rgb() != shown_color(encode(picked())).rgb()) {
            hue_ = color.hsvHueF() >= 0 ? color.hsvHueF() : hue_;
            saturation_ = color.hsvSaturationF();
            brightness_ = color.valueF();
        }
        alpha_ = color.alphaF();
        update();
    }

private:
    void add_pads(QVBoxLayout& column) {
        const auto paint_shades = [this](QPainter& painter, const QRectF& area) {
            fill_gradient(painter, area, area.topRight(), {Qt::white, QColor::fromHsvF(hue_, 1, 1)});
            fill_gradient(painter, area, area.bottomLeft(), {Qt::transparent, Qt::black});
            return QPointF{double{saturation_}, double{1 - brightness_}};
        };
        const auto paint_hues = [this](QPainter& painter, const QRectF& area) {
            fill_gradient(painter, area, area.topRight(),
                          {Qt::red, Qt::yellow, Qt::green, Qt::cyan, Qt::blue, Qt::magenta, Qt::red});
            return QPointF{double{hue_}, 0.5};
        };
        const auto paint_alphas = [this](QPainter& painter, const QRectF& area) {
            fill_checks(painter, area.toRect());
            fill_gradient(painter, area, area.topRight(),
                          {QColor::fromHsvF(hue_, saturation_, brightness_, 0),
                           QColor::fromHsvF(hue_, saturation_, brightness_)});
            return QPointF{double{alpha_}, 0.5};
        };
        column.addWidget(new Pad{"color_picker.shade", 170, paint_shades,
                                 [this](float x, float y) { pick(hue_, x, 1 - y); }});
        column.addWidget(new Pad{"color_picker.hue", 24, paint_hues,
                                 [this](float x, float) { pick(x, saturation_, brightness_); }});
        column.addWidget(
            new Pad{"color_picker.alpha", 24, paint_alphas, [this](float x, float) { set_alpha(x); }});
    }

    void add_boxes(QVBoxLayout& column) {
        const auto add_box = [this](QHBoxLayout& row, const QString& title, QWidget& box) {
            row.addWidget(new Caption{title});
            row.addWidget(&box, 1);
            box.installEventFilter(this);
        };
        const auto add_row = [&column] {
            auto* row = new QHBoxLayout;
            row->setContentsMargins(6, 5, 6, 0);
            row->setSpacing(3);
            column.addLayout(row);
            return row;
        };
        QHBoxLayout* numbers = add_row();
        for (const char* letter : {"R", "G", "B", "A"}) {
            channels_.push_back(number_box(*form_, child_path(path_, channels_.size())));
            add_box(*numbers, letter, *channels_.back().widget);
        }
        hex_ = new ValueBox{form_->context(), [this](const QString& text) { enter_code(text); }};
        hex_->setObjectName("color_picker.hex");
        QHBoxLayout* last = add_row();
        add_box(*last, "Hex", *hex_);
        last->addWidget(make_eyedropper(*this, [this](const QColor& color) { take(color, false); }));
    }

    [[nodiscard]] Color picked() const {
        const QColor color = QColor::fromHsvF(hue_, saturation_, brightness_);
        return {.r = round_channel(color.redF()),
                .g = round_channel(color.greenF()),
                .b = round_channel(color.blueF()),
                .a = 1};
    }

    void pick(float hue, float saturation, float brightness) {
        hue_ = hue;
        saturation_ = saturation;
        brightness_ = brightness;
        set_keeping_alpha(picked());
    }

    void set_keeping_alpha(const Color& color) {
        const FieldPath alpha{"3"};
        form_->edit().change(
            path_, [&](const Value& old) { return with_field(encode(color), alpha, field_at(old, alpha)); });
    }

    void set_alpha(float alpha) {
        form_->edit().set(child_path(path_, "3"), Value::number(round_channel(alpha)));
    }

    void enter_code(const QString& text) {
        const QString digits = text.trimmed().remove('#');
        const bool has_alpha = digits.size() == 8;  // Qt expects the alpha digits first.
        const QColor color =
            QColor::fromString('#' + (has_alpha ? digits.right(2) + digits.left(6) : digits));
        if (!color.isValid()) {
            form_->context().log().error(
                concat(quote(text.toStdString()), " is not a valid colour; type RRGGBB or RRGGBBAA in hex"));
            return;
        }
        take(color, has_alpha);
    }

    void take(const QColor& color, bool has_alpha) {
        set_keeping_alpha({.r = round_channel(color.redF()),
                           .g = round_channel(color.greenF()),
                           .b = round_channel(color.blueF()),
                           .a = 1});
        if (has_alpha) {
            set_alpha(color.alphaF());
        }
    }

    /// Enter and Escape close the picker, unless the text box has uncommitted text.
    bool eventFilter(QObject* box, QEvent* event) override {
        return event->type() == QEvent::KeyPress && !static_cast<QLineEdit*>(box)->isModified() &&
               close_on(*static_cast<QKeyEvent*>(event));
    }

    void keyPressEvent(QKeyEvent* event) override { close_on(*event); }

    bool close_on(const QKeyEvent& stroke) {
        if (stroke.key() == Qt::Key_Escape) {
            form_->end_gesture(false);
        }
        return (stroke.key() == Qt::Key_Escape || stroke.key() == Qt::Key_Return ||
                stroke.key() == Qt::Key_Enter) &&
               close();
    }

    void hideEvent(QHideEvent* /*event*/) override {
        closing_.reset();
        if (QWidget* box = focusWidget()) {
            QFocusEvent leaving{QEvent::FocusOut};  // Commit partly typed text within this undo step.
            QCoreApplication::sendEvent(box, &leaving);
        }
        form_->end_gesture(true);
    }

    Form* form_;
    FieldPath path_;
    QColor shown_;
    float hue_ = 0;
    float saturation_ = 0;
    float brightness_ = 0;
    float alpha_ = 1;
    std::vector<Field> channels_;
    ValueBox* hex_ = nullptr;
    Connection closing_;
};

}  // namespace

Field open_color_picker(Form& form, const FieldPath& path, QWidget& well) {
    auto* picker = new ColorPicker{form, path, well};
    show_beside(*picker, well);
    picker->setFocus();
    return {picker, [picker](const Value& value) { picker->show_value(value); }};
}

void fill_checks(QPainter& painter, const QRect& area) {
    constexpr int side = 6;
    painter.fillRect(area, colors::dim_text);
    for (int y = 0; y < area.height(); y += side) {
        for (int x = y / side % 2 * side; x < area.width(); x += 2 * side) {
            painter.fillRect(QRect{area.left() + x, area.top() + y, side, side}.intersected(area),
                             colors::hover);
        }
    }
}

QColor shown_color(const Value& value) {
    const auto channel = [&](const char* index) {
        return std::clamp(field_at(value, FieldPath{index}).as_float().value_or(1), 0.0F, 1.0F);
    };
    return QColor::fromRgbF(channel("0"), channel("1"), channel("2"), channel("3"));
}

}  // namespace tenon::editor
