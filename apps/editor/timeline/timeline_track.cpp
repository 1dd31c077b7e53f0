#include "editor/timeline/timeline_track.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/theme/colors.hpp"
#include "editor/timeline/track_painting.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QHelpEvent>
#include <QMenu>
#include <QPainter>
#include <QToolTip>

namespace tenon::editor {
namespace {

constexpr double side_margin = 10;
constexpr double ruler_height = 22;
constexpr double marks_height = 18;
constexpr double mark_reach = 5;  // How close to a mark the pointer must be, in pixels.
constexpr double fewest_frames_in_view = 20;

}  // namespace

TimelineTrack::TimelineTrack(EditorContext& context) : context_(&context) {
    setObjectName("timeline.track");
    setFocusPolicy(Qt::ClickFocus);
    setMinimumHeight(static_cast<int>(ruler_height + marks_height));
}

std::uint64_t TimelineTrack::length() const {
    const Timeline& timeline = context_->workspace().timeline();
    return timeline.last_frame() + (timeline.run() != nullptr ? timeline.run()->feed.frames_left() : 0);
}

FrameRange TimelineTrack::range() const {
    const double all = std::max(static_cast<double>(length()), fewest_frames_in_view);
    const double count = std::min(zoomed_count_.value_or(all), all);
    const bool follows = context_->workspace().play_mode().state() == PlayState::playing;
    const auto playhead = static_cast<double>(context_->workspace().timeline().frame());
    return {.first = std::clamp(follows ? std::max(first_frame_, playhead - count) : first_frame_, 0.0,
                                all - count),
            .count = count,
            .left = side_margin,
            .width = std::max(width() - (2 * side_margin), 1.0)};
}

QRectF TimelineTrack::marks_area() const {
    return {0, ruler_height, static_cast<double>(width()), marks_height};
}

QRectF TimelineTrack::plot_area(std::size_t pin) const {
    const double top = marks_area().bottom();
    const double each =
        std::max((height() - top) / static_cast<double>(context_->plots().pins().size()), 1.0);
    return {0, top + (each * static_cast<double>(pin)), static_cast<double>(width()), each};
}

void TimelineTrack::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    painter.fillRect(rect(), colors::field);
    const Timeline& timeline = context_->workspace().timeline();
    painter.setPen(colors::disabled_text);
    if (timeline.run() == nullptr) {
        painter.drawText(rect(), Qt::AlignCenter,
                         "Press Play. Every frame will be here, and you can drag back to it.");
        return;
    }
    const FrameRange frames = range();
    first_frame_ = frames.first;
    const auto fill_frames = [&](std::uint64_t first, std::uint64_t last, const QColor& color) {
        painter.fillRect(
            QRectF{QPointF{std::max(frames.x_of(first), 0.0), 0},
                   QPointF{std::clamp<double>(frames.x_of(last), 0, width()), marks_area().bottom()}},
            color);
    };
    fill_frames(0, timeline.last_frame(), colors::header);
    if (const std::optional<Timeline::Attempt>& attempt = timeline.attempt()) {
        fill_frames(attempt->first_frame, attempt->first_frame + attempt->frames.size(), colors::playing);
    }
    const std::vector<TimelinePlots::Pin>& pins = context_->plots().pins();
    if (pins.empty()) {
        painter.drawText(QRectF{marks_area().bottomLeft(), QPointF{rect().bottomRight()}}, Qt::AlignCenter,
                         "Select an entity and choose Pin to plot one of its numbers.");
    }
    paint_ruler(painter, {0, 0, static_cast<double>(width()), ruler_height}, frames);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < pins.size(); ++index) {
        paint_plot(painter, plot_area(index), frames, pins[index], timeline.shown_frame());
    }
    paint_marks(painter, marks_area(), frames, timeline.run()->marks());
    paint_playhead(painter, rect(), frames.x_of(timeline.frame()));
}

QString TimelineTrack::marks_text_at(const QPointF& position) const {
    const PlayRun* run = context_->workspace().timeline().run();
    if (run == nullptr || !marks_area().contains(position)) {
        return {};
    }
    constexpr std::ptrdiff_t most_listed = 8;
    const std::span<const TimelineMark> marks = run->marks().between(
        range().frame_at(position.x() - mark_reach), range().frame_at(position.x() + mark_reach));
    QStringList lines;
    for (const TimelineMark& mark : std::views::take(marks, most_listed)) {
        lines.append(QString{"Frame %1: "}.arg(mark.frame) + to_qt(mark.text) +
                     (mark.count > 1 ? QString{" (and %1 more)"}.arg(mark.count - 1) : QString{}));
    }
    return lines.join('\n') + (std::ssize(marks) > most_listed ? "\n…" : "");
}

bool TimelineTrack::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto& help = static_cast<QHelpEvent&>(*event);
    const QString text = marks_text_at(help.pos());
    QToolTip::showText(help.globalPos(), text.isEmpty() ? text : plain_tooltip(text), this);
    return true;
}

void TimelineTrack::scrub_to(double x) {
    context_->finish_typing.notify();
    context_->workspace().timeline().show(range().frame_at(x));
    update();
}

void TimelineTrack::mousePressEvent(QMouseEvent* event) {
    const PlayRun* run = context_->workspace().timeline().run();
    if (event->button() != Qt::LeftButton || run == nullptr) {
        return;
    }
    double x = event->position().x();
    const FrameRange frames = range();
    if (const auto near =
            run->marks().between(frames.frame_at(x - mark_reach), frames.frame_at(x + mark_reach));
        !near.empty() && marks_area().contains(event->position())) {
        x = frames.x_of(std::ranges::max_element(near, {}, &TimelineMark::kind)->frame);
    }
    scrub_to(x);
}

void TimelineTrack::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        scrub_to(event->position().x());
    }
}

void TimelineTrack::wheelEvent(QWheelEvent* event) {
    const FrameRange before = range();
    const QPointF notches = QPointF{event->angleDelta()} / QWheelEvent::DefaultDeltasPerStep;
    if (notches.x() != 0 || event->modifiers().testFlag(Qt::ShiftModifier)) {
        first_frame_ = before.first - ((notches.x() + notches.y()) * before.count / 10);
    } else {
        const double count = std::max(before.count * std::pow(0.75, notches.y()), fewest_frames_in_view);
        const double pivot = before.exact_frame_at(event->position().x());
        zoomed_count_ = count < static_cast<double>(length()) ? std::optional{count} : std::nullopt;
        first_frame_ = pivot - ((pivot - before.first) * count / before.count);
    }
    update();
}

void TimelineTrack::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu{this};
    const std::vector<TimelinePlots::Pin>& pins = context_->plots().pins();
    for (std::size_t index = 0; index < pins.size(); ++index) {
        if (plot_area(index).contains(event->pos())) {
            menu.addAction("Unpin", this, [this, key = pins[index].key] { context_->plots().unpin(key); });
        }
    }
    menu.addAction("Show All Frames", this, [this] { zoomed_count_.reset(); });
    menu.exec(event->globalPos());
    update();
}

}  // namespace tenon::editor
