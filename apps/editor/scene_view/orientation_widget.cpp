#include "editor/scene_view/orientation_widget.hpp"

#include "editor/scene_view/shared/painting.hpp"
#include "editor/theme/colors.hpp"

#include <QMouseEvent>
#include <QPainter>

namespace tenon::editor {
namespace {

constexpr int side_length = 92;
constexpr int caption_height = 20;
constexpr QPointF centre{side_length / 2.0, side_length / 2.0};
constexpr double arm = 31;
constexpr double ball_radius = 9;

}  // namespace

OrientationWidget::OrientationWidget(SceneState& state, QWidget* parent)
    : QWidget(parent), state_(&state), camera_changes_(state.camera_changed.connect([this] { update(); })) {
    setObjectName("scene.orientation");
    setFixedSize(side_length, side_length + caption_height + 2);
    setMouseTracking(true);
    setCursor(Qt::ArrowCursor);
    setToolTip("Click an axis to look along it, or the caption to switch the projection");
}

QPointF OrientationWidget::ball_at(const Vec3& side) const {
    const Vec3 seen = glm::conjugate(state_->camera().rotation()) * side;
    return centre + QPointF{seen.x, -seen.y} * arm;
}

QRectF OrientationWidget::caption_rect() const {
    return {0, side_length + 2, side_length, caption_height};
}

std::vector<Vec3> OrientationWidget::sides() const {
    std::vector<Vec3> all{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {-1, 0, 0}, {0, -1, 0}, {0, 0, -1}};
    const Vec3 forward = state_->camera().forward();
    std::ranges::stable_sort(all, std::greater{}, [&](const Vec3& side) { return glm::dot(side, forward); });
    return all;
}

std::optional<Vec3> OrientationWidget::side_at(const QPointF& position) const {
    for (const Vec3& side : sides() | std::views::reverse) {
        if (QLineF{ball_at(side), position}.length() <= ball_radius + 2) {
            return side;
        }
    }
    return std::nullopt;
}

void OrientationWidget::paint_ball(QPainter& painter, const Vec3& side) const {
    const int axis = side.x != 0 ? 0 : side.y != 0 ? 1 : 2;
    const bool is_positive = side[axis] > 0;
    const bool is_hovered = pointer_ && side_at(*pointer_) == side;
    const QColor color = axis_color(axis);
    const QPointF ball = ball_at(side);
    if (is_positive) {
        painter.setPen(QPen{color, 2, Qt::SolidLine, Qt::RoundCap});
        painter.drawLine(centre, ball);
    }
    const double radius = is_positive ? ball_radius : ball_radius - 2;
    painter.setPen(QPen{is_hovered ? QColor{Qt::white} : color, 1.5});
    painter.setBrush(is_positive ? color : color.darker(260));
    painter.drawEllipse(ball, radius, radius);
    if (is_positive) {
        painter.setPen(colors::frame);
        painter.drawText(QRectF{ball, ball}.adjusted(-radius, -radius, radius, radius), Qt::AlignCenter,
                         QChar{'X' + axis});
    }
}

void OrientationWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    painter.setRenderHint(QPainter::Antialiasing);
    const bool on_caption = pointer_ && caption_rect().contains(*pointer_);
    QColor plate = colors::frame;
    plate.setAlpha(pointer_ ? 170 : 110);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    painter.drawEllipse(centre, centre.x() - 2, centre.y() - 2);
    plate.setAlpha(on_caption ? 230 : 150);
    painter.setBrush(plate);
    painter.drawRoundedRect(caption_rect(), caption_height / 2.0, caption_height / 2.0);

    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    painter.setPen(colors::text);
    painter.drawText(caption_rect(), Qt::AlignCenter,
                     state_->camera().orthographic() ? "Orthographic" : "Perspective");
    small.setWeight(QFont::DemiBold);
    painter.setFont(small);
    for (const Vec3& side : sides()) {
        paint_ball(painter, side);
    }
}

void OrientationWidget::mousePressEvent(QMouseEvent* event) {
    const std::optional<Vec3> side = side_at(event->position());
    if (event->button() != Qt::LeftButton || (!side && !caption_rect().contains(event->position()))) {
        event->ignore();
    } else if (side) {
        // A ball in the centre hides the opposite ball, so clicking it chooses the opposite side.
        const bool is_there = glm::dot(*side, state_->camera().forward()) < -0.9999F;
        state_->change_camera(
            [&](EditorCamera& camera) { camera.look_from(is_there ? 0.0F - *side : *side); });
    } else {
        state_->context().actions().run("view.orthographic");
    }
}

void OrientationWidget::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    update();
    event->ignore();  // Let the view handle a drag that began between the balls.
}

void OrientationWidget::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    update();
}

}  // namespace tenon::editor
