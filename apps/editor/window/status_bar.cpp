#include "editor/window/status_bar.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/theme/icons.hpp"
#include "editor/theme/theme.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QLabel>
#include <QProgressBar>
#include <QStatusBar>
#include <QToolButton>

namespace tenon::editor {
namespace {

class StatusBar final : public QStatusBar {
public:
    explicit StatusBar(EditorContext& context) : context_(&context) {
        setSizeGripEnabled(false);
        setContentsMargins(4, 0, 8, 0);
        message_->setObjectName("latest_message");
        message_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        message_->setFocusPolicy(Qt::NoFocus);
        connect(message_, &QToolButton::clicked, this, [this] { context_->show_panel("console"); });
        build_->setObjectName("build_state");
        progress_->setTextVisible(false);
        progress_->setFixedWidth(140);
        addWidget(message_, 1);
        addPermanentWidget(build_);
        addPermanentWidget(progress_);

        message_timer_.setSingleShot(true);
        message_timer_.callOnTimeout([this] { show_latest(); });
        if (!context.early_messages().empty()) {
            show_message(context.early_messages().back());
        }
        connections_ = {
            context.log().reported.connect([this](const Diagnostic& message) { show_message(message); }),
            context.refresh.connect([this] { refresh(); }),
        };
    }

private:
    /// The label is updated later from the event loop, so that a flood of messages is cheap.
    void show_message(const Diagnostic& message) {
        constexpr std::size_t longest = 300;
        latest_severity_ = message.severity;
        latest_text_.assign(message.message, 0, std::min(longest, message.message.find('\n')));
        if (!message_timer_.isActive()) {
            message_timer_.start();
        }
    }

    void show_latest() {
        message_->setIcon(icon(latest_severity_));
        message_->setText(plain_caption(to_qt(latest_text_)));
    }

    void refresh() {
        const Reloader& reloader = context_->workspace().code().reloader();
        const bool building = reloader.state() == Reloader::State::building;
        const bool failed = reloader.state() == Reloader::State::failed;
        const std::filesystem::path loading = context_->workspace().models().loading();
        QStringList doing;
        if (!loading.empty()) {
            doing.append("Loading " + to_qt(loading.filename().native()) + "…");
        }
        if (building || failed) {
            doing.append(building ? "Compiling…" : "The code did not build: see the Console");
        }
        build_->setText(doing.join("   "));
        set_role(*build_, failed ? "warning" : "dim");
        progress_->setVisible(building || !loading.empty());
        progress_->setRange(0, reloader.progress().total);
        progress_->setValue(reloader.progress().done);
    }

    EditorContext* context_;
    QToolButton* message_ = new QToolButton;
    QLabel* build_ = plain_label();
    QProgressBar* progress_ = new QProgressBar;
    QTimer message_timer_;
    Severity latest_severity_ = Severity::info;
    std::string latest_text_;
    std::vector<Connection> connections_;
};

}  // namespace

QStatusBar* make_status_bar(EditorContext& context) {
    return new StatusBar{context};
}

}  // namespace tenon::editor
