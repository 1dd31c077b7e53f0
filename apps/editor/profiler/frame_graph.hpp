// The Profiler panel's graph, with a bar for each frame. A click moves the timeline to that frame.
#pragma once

#include <QWidget>
#include <cstdint>
#include <optional>

namespace tenon {
class Profiler;
}

namespace tenon::editor {

class EditorContext;

class FrameGraph final : public QWidget {
public:
    explicit FrameGraph(EditorContext& context);

    /// Scrolls to the playhead, if that has moved out of view.
    void follow_playhead();

    /// Returns the middle of that frame's bar.
    [[nodiscard]] int x_of(std::uint64_t frame) const;

private:
    /// Returns null before the first play session.
    [[nodiscard]] const Profiler* profiler() const;
    [[nodiscard]] std::uint64_t frames_in_view() const;
    [[nodiscard]] std::uint64_t frame_at(double x) const;
    [[nodiscard]] std::uint64_t slowest_frame_near(double x) const;
    void scroll_to(std::int64_t first_frame);
    void show_frame(std::uint64_t frame);
    void paint_bars(QPainter& painter, const QRectF& area) const;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

    EditorContext* context_;
    std::uint64_t first_frame_ = 0;
    std::optional<std::uint64_t> followed_frame_;
};

}  // namespace tenon::editor
