// Draws the parts of the timeline's track.
#pragma once

#include "authoring/timeline/play_run.hpp"
#include "authoring/timeline/timeline_plots.hpp"
#include "editor/timeline/frame_range.hpp"

class QPainter;
class QRectF;

namespace tenon::editor {

/// Draws the frame numbers.
void paint_ruler(QPainter& painter, const QRectF& area, const FrameRange& range);

void paint_marks(QPainter& painter, const QRectF& area, const FrameRange& range, const TimelineMarks& marks);

/// Draws a pin's plot, with its label and its value at `frame`.
void paint_plot(QPainter& painter, const QRectF& area, const FrameRange& range, const TimelinePlots::Pin& pin,
                std::uint64_t frame);

void paint_playhead(QPainter& painter, const QRectF& area, double x);

}  // namespace tenon::editor
