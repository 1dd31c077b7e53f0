#include "editor/profiler/frame_graph.hpp"

#include "authoring/timeline/play_run.hpp"
#include "base/profiling/profile_totals.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/theme/colors.hpp"

#include <QMouseEvent>
#include <QPainter>

namespace tenon::editor {
namespace {

constexpr int frame_bar_width = 2;
constexpr int legend_height = 20;
constexpr double milliseconds_at_60_hz = 1000.0 / 60;

struct BarPart {
    const char* name;
    double FrameTimes::* time;
    QColor color;
};

/// From the bottom of a bar to its top.
constexpr std::array bar_parts{
    BarPart{"C++", &FrameTimes::components, colors::z_axis},
    BarPart{"Scripts", &FrameTimes::scripts, colors::joint},
    BarPart{"Systems", &FrameTimes::systems, colors::original_run},
    BarPart{"Rendering", &FrameTimes::rendering, colors::y_axis},
    BarPart{"Engine", &FrameTimes::engine, colors::disabled_text},
};

FrameTimes times_of_frame(const Profiler& profiler, std::uint64_t number) {
    const Profiler::Frame* frame =
        number > 0 ? profiler.find(number) : nullptr;  // Loading would dwarf the rest.
    return frame != nullptr ? times_of(profiler, *frame) : FrameTimes{};
}

/// Returns the first of 1, 2, 5, 10, 20 and so on that is at least `milliseconds`.
double round_scale_for(double milliseconds) {
    const double power = std::pow(10, std::floor(std::log10(std::max(milliseconds, 0.1))));
    return power * (milliseconds <= power       ? 1
                    : milliseconds <= 2 * power ? 2
                    : milliseconds <= 5 * power ? 5
                                                : 10);
}

void paint_legend(QPainter& painter, double top) {
    double left = 6;
    const auto add = [&](const char* name, const QColor& color, double height) {
        painter.fillRect(QRectF{left, top + ((legend_height - height) / 2), 8, height}, color);
        painter.setPen(colors::dim_text);
        painter.drawText(QRectF{left + 11, top, 200, legend_height}, Qt::AlignVCenter, name);
        left += 19 + painter.fontMetrics().horizontalAdvance(name);
    };
    for (const BarPart& part : bar_parts) {
        add(part.name, part.color, 8);
    }
    add("GPU", colors::text, 2);
}

}  // namespace

FrameGraph::FrameGraph(EditorContext& context) : context_(&context) {
    setObjectName("profiler.graph");
    setMinimumSize(120, 60);
    setToolTip("Click a frame to go to it. Scroll to see earlier frames.");
}

const Profiler* FrameGraph::profiler() const {
    const PlayRun* run = context_->workspace().timeline().run();
    return run != nullptr ? &run->profiler() : nullptr;
}

std::uint64_t FrameGraph::frames_in_view() const {
    return static_cast<std::uint64_t>(width() / frame_bar_width);
}

int FrameGraph::x_of(std::uint64_t frame) const {
    return ((static_cast<int>(frame) - static_cast<int>(first_frame_)) * frame_bar_width) +
           (frame_bar_width / 2);
}

std::uint64_t FrameGraph::frame_at(double x) const {
    const auto bars = static_cast<std::uint64_t>(std::clamp(x, 0.0, width() - 1.0) / frame_bar_width);
    return std::min(first_frame_ + bars, context_->workspace().timeline().last_frame());
}

std::uint64_t FrameGraph::slowest_frame_near(double x) const {
    constexpr int reach = 3 * frame_bar_width;
    const auto time_of = [this](std::uint64_t frame) { return times_of_frame(*profiler(), frame).cpu(); };
    const std::uint64_t slowest =
        std::ranges::max(std::views::iota(frame_at(x - reach), frame_at(x + reach) + 1), {}, time_of);
    return time_of(slowest) > 1.5 * time_of(frame_at(x)) ? slowest : frame_at(x);
}

void FrameGraph::scroll_to(std::int64_t first_frame) {
    const auto frames = static_cast<std::int64_t>(context_->workspace().timeline().last_frame()) + 1;
    const std::int64_t latest = frames - static_cast<std::int64_t>(frames_in_view());
    first_frame_ = static_cast<std::uint64_t>(std::max<std::int64_t>(std::min(first_frame, latest), 0));
    update();
}

void FrameGraph::follow_playhead() {
    const std::uint64_t frame = context_->workspace().timeline().frame();
    const bool is_in_view = frame >= first_frame_ && frame < first_frame_ + frames_in_view();
    const bool has_moved = std::exchange(followed_frame_, frame) != frame;
    scroll_to(has_moved && !is_in_view
                  ? static_cast<std::int64_t>(frame) - static_cast<std::int64_t>(frames_in_view() / 2)
                  : static_cast<std::int64_t>(first_frame_));
}

void FrameGraph::show_frame(std::uint64_t frame) {
    context_->workspace().timeline().show(frame);
    context_->request_refresh();
}

void FrameGraph::paint_bars(QPainter& painter, const QRectF& area) const {
    std::vector<FrameTimes> frames;
    std::vector<double> heights;
    for (std::uint64_t frame = first_frame_; frame <= frame_at(width()); ++frame) {
        const FrameTimes& times = frames.emplace_back(times_of_frame(*profiler(), frame));
        heights.push_back(std::max(times.cpu(), times.gpu));
    }
    // A spike may go off the top, so that it does not flatten the other frames.
    std::ranges::sort(heights);
    const double scale =
        heights.empty() ? 1 : round_scale_for(std::min(heights.back(), 3 * heights[heights.size() * 9 / 10]));
    const double pixels_per_millisecond = area.height() / scale;
    for (const auto& [index, times] : std::views::enumerate(frames)) {
        const auto left = static_cast<double>(index * frame_bar_width);
        double bottom = area.bottom();
        for (const BarPart& part : bar_parts) {
            const double height = std::max(times.*part.time, 0.0) * pixels_per_millisecond;
            bottom -= height;
            painter.fillRect(QRectF{left, bottom, frame_bar_width, height}, part.color);
        }
        if (times.gpu > 0) {
            painter.fillRect(
                QRectF{left, area.bottom() - (times.gpu * pixels_per_millisecond), frame_bar_width, 1},
                colors::text);
        }
    }
    const auto add_line = [&](double milliseconds, const QString& label, const QColor& color,
                              Qt::Alignment side) {
        const double y = area.bottom() - (milliseconds * pixels_per_millisecond);
        painter.setPen(QPen{color, 1, Qt::DotLine});
        painter.drawLine(QPointF{0, y}, QPointF{area.right(), y});
        const QRectF place =
            painter.boundingRect(QRectF{4, y + 1, area.width() - 8, 16}, static_cast<int>(side), label);
        painter.fillRect(place.adjusted(-2, 0, 2, 0), colors::field);
        painter.drawText(place, label);
    };
    add_line(scale, QString{"%1 ms"}.arg(scale), colors::dim_text, Qt::AlignLeft);
    if (scale > milliseconds_at_60_hz && milliseconds_at_60_hz * pixels_per_millisecond > 16) {
        add_line(milliseconds_at_60_hz, "60 fps", colors::warning, Qt::AlignRight);
    }
}

void FrameGraph::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    painter.fillRect(rect(), colors::field);
    if (profiler() == nullptr) {
        painter.setPen(colors::dim_text);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         "Play the game to see where its time goes.");
        return;
    }
    const QRectF area{0, 4, static_cast<double>(width()), height() - legend_height - 4.0};
    paint_bars(painter, area);
    paint_legend(painter, area.bottom());

    // The playhead is drawn beside the bar, which is what the user wants to see.
    const double x = x_of(context_->workspace().timeline().frame());
    for (const double left : {x - frame_bar_width - 1, x + frame_bar_width}) {
        painter.fillRect(QRectF{left, 0, 1, area.bottom()}, colors::accent_text);
    }
}

void FrameGraph::resizeEvent(QResizeEvent* /*event*/) {
    followed_frame_.reset();
    follow_playhead();
}

void FrameGraph::mousePressEvent(QMouseEvent* event) {
    if (profiler() != nullptr && event->button() == Qt::LeftButton) {
        show_frame(slowest_frame_near(event->position().x()));
    }
}

void FrameGraph::mouseMoveEvent(QMouseEvent* event) {
    if (profiler() != nullptr && event->buttons().testFlag(Qt::LeftButton)) {
        show_frame(frame_at(event->position().x()));
    }
}

void FrameGraph::wheelEvent(QWheelEvent* event) {
    const int turned = event->angleDelta().x() + event->angleDelta().y();
    scroll_to(static_cast<std::int64_t>(first_frame_) - (turned / 2));
}

}  // namespace tenon::editor
