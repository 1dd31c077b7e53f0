#include "editor/plugins/plugin_canvas.hpp"

#include "authoring/plugins/canvas_panel.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/theme/colors.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QKeyEvent>
#include <QPainter>
#include <QTimer>
#include <QWidget>

namespace tenon::editor {
namespace {

void paint_canvas_shape(QPainter& painter, const CanvasShape& shape) {
    const Vec4 channels =
        glm::clamp(Vec4{shape.color.r, shape.color.g, shape.color.b, shape.color.a}, 0.0F, 1.0F);
    const QColor color = QColor::fromRgbF(channels.r, channels.g, channels.b, channels.a);
    const QRectF rect{shape.rect.corner.x, shape.rect.corner.y, shape.rect.size.x, shape.rect.size.y};
    QPolygonF points;
    for (const Vec2& point : shape.points) {
        points.emplace_back(point.x, point.y);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    switch (shape.kind) {
    case CanvasShape::Kind::rectangle:
        painter.drawRoundedRect(rect, shape.amount, shape.amount);
        break;
    case CanvasShape::Kind::polygon:
        painter.drawPolygon(points);
        break;
    case CanvasShape::Kind::polyline:
        painter.setPen({color, shape.amount});
        painter.drawPolyline(points);
        break;
    case CanvasShape::Kind::text: {
        const QFontMetricsF font{painter.font()};
        const QString text = font.elidedText(to_qt(shape.text), Qt::ElideRight, rect.width());
        painter.setPen(color);
        painter.drawText(rect.translated((rect.width() - font.horizontalAdvance(text)) * shape.amount, 0),
                         Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip, text);
        break;
    }
    }
}

class PluginCanvas final : public QWidget {
public:
    PluginCanvas(EditorContext& context, const std::string& type)
        : context_(&context), panel_(context.workspace(), context.plugin_menus(), type),
          connections_{context.refresh.connect([this] { refresh(); }),
                       context.frame.connect([this] { update(); })} {
        setObjectName("canvas." + to_qt(type));
        setFocusPolicy(Qt::ClickFocus);
        setMinimumSize(120, 60);
        next_frame_.setSingleShot(true);
        next_frame_.setInterval(16);
        next_frame_.callOnTimeout([this] { context_->request_refresh(); });
    }

private:
    [[nodiscard]] bool may_call_plugin() const { return !context_->workspace().long_work().running(); }

    [[nodiscard]] Value previewed_fields() const {
        Workspace& workspace = context_->workspace();
        const Entity selected = workspace.selection().primary();
        return workspace.stage().preview().has(selected) ? workspace.fields_of(selected) : Value{};
    }

    void refresh() {
        if (isVisible()) {
            const Value before = previewed_fields();
            panel_.refresh();
            update();
            if (previewed_fields() != before) {  // The Inspector may have been refreshed before this panel.
                context_->request_refresh();
            }
        }
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        if (may_call_plugin()) {
            drawing_ = panel_.draw(Vec2(width(), height()));
        }
        QPainter painter{this};
        painter.fillRect(rect(), colors::field);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const CanvasShape& shape : drawing_.shapes) {
            paint_canvas_shape(painter, shape);
        }
        if (drawing_.is_animated) {
            next_frame_.start();
        }
    }

    [[nodiscard]] CanvasPointer pointer_of(const QSinglePointEvent& event) const {
        using enum CanvasPointer::Button;
        return {.position = Vec2(event.position().x(), event.position().y()),
                .button = held_ == Qt::RightButton    ? right
                          : held_ == Qt::MiddleButton ? middle
                                                      : left,
                .shift = event.modifiers().testFlag(Qt::ShiftModifier),
                .control = event.modifiers().testFlag(Qt::ControlModifier),
                .is_double_click = event.type() == QEvent::MouseButtonDblClick};
    }

    void mousePressEvent(QMouseEvent* event) override {
        if (held_ == Qt::NoButton) {
            held_ = event->button();
            panel_.press(pointer_of(*event));
            context_->request_refresh();
        }
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (held_ != Qt::NoButton) {
            panel_.drag(pointer_of(*event));
            context_->request_refresh();
        }
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        if (event->button() == held_) {
            panel_.release(pointer_of(*event));
            held_ = Qt::NoButton;
        }
    }

    void wheelEvent(QWheelEvent* event) override {
        panel_.scroll(pointer_of(*event), static_cast<float>(event->angleDelta().y()) /
                                              float{+QWheelEvent::DefaultDeltasPerStep});
        update();
    }

    bool event(QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
            return QWidget::event(event);
        }
        const QKeySequence pressed{static_cast<QKeyEvent*>(event)->keyCombination()};
        for (const std::string& key : panel_.keys()) {
            if (QKeySequence{to_qt(key)} == pressed) {
                if (event->type() == QEvent::KeyPress && held_ == Qt::NoButton) {
                    panel_.press_key(key);
                }
                event->accept();
                return true;
            }
        }
        return QWidget::event(event);
    }

    void showEvent(QShowEvent* /*event*/) override { context_->request_refresh(); }

    void hideEvent(QHideEvent* /*event*/) override {
        if (std::exchange(held_, Qt::NoButton) != Qt::NoButton) {
            context_->workspace().end_gesture();
        }
        panel_.hide();
        context_->request_refresh();
    }

    EditorContext* context_;
    CanvasPanel panel_;
    CanvasDrawing drawing_;
    Qt::MouseButton held_ = Qt::NoButton;
    QTimer next_frame_;
    std::vector<Connection> connections_;
};

}  // namespace

QWidget* make_plugin_canvas(EditorContext& context, const std::string& type) {
    return new PluginCanvas{context, type};
}

}  // namespace tenon::editor
