#include "editor/inspector/curves/curve_editor.hpp"

#include "editor/inspector/parts.hpp"
#include "world/types/value_archive.hpp"

#include <tenon/curve.hpp>

#include <QMenu>
#include <QPainter>
#include <QTransform>
#include <cmath>

namespace tenon::editor {
namespace {

/// Which side of a key a slope handle is on. The value is its direction in time.
enum class HandleSide { in = -1, out = 1 };

constexpr std::array handle_sides{HandleSide::in, HandleSide::out};

/// Maps times and values in `view` to pixels in `area`. view.top() is the lowest value.
QTransform graph_transform(const QRectF& view, const QRectF& area) {
    return QTransform::fromTranslate(area.left(), area.bottom())
        .scale(area.width() / view.width(), -area.height() / view.height())
        .translate(-view.left(), -view.top());
}

double finite_or_zero(float number) {
    return std::isfinite(number) ? double{number} : 0;
}

/// Returns the grid spacing: 1, 2 or 5 times a power of ten, chosen to divide `range` into at most five
/// steps.
double grid_step(double range) {
    const double power = std::pow(10.0, std::floor(std::log10(range / 5)));
    const double least = range / 5 / power;
    return power * (least <= 1 ? 1 : least <= 2 ? 2 : least <= 5 ? 5 : 10);
}

template <class Draw>
void for_each_grid_line(double low, double high, Draw draw) {
    const double step = grid_step(high - low);
    const double first = std::ceil((low / step) - 1e-6);
    for (int line = 0; line <= 6 && (first + line) * step <= high + (step * 1e-6); ++line) {
        draw(((first + line) * step) + 0);
    }
}

class CurveEditor final : public KeyEditor {
public:
    CurveEditor(Form& form, const FieldPath& path) : KeyEditor(form, path), hints_(form.type_of(path).hints) {
        setFixedHeight(150);
    }

    void paint_preview(QPainter& painter, const QRectF& area) const override {
        paint_line(painter, area.adjusted(2, 2, -2, -2));
    }

private:
    std::vector<float> take(const Value& value) override {
        load_value(value, value_type<Curve>(), &curve_);
        view_ = is_dragging() ? view_ : fitting_view();
        return {std::from_range, std::views::transform(curve_.keys, &CurveKey::time)};
    }

    /// Returns a view that contains all keys, times 0 to 1, and the attribute's range (values 0 to 1 by
    /// default).
    [[nodiscard]] QRectF fitting_view() const {
        QPointF low{0, hints_.minimum.value_or(0)};
        QPointF high{1, hints_.maximum.value_or(low.y() + 1)};
        const auto include = [&](float time, float value) {
            low = {std::min(low.x(), finite_or_zero(time)), std::min(low.y(), finite_or_zero(value))};
            high = {std::max(high.x(), finite_or_zero(time)), std::max(high.y(), finite_or_zero(value))};
        };
        for (const CurveKey& key : curve_.keys) {
            include(key.time, key.value);
        }
        constexpr int samples = 64;
        for (int sample = 0; sample <= samples && !curve_.keys.empty(); ++sample) {  // Slopes can overshoot.
            const auto time = static_cast<float>(std::lerp(low.x(), high.x(), sample / double{samples}));
            include(0, curve_.evaluate(time));
        }
        return {low, QPointF{high.x(), high.y() > low.y() ? high.y() : low.y() + 1}};
    }

    [[nodiscard]] QRectF plot() const { return QRectF{rect()}.adjusted(36, 12, -14, -22); }
    [[nodiscard]] QTransform to_pixels() const { return graph_transform(view_, plot()); }

    [[nodiscard]] QPointF position_of_key(std::size_t index) const override {
        const CurveKey& key = curve_.keys[index];
        return to_pixels().map(QPointF{finite_or_zero(key.time), finite_or_zero(key.value)});
    }

    /// Returns nothing if the selected key has no smooth segment on that side.
    [[nodiscard]] std::optional<QPointF> position_of_handle(HandleSide side) const {
        const CurveKey& key = curve_.keys[selected()];
        const int direction = std::to_underlying(side);
        const CurveKey* neighbour = nullptr;
        for (const CurveKey& other : curve_.keys) {
            const auto is_beyond = [direction](float a, float b) { return direction > 0 ? a > b : a < b; };
            if (is_beyond(other.time, key.time) &&
                (neighbour == nullptr || is_beyond(neighbour->time, other.time))) {
                neighbour = &other;
            }
        }
        if (neighbour == nullptr ||
            (side == HandleSide::in ? *neighbour : key).interpolation != CurveKey::Interpolation::smooth) {
            return std::nullopt;
        }
        const double slope = finite_or_zero((side == HandleSide::in ? key.in_slope : key.out_slope)
                                                .value_or(curve_.automatic_slope(selected())));
        const QPointF along{to_pixels().m11(), to_pixels().m22() * slope};
        constexpr double handle_length = 34;
        return position_of_key(selected()) +
               (along * (direction * handle_length / std::hypot(along.x(), along.y())));
    }

    [[nodiscard]] Value key_at(double time, double value) const {
        value = std::min(std::max(value, hints_.minimum.value_or(value)), hints_.maximum.value_or(HUGE_VAL));
        return make_object(
            {{"time", rounded(time, view_.width())}, {"value", rounded(value, view_.height())}});
    }

    [[nodiscard]] Value key_at_time(float time) const override {
        return key_at(double{time}, double{curve_.evaluate(time)});
    }

    [[nodiscard]] Value key_at_position(QPointF position) const override {
        const QPointF point = to_pixels().inverted().map(position);
        return key_at(point.x(), point.y());
    }

    bool grab_handle(QPointF position) override {
        const auto* const found = std::ranges::find_if(handle_sides, [&](HandleSide side) {
            const std::optional<QPointF> handle = position_of_handle(side);
            return handle && QLineF{*handle, position}.length() < reach;
        });
        handle_ = found != handle_sides.end() ? std::optional{*found} : std::nullopt;
        return handle_.has_value();
    }

    void drag_to(QPointF position, Qt::KeyboardModifiers modifiers) override {
        const QPointF offset = position - position_of_key(selected());
        if (!handle_) {
            const Value key = key_at_position(position);
            change_selected_key(modifiers.testFlag(Qt::ShiftModifier) ? with_member(key, "time", {}) : key);
            return;
        }
        const int direction = std::to_underlying(*handle_);
        const double run = direction * std::max(direction * offset.x(), 1.0) / to_pixels().m11();
        const Value slope = rounded(offset.y() / to_pixels().m22() / run, view_.height() / view_.width());
        const bool both = !modifiers.testFlag(Qt::ShiftModifier);
        change_selected_key(
            make_object({{"in_slope", both || handle_ == HandleSide::in ? slope : Value{}},
                         {"out_slope", both || handle_ == HandleSide::out ? slope : Value{}}}));
    }

    void add_menu_items(QMenu& menu) override {
        add_item(menu, "Use Automatic Slopes", !curve_.keys.empty(), [this] {
            change_selected_key(make_object({{"in_slope", Value::null()}, {"out_slope", Value::null()}}));
        });
        QMenu& presets = *menu.addMenu("Replace With");
        const auto add_preset = [&](const char* name, float start, std::optional<float> out,
                                    std::optional<float> in) {
            const auto slope = [](std::optional<float> given) {
                return given ? Value::number(*given) : Value{};
            };
            std::array keys{with_member(key_at(0, double{start}), "out_slope", slope(out)),
                            with_member(key_at(1, 1), "in_slope", slope(in))};
            add_item(presets, name, true, [this, list = Value::array(keys)] { set_keys(list); });
        };
        add_preset("Constant", 1, {}, {});
        add_preset("Linear", 0, {}, {});
        add_preset("Ease In", 0, 0, 2);
        add_preset("Ease Out", 0, 2, 0);
        add_preset("Ease In and Out", 0, 0, 0);
    }

    void paint_line(QPainter& painter, const QRectF& area) const {
        const QTransform transform = graph_transform(view_, area);
        const int steps = curve_.keys.empty() ? -1 : std::max(static_cast<int>(area.width()), 1);
        QPolygonF line;
        for (int step = 0; step <= steps; ++step) {
            const double time = view_.left() + (view_.width() * step / steps);
            line.append(
                transform.map(QPointF{time, finite_or_zero(curve_.evaluate(static_cast<float>(time)))}));
        }
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen{colors::y_axis, 1.5});
        painter.drawPolyline(line);
    }

    void paint_grid(QPainter& painter) const {
        QFont small = font();
        small.setPixelSize(10);
        painter.setFont(small);
        const auto draw = [&](const QLineF& line, const QRectF& box, Qt::Alignment alignment, double number) {
            painter.setPen(number == 0 ? colors::hover : colors::header);
            painter.drawLine(line.toLine());
            painter.setPen(colors::dim_text);
            painter.drawText(box, static_cast<int>(alignment), QString::number(number, 'g', 4));
        };
        for_each_grid_line(view_.left(), view_.right(), [&](double time) {
            const double x = to_pixels().map(QPointF{time, 0}).x();
            draw({x, plot().top(), x, plot().bottom()}, {x - 30, plot().bottom() + 6, 60, 12},
                 Qt::AlignCenter, time);
        });
        for_each_grid_line(view_.top(), view_.bottom(), [&](double value) {
            const double y = to_pixels().map(QPointF{0, value}).y();
            draw({plot().left(), y, plot().right(), y}, {0, y - 6, plot().left() - 7, 12},
                 Qt::AlignRight | Qt::AlignVCenter, value);
        });
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter{this};
        paint_field_frame(painter, *this);
        painter.setRenderHint(QPainter::Antialiasing, false);
        paint_grid(painter);
        paint_line(painter, plot());
        for (const HandleSide side : curve_.keys.empty() ? std::span<const HandleSide>{} : handle_sides) {
            if (const std::optional<QPointF> handle = position_of_handle(side)) {
                painter.setPen(QPen{colors::accent_text, 1});
                painter.setBrush(colors::field);
                painter.drawLine(position_of_key(selected()), *handle);
                painter.drawEllipse(*handle, 3, 3);
            }
        }
        painter.setPen(QPen{colors::frame, 1});
        for (std::size_t index = 0; index < curve_.keys.size(); ++index) {
            const double radius = index == selected() ? 5 : 4;
            painter.setBrush(index == selected() ? colors::accent_text : colors::text);
            painter.drawEllipse(position_of_key(index), radius, radius);
        }
    }

    AttributeHints hints_;
    Curve curve_;
    QRectF view_{0, 0, 1, 1};  // The visible range. It does not change during a drag.
    std::optional<HandleSide> handle_;
};

}  // namespace

KeyEditor* make_curve_editor(Form& form, const FieldPath& path) {
    return new CurveEditor{form, path};
}

}  // namespace tenon::editor
