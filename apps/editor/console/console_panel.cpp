#include "editor/console/console_panel.hpp"

#include "authoring/timeline/play_run.hpp"
#include "editor/console/message_details.hpp"
#include "editor/console/message_view.hpp"
#include "editor/console/prompt_input.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/context/preferences.hpp"
#include "editor/context/source_editor.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/action_button.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QClipboard>
#include <QElapsedTimer>
#include <QSplitter>
#include <QToolBar>

namespace tenon::editor {
namespace {

/// The minimum time between rebuilds of the list, however fast messages arrive.
constexpr int least_ms_between_updates = 100;

constexpr std::string_view collapse_key = "console.collapse";

struct Level {
    Severity severity;
    const char* id;
    const char* text;
};

constexpr std::array levels{
    Level{.severity = Severity::info, .id = "console.show_info", .text = "Show Notes"},
    Level{.severity = Severity::warning, .id = "console.show_warnings", .text = "Show Warnings"},
    Level{.severity = Severity::error, .id = "console.show_errors", .text = "Show Errors"},
};

class ConsolePanel final : public QWidget {
public:
    explicit ConsolePanel(EditorContext& context)
        : context_(&context), messages_(context.workspace().project().root()), prompt_(context.workspace()),
          input_(new PromptInput{context, prompt_}) {
        filter_.collapse = context.view_state().get(collapse_key).as_bool().value_or(true);
        add_list_actions();
        add_message_actions();
        add_prompt_action(context, prompt_, *input_);
        lay_out();

        update_timer_.setSingleShot(true);
        update_timer_.callOnTimeout([this] { show_messages(); });
        for (const Diagnostic& message : context.early_messages()) {
            messages_.add(message);
        }
        connections_ = {
            context.log().reported.connect([this](const Diagnostic& message) { add(message); }),
            prompt_.wrote.connect(
                [this](MessageKind kind, const Diagnostic& message) { add(message, kind); }),
            context.workspace().play_mode().about_to_play.connect([this] { clear_for_play(); }),
            context.workspace().code().build_changed.connect([this] { follow_build(); }),
        };
        show_messages();
    }

private:
    void add_list_actions() {
        Actions& actions = context_->actions();
        actions.add(
            {.id = "console.clear", .text = "Clear Console", .icon = "ban", .run = [this] { clear(); }});
        actions.add({.id = "console.collapse",
                     .text = "Collapse Repeats",
                     .icon = "layer-group",
                     .run =
                         [this] {
                             context_->view_state().set(collapse_key, Value::boolean(!filter_.collapse));
                             toggle(filter_.collapse);
                         },
                     .checked = [this] { return filter_.collapse; }});
        actions.add({.id = "console.clear_on_play",
                     .text = "Clear on Play",
                     .icon = "broom",
                     .run =
                         [] {
                             Preferences preferences = Preferences::read();
                             preferences.clear_console_on_play = !preferences.clear_console_on_play;
                             preferences.save();
                         },
                     .checked = [] { return Preferences::read().clear_console_on_play; }});
        for (const Level& level : levels) {
            bool& shown = filter_.levels.at(std::to_underlying(level.severity));
            actions
                .add({.id = level.id,
                      .text = level.text,
                      .run = [this, &shown] { toggle(shown); },
                      .checked = [&shown] { return shown; }})
                ->setIcon(icon(level.severity));
        }
    }

    void add_message_actions() {
        Actions& actions = context_->actions();
        const QList<QAction*> items{
            actions.add({.id = "console.copy",
                         .text = "Copy Message",
                         .icon = "copy",
                         .run = [this] { QApplication::clipboard()->setText(list_->selected_text()); },
                         .enabled = [this] { return list_->selectionModel()->hasSelection(); }}),
            actions.add({.id = "console.select_entity",
                         .text = "Select Its Entity",
                         .icon = "arrow-pointer",
                         .run = [this] { context_->selection().set(current_entity()); },
                         .enabled = [this] { return bool{current_entity()}; }}),
            actions.add({.id = "console.open_source",
                         .text = "Open Its Line in the Code Editor",
                         .icon = "code",
                         .run = [this] { open_source(); },
                         .enabled = [this] { return current().line > 0 && !current().file.empty(); }}),
            actions.add(
                {.id = "console.go_to_frame",
                 .text = "Go to Its Frame",
                 .icon = "timeline",
                 .run = [this] { context_->workspace().timeline().show(current_frame().value_or(0)); },
                 .enabled = [this] { return current_frame().has_value(); }}),
            actions.get("console.clear"),
        };
        list_->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(list_, &QWidget::customContextMenuRequested, this, [this, items](const QPoint& position) {
            context_->actions().update();
            QMenu menu{this};
            menu.addActions(items);
            menu.exec(list_->viewport()->mapToGlobal(position));
        });
        list_->installEventFilter(this);
        connect(list_, &QListView::clicked, this, [this] {
            if (QApplication::keyboardModifiers() == Qt::NoModifier) {
                go_to_cause();
            }
        });
        connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                [this] { show_details(); });
    }

    /// While the list has keyboard focus, Copy copies the messages instead of the selected entities.
    bool eventFilter(QObject* /*list*/, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
            return false;
        }
        const auto& stroke = static_cast<QKeyEvent&>(*event);
        if (event->type() == QEvent::ShortcutOverride) {
            event->setAccepted(stroke.matches(QKeySequence::Copy) || stroke.matches(QKeySequence::SelectAll));
        } else if (stroke.matches(QKeySequence::Copy)) {
            context_->actions().run("console.copy");
        } else if (stroke.key() == Qt::Key_Return || stroke.key() == Qt::Key_Enter) {
            go_to_cause();
        } else {
            return false;
        }
        return true;
    }

    void lay_out() {
        auto* tools = new QToolBar;
        tools->setIconSize({13, 13});
        for (const char* id : {"console.clear", "console.collapse", "console.clear_on_play"}) {
            add_button(*tools, id);
        }
        auto* search = new QLineEdit;
        search->setObjectName("console.filter");
        search->setPlaceholderText("Filter");
        search->setClearButtonEnabled(true);
        search->addAction(icon("magnifying-glass", colors::disabled_text), QLineEdit::LeadingPosition);
        connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
            filter_.text = text.toStdString();
            show_messages();
        });
        tools->addSeparator();
        tools->addWidget(search);
        tools->addSeparator();
        for (const Level& level : levels) {
            add_button(*tools, level.id);
        }
        context_->actions().get("console.clear")->setIconText("Clear");
        context_->actions().get("console.collapse")->setIconText("Collapse");

        auto* parts = new QSplitter{Qt::Vertical};
        parts->addWidget(list_);
        parts->addWidget(details_);
        parts->setSizes({600, 400});

        auto* column = new QVBoxLayout{this};
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(tools);
        column->addWidget(parts, 1);
        column->addWidget(input_);
        setFocusProxy(list_);
    }

    void add_button(QToolBar& tools, const char* id) {
        tools.addWidget(action_button(context_->actions().get(id), Qt::ToolButtonTextBesideIcon));
    }

    void add(const Diagnostic& message, MessageKind kind = MessageKind::logged) {
        const PlayMode& play = context_->workspace().play_mode();
        messages_.add(message, kind,
                      play.live_game() != nullptr
                          ? PlayFrame{play.run()->start().session, play.run()->frame()}
                          : PlayFrame{});
        if (kind == MessageKind::prompt_input) {
            list_->scrollToBottom();  // The list then follows the new rows.
        }
        if (!update_timer_.isActive()) {
            update_timer_.start(
                since_update_.hasExpired(least_ms_between_updates) ? 0 : least_ms_between_updates);
        }
    }

    void clear() {
        messages_.clear();
        show_messages();
    }

    void follow_build() {
        const bool building = context_->workspace().code().reloader().state() == Reloader::State::building;
        if (!std::exchange(building_, building) && building) {
            messages_.note_new_build();
            show_messages();
        }
    }

    void clear_for_play() {
        // After a failed build, keep the errors, because they explain the game's behaviour.
        if (Preferences::read().clear_console_on_play &&
            context_->workspace().code().reloader().state() != Reloader::State::failed) {
            clear();
        }
    }

    void toggle(bool& option) {
        option = !option;
        show_messages();
    }

    void show_messages() {
        update_timer_.stop();
        list_->show_rows(messages_.rows(filter_), filter_.collapse);
        for (const Level& level : levels) {
            context_->actions().get(level.id)->setIconText(QString::number(messages_.count(level.severity)));
        }
        show_details();
        since_update_.start();
    }

    void show_details() { details_->show_message(current_message(), fontMetrics(), list_->width()); }

    [[nodiscard]] std::shared_ptr<const MessageList::Message> current_message() const {
        return list_->selectionModel()->hasSelection() ? list_->message_at(list_->currentIndex()) : nullptr;
    }

    [[nodiscard]] Diagnostic current() const {
        const auto message = current_message();
        return message ? message->diagnostic : Diagnostic{};
    }

    [[nodiscard]] Entity current_entity() const { return subject_of(current(), context_->workspace()); }

    /// Returns the frame of the timeline in which the current message was logged.
    [[nodiscard]] std::optional<std::uint64_t> current_frame() const {
        const Timeline& timeline = context_->workspace().timeline();
        const PlayFrame when = current_message() ? list_->frame_at(list_->currentIndex()) : PlayFrame{};
        const bool is_on_timeline = timeline.run() != nullptr &&
                                    when.session == timeline.run()->start().session &&
                                    when.frame <= timeline.last_frame();
        return is_on_timeline ? std::optional{when.frame} : std::nullopt;
    }

    void go_to_cause() {
        // After Stop, a click is for fixing the cause, which a read-only frame would get in the way of.
        if (context_->workspace().play_mode().state() != PlayState::editing) {
            context_->actions().run("console.go_to_frame");
        }
        context_->actions().run(current().entity ? "console.select_entity" : "console.open_source");
    }

    void open_source() {
        const Diagnostic message = current();
        context_->log().succeeded(
            open_source_line(context_->workspace().project().root() / message.file, message.line));
    }

    EditorContext* context_;
    MessageList messages_;
    ConsolePrompt prompt_;
    PromptInput* input_;
    bool building_ = true;
    MessageFilter filter_;
    MessageView* list_ = new MessageView;
    MessageDetails* details_ = new MessageDetails;
    QTimer update_timer_;
    QElapsedTimer since_update_;
    std::vector<Connection> connections_;
};

}  // namespace

QWidget* make_console_panel(EditorContext& context) {
    return new ConsolePanel{context};
}

}  // namespace tenon::editor
