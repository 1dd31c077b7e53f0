#include "editor/inspector/fields/number_field.hpp"

#include "authoring/inspector/number_input.hpp"
#include "editor/inspector/fields/mouse_drag.hpp"
#include "editor/inspector/parts.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <QScreen>

namespace tenon::editor {
namespace {

class Slider final : public QWidget {
public:
    Slider(Form& form, const FieldPath& path) : type_(form.type_of(path)) {
        setObjectName(control_name(path, "slider"));
        setFixedHeight(22);
        on_drag(*this,
                {.begins_on_press = true,
                 .began = [&form, path](QPoint) { form.begin_gesture(path); },
                 .moved = [this, &form](const QMouseEvent& event) { slide(form, event.position().x()); },
                 .ended = [&form](bool accepted) { form.end_gesture(accepted); }});
    }

    void show_value(const Value& value) {
        const auto position = is_mixed(value) ? std::nullopt : std::optional{slider_position(value, type_)};
        if (std::exchange(position_, position) != position) {
            update();
        }
    }

private:
    static constexpr double knob_radius = 6;

    [[nodiscard]] double length() const { return std::max(width() - (2 * knob_radius), 1.0); }

    void slide(Form& form, double x) const {
        if (ValueGesture* gesture = form.gesture()) {
            Value number = slider_number((x - knob_radius) / length(), type_);
            gesture->change_from_start([&](const Value&) { return number; });
        }
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter{this};
        painter.setRenderHint(QPainter::Antialiasing);
        const QPointF start{knob_radius, height() / 2.0};
        painter.setPen(QPen{colors::hover, 3, Qt::SolidLine, Qt::RoundCap});
        painter.drawLine(start, start + QPointF{length(), 0});
        if (position_) {
            const QPointF knob = start + QPointF{length() * *position_, 0};
            painter.setPen(QPen{colors::accent, 3, Qt::SolidLine, Qt::RoundCap});
            painter.drawLine(start, knob);
            painter.setPen(Qt::NoPen);
            painter.setBrush(colors::text);
            painter.drawEllipse(knob, knob_radius - 1, knob_radius - 1);
        }
    }

    FieldType type_;
    std::optional<double> position_;  // Empty while values are mixed.
};

/// Accumulates the pointer's horizontal movement. The pointer wraps around at the edges of the screen,
/// because the Inspector is usually right beside one.
class ScrubDistance {
public:
    void begin(int x) {
        last_x_ = x;
        pixels_ = 0;
    }

    double follow(const QMouseEvent& event, const QRect& screen) {
        const QPoint at = event.globalPosition().toPoint();
        const int step = at.x() - std::exchange(last_x_, at.x());
        if (std::abs(step) < screen.width() / 2) {  // A larger step is the pointer wrapping around.
            const Qt::KeyboardModifiers keys = event.modifiers();
            pixels_ += step * (keys.testFlag(Qt::ShiftModifier) ? 10
                               : keys.testFlag(Qt::AltModifier) ? 0.1
                                                                : 1);
        }
        if (at.x() <= screen.left() || at.x() >= screen.right()) {
            QCursor::setPos(at.x() <= screen.left() ? screen.right() - 2 : screen.left() + 2, at.y());
        }
        return pixels_;
    }

private:
    int last_x_ = 0;
    double pixels_ = 0;
};

bool is_angle(const Form& form, const FieldPath& path) {
    const ValueSchema* outer =
        path.size() > attribute_path_length ? form.type_of({path.begin(), path.end() - 1}).value : nullptr;
    return path.front() == "rotation" || (outer != nullptr && outer->kind == ValueKind::quat);
}

}  // namespace

Field number_box(Form& form, const FieldPath& path) {
    auto* box = new ValueBox{form.context(), [&form, path](const QString& text) {
                                 form.edit().enter_number(path, text.toStdString());
                             }};
    box->setObjectName(control_name(path));
    return {box, [box](const Value& value) { box->show_value(value); }};
}

Field number_field(Form& form, const FieldPath& path) {
    Field box = number_box(form, path);
    if (!has_slider(form.type_of(path))) {
        return box;
    }
    auto* widget = new QWidget;
    auto* slider = new Slider{form, path};
    QHBoxLayout* row = make_row_layout(*widget, 6);
    row->addWidget(slider, 1);
    row->addWidget(box.widget);
    box.widget->setFixedWidth(56);
    return {widget, [slider, box](const Value& value) {
                slider->show_value(value);
                box.show(value);
            }};
}

Field vector_field(Form& form, const FieldPath& path) {
    static constexpr std::array<std::pair<const char*, QColor>, 4> axes{
        {{"X", colors::x_axis}, {"Y", colors::y_axis}, {"Z", colors::z_axis}, {"W", colors::dim_text}}};
    auto* widget = new QWidget;
    widget->setObjectName(control_name(path));
    QHBoxLayout* row = make_row_layout(*widget, 0);
    std::vector<Field> parts;
    for (std::size_t index = 0; index < part_count(*form.type_of(path).value); ++index) {
        const FieldPath part = child_path(path, index);
        auto* letter = new Caption{axes.at(index).first, axes.at(index).second};
        letter->setObjectName(control_name(part, "label"));
        letter->set_bold(true);
        letter->set_indent(index > 0 ? 5 : 0);
        letter->setFixedWidth(letter->sizeHint().width() + 2);
        scrub_by(*letter, form, part);
        set_context_menu(*letter, [&form, part](QMenu& menu) { add_value_items(menu, form, part); });
        row->addWidget(letter);
        row->addWidget(parts.emplace_back(number_box(form, part)).widget, 1);
    }
    return {widget, [parts](const Value& value) {
                for (const auto& [part, item] : std::views::zip(parts, value.items())) {
                    part.show(item);
                }
            }};
}

void scrub_by(QWidget& label, Form& form, const FieldPath& path) {
    const auto distance = std::make_shared<ScrubDistance>();
    const auto begin = [&form, path, distance](QPoint start) {
        distance->begin(start.x());
        form.begin_gesture(path);
    };
    const auto move = [&form, &label, distance, type = form.type_of(path),
                       speed = is_angle(form, path) ? 10 : 1](const QMouseEvent& event) {
        const double pixels = speed * distance->follow(event, label.screen()->virtualGeometry());
        if (ValueGesture* gesture = form.gesture()) {
            gesture->change_from_start(
                [&](const Value& start) { return scrubbed_number(start, pixels, type); });
        }
    };
    label.setCursor(Qt::SizeHorCursor);
    on_drag(label,
            {.began = begin, .moved = move, .ended = [&form](bool accepted) { form.end_gesture(accepted); }});
}

}  // namespace tenon::editor
