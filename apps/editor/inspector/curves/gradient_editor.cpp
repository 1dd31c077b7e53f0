#include "editor/inspector/curves/gradient_editor.hpp"

#include "document/codec.hpp"
#include "editor/inspector/fields/color_picker.hpp"
#include "editor/inspector/parts.hpp"
#include "world/types/value_archive.hpp"

#include <tenon/curve.hpp>

#include <QPainter>

namespace tenon::editor {
namespace {

class GradientEditor final : public KeyEditor {
public:
    GradientEditor(Form& form, const FieldPath& path) : KeyEditor(form, path) { setFixedHeight(58); }

    void paint_preview(QPainter& painter, const QRectF& area) const override {
        const QRect strip = area.toRect();
        painter.setRenderHint(QPainter::Antialiasing, false);
        fill_checks(painter, strip);
        for (int x = 0; x < strip.width(); ++x) {
            const Color color =
                gradient_.evaluate((static_cast<float>(x) + 0.5F) / static_cast<float>(strip.width()));
            painter.fillRect(strip.left() + x, strip.top(), 1, strip.height(), shown_color(encode(color)));
        }
    }

private:
    std::vector<float> take(const Value& value) override {
        load_value(value, value_type<Gradient>(), &gradient_);
        return {std::from_range, std::views::transform(gradient_.keys, &GradientKey::time)};
    }

    [[nodiscard]] QRectF bar() const { return QRectF{rect()}.adjusted(12, 7, -12, -25); }

    [[nodiscard]] QPointF position_of_key(std::size_t index) const override {
        const double time = std::clamp(double{gradient_.keys[index].time}, 0.0, 1.0);
        return {bar().left() + (time * bar().width()), bar().bottom() + 12};
    }

    [[nodiscard]] Value key_at_time(float time) const override {
        const Color color = gradient_.evaluate(time);
        std::array channels{rounded(double{color.r}, 1), rounded(double{color.g}, 1),
                            rounded(double{color.b}, 1), rounded(double{color.a}, 1)};
        return make_object({{"time", rounded(double{time}, 1)}, {"color", Value::array(channels)}});
    }

    [[nodiscard]] Value key_at_position(QPointF position) const override {
        return key_at_time(
            static_cast<float>(std::clamp((position.x() - bar().left()) / bar().width(), 0.0, 1.0)));
    }

    void drag_to(QPointF position, Qt::KeyboardModifiers /*modifiers*/) override {
        change_selected_key(with_member(key_at_position(position), "color", {}));
    }

    void paint_marker(QPainter& painter, std::size_t index) const {
        const QPolygonF marker{{0, -11}, {6, -4}, {6, 7}, {-6, 7}, {-6, -4}};
        painter.setPen(index == selected() ? QPen{colors::accent_text, 2} : QPen{colors::dim_text, 1});
        painter.setBrush(QColor{shown_color(encode(gradient_.keys[index].color)).rgb()});
        painter.drawPolygon(marker.translated(position_of_key(index)));
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter{this};
        paint_field_frame(painter, *this);
        paint_preview(painter, bar());
        painter.setRenderHint(QPainter::Antialiasing);
        for (std::size_t index = 0; index < gradient_.keys.size(); ++index) {
            paint_marker(painter, index);
        }
        if (!gradient_.keys.empty()) {
            paint_marker(painter, selected());  // Draw the selected marker on top of the others.
        }
    }

    Gradient gradient_;
};

}  // namespace

KeyEditor* make_gradient_editor(Form& form, const FieldPath& path) {
    return new GradientEditor{form, path};
}

}  // namespace tenon::editor
