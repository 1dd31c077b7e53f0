#include "editor/profiler/profiler_panel.hpp"

#include "authoring/assets/asset_memory.hpp"
#include "authoring/timeline/play_run.hpp"
#include "base/profiling/profile_totals.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/context/graphics.hpp"
#include "editor/profiler/frame_graph.hpp"
#include "editor/profiler/profile_table.hpp"
#include "editor/theme/theme.hpp"
#include "editor/widgets/action_button.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QLabel>
#include <QSplitter>
#include <QTabBar>
#include <QTimer>
#include <QToolButton>
#include <QVBoxLayout>

namespace tenon::editor {
namespace {

/// While the game runs, the figures change no faster than they can be read.
constexpr int figures_interval_ms = 300;

/// While the game runs, the figures are for a frame that is old enough to have its GPU times.
constexpr std::uint64_t frames_of_gpu_delay = 4;

constexpr std::size_t most_listed_assets = 1000;

enum class ProfileTab : std::uint8_t { code, phases, gpu, counters, memory };

QString milliseconds_text(double milliseconds, bool is_estimate = false) {
    return (is_estimate ? "≈ " : "") + QString::number(milliseconds, 'f', milliseconds < 10 ? 3 : 1);
}

QString bytes_text(std::uint64_t bytes) {
    return bytes > 0 ? QLocale::c().formattedDataSize(static_cast<qint64>(bytes), 1) : "0";
}

std::vector<ProfileLine> zone_lines(std::span<const ProfileRow> rows) {
    std::vector<ProfileLine> lines;
    for (const ProfileRow& row : rows) {
        lines.push_back({{to_qt(row.node->name), to_qt(name_of(row.node->kind)),
                          milliseconds_text(row.total, row.is_estimate),
                          milliseconds_text(row.own, row.is_estimate), QString::number(row.calls)},
                         zone_lines(row.children)});
    }
    return lines;
}

std::vector<ProfileLine> figure_lines(std::vector<ProfileRow> rows) {
    if (!rows.empty() && rows.front().node->kind == ZoneKind::counter) {
        std::ranges::sort(rows, {}, [](const ProfileRow& row) { return std::string_view{row.node->name}; });
    }
    std::vector<ProfileLine> lines;
    for (const ProfileRow& row : rows) {
        const bool is_time = row.node->kind != ZoneKind::counter;
        lines.push_back({{to_qt(row.node->name),
                          is_time ? milliseconds_text(row.total) : QString::number(row.total, 'g', 12)},
                         {}});
    }
    return lines;
}

std::vector<ProfileLine> memory_lines(EditorContext& context) {
    Workspace& workspace = context.workspace();
    const Game* live = workspace.play_mode().live_game();
    const std::vector<AssetMemory> assets = asset_memory(workspace.models(), context.graphics().renderer(),
                                                         live != nullptr ? live->world() : workspace.world());
    const auto line_of = [](const QString& name, const AssetMemory& memory) {
        return ProfileLine{{name, (memory.is_file_size ? "≈ " : "") + bytes_text(memory.main_bytes),
                            bytes_text(memory.gpu_bytes)},
                           {}};
    };
    AssetMemory total;
    std::vector<ProfileLine> lines(1);
    for (const AssetMemory& asset : assets) {
        total.main_bytes += asset.main_bytes;
        total.gpu_bytes += asset.gpu_bytes;
        if (lines.size() <= most_listed_assets) {
            lines.push_back(
                line_of(to_qt(asset.file.lexically_proximate(workspace.assets().root()).native()), asset));
        }
    }
    lines.front() = line_of(QString{"All loaded assets (%1)"}.arg(assets.size()), total);
    return lines;
}

class ProfilerPanel final : public QSplitter {
public:
    explicit ProfilerPanel(EditorContext& context) : context_(&context), graph_(new FrameGraph{context}) {
        context.actions().add({.id = "profiler.slowest_frame",
                               .text = "Slowest Frame",
                               .icon = "arrow-up-wide-short",
                               .tooltip = "Goes to the slowest frame. Choose it again for the next slowest.",
                               .run = [this] { show_slowest_frame(); },
                               .enabled = [this] { return timeline().last_frame() > 0; }});
        lay_out();
        figures_timer_.setSingleShot(true);
        figures_timer_.setInterval(figures_interval_ms);
        figures_timer_.callOnTimeout([this] { refresh(); });
        connect(tabs_, &QTabBar::currentChanged, this, [this] { refresh(); });
        connections_ = {context.refresh.connect([this] { follow_editor(); }),
                        context.frame.connect([this] { follow_editor(); })};
    }

private:
    [[nodiscard]] Timeline& timeline() const { return context_->workspace().timeline(); }
    [[nodiscard]] bool is_running() const {
        return context_->workspace().play_mode().state() == PlayState::playing;
    }

    void lay_out() {
        summary_->setObjectName("profiler.summary");
        summary_->setIndent(6);
        summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        set_role(*summary_, "dim");
        auto* top = new QHBoxLayout;
        top->addWidget(
            action_button(context_->actions().get("profiler.slowest_frame"), Qt::ToolButtonTextBesideIcon));
        top->addWidget(summary_, 1);
        add_column()->addLayout(top);
        widget(0)->layout()->addWidget(graph_);
        graph_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

        tabs_->setObjectName("profiler.tabs");
        tabs_->setExpanding(false);
        tabs_->setDrawBase(false);
        for (const char* name : {"Code", "Phases", "GPU", "Counters", "Memory"}) {
            tabs_->addTab(name);
        }
        QVBoxLayout* figures = add_column();
        figures->addWidget(tabs_);
        figures->addWidget(table_);
        setChildrenCollapsible(false);
        setSizes({900, 1100});
    }

    QVBoxLayout* add_column() {
        auto* column = new QVBoxLayout{new QWidget{this}};
        column->setContentsMargins({});
        column->setSpacing(0);
        return column;
    }

    void showEvent(QShowEvent* event) override {
        QSplitter::showEvent(event);
        refresh();
    }

    void follow_editor() {
        if (!isVisible()) {
            return;
        }
        graph_->follow_playhead();
        if (!is_running()) {
            refresh();
        }
        if (!figures_timer_
                 .isActive()) {  // Also after a pause, when the last GPU times are still on their way.
            figures_timer_.start();
        }
    }

    void refresh() {
        graph_->follow_playhead();
        const Profiler* profiler = timeline().run() != nullptr ? &timeline().run()->profiler() : nullptr;
        const std::uint64_t number =
            timeline().frame() - (is_running() ? std::min(timeline().frame(), frames_of_gpu_delay) : 0);
        const Profiler::Frame* frame = profiler != nullptr ? profiler->find(number) : nullptr;
        if (frame != nullptr) {
            const FrameTimes times = times_of(*profiler, *frame);
            summary_->setText(QString{"Frame %1: CPU %2 ms"}.arg(number).arg(times.cpu(), 0, 'f', 2) +
                              (times.gpu > 0 ? QString{", GPU %1 ms"}.arg(times.gpu, 0, 'f', 2) : ""));
            show_figures(*profiler, *frame);
        } else {
            summary_->setText(profiler != nullptr ? QString{"Frame %1 is too old to have figures"}.arg(number)
                                                  : "");
            show_figures(Profiler{1}, {});
        }
    }

    void show_figures(const Profiler& profiler, const Profiler::Frame& frame) {
        using enum ZoneKind;
        const QStringList zone_columns{"Time in ms", "Kind", "Total", "Self", "Calls"};
        switch (static_cast<ProfileTab>(tabs_->currentIndex())) {
        case ProfileTab::code:
            table_->show_lines(zone_columns, zone_lines(totals_by_name(profiler, frame,
                                                                       {system, component, script, marked})));
            break;
        case ProfileTab::phases:
            table_->show_lines(zone_columns, zone_lines(zone_tree(profiler, frame)));
            break;
        case ProfileTab::gpu:
            table_->show_lines({"Time in ms", "Total"}, figure_lines(totals_by_name(profiler, frame, {gpu})));
            break;
        case ProfileTab::counters:
            table_->show_lines({"Counter", "Value"},
                               figure_lines(totals_by_name(profiler, frame, {counter})));
            break;
        case ProfileTab::memory:
            table_->show_lines({"Asset, as loaded now", "Memory", "On the GPU"}, memory_lines(*context_));
            break;
        }
    }

    void show_slowest_frame() {
        const Profiler& profiler = timeline().run()->profiler();
        std::vector<std::pair<double, std::uint64_t>> frames;
        for (const Profiler::Frame& frame : profiler.frames()) {
            if (frame.number > 0) {
                frames.emplace_back(times_of(profiler, frame).cpu(), frame.number);
            }
        }
        std::ranges::sort(frames, std::greater{});
        const auto shown =
            std::ranges::find(frames, timeline().frame(), &std::pair<double, std::uint64_t>::second);
        const bool goes_on =
            slowest_shown_ == timeline().frame() && shown != frames.end() && shown + 1 != frames.end();
        slowest_shown_ = goes_on ? (shown + 1)->second : frames.front().second;
        timeline().show(*slowest_shown_);
        context_->request_refresh();
    }

    EditorContext* context_;
    FrameGraph* graph_;
    QLabel* summary_ = new QLabel;
    QTabBar* tabs_ = new QTabBar;
    ProfileTable* table_ = new ProfileTable;
    QTimer figures_timer_;
    std::optional<std::uint64_t> slowest_shown_;
    std::vector<Connection> connections_;
};

}  // namespace

QWidget* make_profiler_panel(EditorContext& context) {
    return new ProfilerPanel{context};
}

}  // namespace tenon::editor
