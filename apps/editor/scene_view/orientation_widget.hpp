// The axis gizmo in the Scene view's corner. Clicking an axis looks along it, and clicking the caption
// switches between perspective and orthographic.
#pragma once

#include "editor/scene_view/shared/scene_state.hpp"

#include <QWidget>

namespace tenon::editor {

class OrientationWidget final : public QWidget {
public:
    OrientationWidget(SceneState& state, QWidget* parent);

    /// Returns the centre of the ball for `side`, which is a unit vector along an axis.
    [[nodiscard]] QPointF ball_at(const Vec3& side) const;
    [[nodiscard]] QRectF caption_rect() const;

private:
    /// Returns the six axis directions, sorted from back to front.
    [[nodiscard]] std::vector<Vec3> sides() const;
    [[nodiscard]] std::optional<Vec3> side_at(const QPointF& position) const;
    void paint_ball(QPainter& painter, const Vec3& side) const;

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

    SceneState* state_;
    std::optional<QPointF> pointer_;
    Connection camera_changes_;
};

}  // namespace tenon::editor
