// The part of the Timeline panel that shows the frames, their marks and the plots, and that the user drags.
#pragma once

#include "editor/timeline/frame_range.hpp"

#include <QWidget>
#include <optional>

namespace tenon::editor {

class EditorContext;

class TimelineTrack final : public QWidget {
public:
    explicit TimelineTrack(EditorContext& context);

    [[nodiscard]] FrameRange range() const;

private:
    /// Returns the number of frames, including the recorded ones that are still to be replayed.
    [[nodiscard]] std::uint64_t length() const;
    [[nodiscard]] QRectF marks_area() const;
    [[nodiscard]] QRectF plot_area(std::size_t pin) const;
    [[nodiscard]] QString marks_text_at(const QPointF& position) const;
    void scrub_to(double x);

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

    EditorContext* context_;

    // Not set while all frames are in view.
    std::optional<double> zoomed_count_;
    double first_frame_ = 0;
};

}  // namespace tenon::editor
