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

        if (!context.early_messages().empty()) {
            show_message(context.early_messages().back());
        }
        connections_ = {
            context.log().reported.connect([this](const Diagnostic& message) { show_message(message); }),
            context.refresh.connect([this] { refresh(); }),
        };
    }

private:
    void show_message(const Diagnostic& message) {
        message_->setIcon(icon(message.severity));
        message_->setText(plain_caption(to_qt(message.message).section('\n', 0, 0)));
    }

    void refresh() {
        const Reloader& reloader = context_->workspace().reloader();
        const bool building = reloader.state() == Reloader::State::building;
        const bool failed = reloader.state() == Reloader::State::failed;
        build_->setText(building ? "Compiling…" : failed ? "The code did not build: see the Console" : "");
        set_role(*build_, failed ? "warning" : "dim");
        progress_->setVisible(building);
        progress_->setRange(0, reloader.progress().total);
        progress_->setValue(reloader.progress().done);
        set_role(*this, context_->workspace().play_state() == PlayState::editing ? "" : "playing");
    }

    EditorContext* context_;
    QToolButton* message_ = new QToolButton;
    QLabel* build_ = plain_label();
    QProgressBar* progress_ = new QProgressBar;
    std::vector<Connection> connections_;
};

}  // namespace

QStatusBar* make_status_bar(EditorContext& context) {
    return new StatusBar{context};
}

}  // namespace tenon::editor
