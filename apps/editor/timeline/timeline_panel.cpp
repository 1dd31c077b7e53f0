#include "editor/timeline/timeline_panel.hpp"

#include "authoring/timeline/play_run.hpp"
#include "authoring/timeline/timeline_plots.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/context/preferences.hpp"
#include "editor/theme/icons.hpp"
#include "editor/theme/theme.hpp"
#include "editor/timeline/timeline_actions.hpp"
#include "editor/timeline/timeline_track.hpp"
#include "editor/widgets/action_button.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace tenon::editor {
namespace {

/// Auto-replay waits this long after a change, so that several changes in a row cause one replay.
constexpr int auto_replay_delay_ms = 250;

QString position_text(const Timeline& timeline) {
    if (timeline.run() == nullptr) {
        return {};
    }
    const PlayHistory& history = timeline.run()->history();
    const PlayHistory::Frame& shown = history[history.index_at(timeline.frame())];
    const QString position = QString{"Frame %1 of %2, %3 s"}
                                 .arg(timeline.frame())
                                 .arg(timeline.last_frame())
                                 .arg(shown.time, 0, 'f', 2);
    return shown.number == timeline.frame()
               ? position
               : position +
                     QString{" (showing frame %1; resume or replay to get this one)"}.arg(shown.number);
}

class TimelinePanel final : public QWidget {
public:
    explicit TimelinePanel(EditorContext& context) : context_(&context), track_(new TimelineTrack{context}) {
        add_timeline_actions(context, *this);
        lay_out();
        follow_preferences();
        replay_timer_.setSingleShot(true);
        replay_timer_.setInterval(auto_replay_delay_ms);
        replay_timer_.callOnTimeout([this] { replay_if_due(); });
        connections_ = {
            context.refresh.connect([this] { refresh(); }),
            context.actions().ran.connect([this] { follow_preferences(); }),
            context.frame.connect([this] { track_->update(); }),
            context.workspace().play_mode().game_altered.connect([this] { replay_timer_.start(); }),
        };
    }

private:
    void lay_out() {
        auto* tools = new QToolBar;
        tools->setIconSize({13, 13});
        for (const char* id : {"timeline.previous_frame", "timeline.next_frame", "timeline.latest_frame"}) {
            add_button(*tools, id, Qt::ToolButtonIconOnly)->setAutoRepeat(true);
        }
        tools->addSeparator();
        for (const char* id : {"timeline.resume", "timeline.replay", "timeline.auto_replay"}) {
            add_button(*tools, id, Qt::ToolButtonTextBesideIcon);
        }
        tools->addSeparator();

        pin_button_->setObjectName("timeline.pin");
        pin_button_->setText("Pin");
        pin_button_->setToolTip("Plot a number of the selected entity");
        pin_button_->setIcon(icon("thumbtack"));
        pin_button_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        pin_button_->setFocusPolicy(Qt::NoFocus);
        connect(pin_button_, &QToolButton::clicked, this, [this] { choose_pin(); });
        tools->addWidget(pin_button_);

        position_->setObjectName("timeline.position");
        position_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        position_->setIndent(6);
        position_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        set_role(*position_, "dim");

        auto* top = new QHBoxLayout;
        top->addWidget(tools);
        top->addWidget(position_, 1);
        auto* column = new QVBoxLayout{this};
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addLayout(top);
        column->addWidget(track_, 1);
        setFocusProxy(track_);
    }

    QToolButton* add_button(QToolBar& tools, const char* id, Qt::ToolButtonStyle style) {
        QToolButton* button = action_button(context_->actions().get(id), style);
        tools.addWidget(button);
        return button;
    }

    void follow_preferences() {
        context_->workspace().play_mode().set_history_budget(
            static_cast<std::size_t>(Preferences::read().history_mebibytes) << 20U);
    }

    void choose_pin() {
        const Entity entity = context_->selection().primary();
        QMenu menu{this};
        QMenu* group = nullptr;
        std::string group_name;
        for (const PinChoice& choice : pin_choices(entity)) {
            if (std::exchange(group_name, choice.group) != choice.group || group == nullptr) {
                group = menu.addMenu(plain_caption(to_qt(choice.group)));
            }
            const std::string label = concat(
                entity.name(), ": ", choice.key.path.size() > 2 ? choice.group + '.' : "", choice.name);
            QAction* item =
                group->addAction(plain_caption(to_qt(choice.name)), this, [this, choice, label](bool on) {
                    on ? context_->plots().pin(choice.key, label) : context_->plots().unpin(choice.key);
                });
            item->setCheckable(true);
            item->setChecked(context_->plots().is_pinned(choice.key));
        }
        menu.exec(pin_button_->mapToGlobal(pin_button_->rect().bottomLeft()));
        track_->update();
    }

    void refresh() {
        Workspace& workspace = context_->workspace();
        position_->setText(position_text(workspace.timeline()));
        pin_button_->setEnabled(workspace.play_mode().state() != PlayState::editing &&
                                context_->selection().primary());
        track_->update();
    }

    void replay_if_due() {
        Workspace& workspace = context_->workspace();
        if (!workspace.timeline().is_replay_due()) {
            return;
        }
        // A replay replaces the world, which would end a drag or pull it from under a menu.
        if (QApplication::mouseButtons() != Qt::NoButton || QApplication::activePopupWidget() != nullptr ||
            QApplication::activeModalWidget() != nullptr || workspace.long_work().running()) {
            replay_timer_.start();
        } else {
            workspace.timeline().replay_attempt();
        }
    }

    bool event(QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
            return QWidget::event(event);
        }
        const auto& stroke = static_cast<QKeyEvent&>(*event);
        const int key = stroke.key();
        if (key != Qt::Key_Left && key != Qt::Key_Right && key != Qt::Key_Home && key != Qt::Key_End) {
            return QWidget::event(event);
        }
        event->accept();
        if (Timeline& timeline = context_->workspace().timeline(); event->type() == QEvent::KeyPress) {
            const int frames = stroke.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
            key == Qt::Key_Home  ? timeline.show(0)
            : key == Qt::Key_End ? timeline.show(timeline.last_frame())
                                 : timeline.step(key == Qt::Key_Left ? -frames : frames);
        }
        return true;
    }

    EditorContext* context_;
    TimelineTrack* track_;
    QToolButton* pin_button_ = new QToolButton;
    QLabel* position_ = plain_label();
    QTimer replay_timer_;
    std::vector<Connection> connections_;
};

}  // namespace

QWidget* make_timeline_panel(EditorContext& context) {
    return new TimelinePanel{context};
}

}  // namespace tenon::editor
