#include "editor/context/progress_card.hpp"

#include "editor/theme/theme.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QGridLayout>
#include <QKeyEvent>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QWindow>
#include <future>

namespace tenon::editor {
namespace {

QElapsedTimer started_timer() {
    QElapsedTimer timer;
    timer.start();
    return timer;
}

}  // namespace

ProgressCard::ProgressCard(LongWork& work)
    : QFrame(nullptr, Qt::SplashScreen | Qt::WindowDoesNotAcceptFocus), work_(&work), label_(plain_label()),
      bar_(new QProgressBar), cancel_(new QPushButton{"Cancel"}) {
    setObjectName("progress_card");
    set_role(*this, "popup");
    setAttribute(Qt::WA_ShowWithoutActivating);
    setFixedSize(380, 76);
    bar_->setTextVisible(false);
    cancel_->setObjectName("progress_card.cancel");
    cancel_->setFocusPolicy(Qt::NoFocus);
    connect(cancel_, &QPushButton::clicked, this, [this] { work_->cancel(); });
    auto* grid = new QGridLayout{this};
    grid->setContentsMargins(20, 16, 20, 18);
    grid->setHorizontalSpacing(14);
    grid->addWidget(label_, 0, 0);
    grid->addWidget(bar_, 1, 0);
    grid->addWidget(cancel_, 0, 1, 2, 1);
    grid->setColumnStretch(0, 1);

    hide_timer_.setSingleShot(true);
    hide_timer_.callOnTimeout([this] { hide(); });

    work.set_runner([this](std::string_view label, const LongWork::Work& each) { run(label, each); });
    connections_ = {
        work.exclusive_began.connect([this](std::string_view label) { begin_exclusive_work(label); }),
        work.pulse.connect([this] { pulse(); }),
        work.exclusive_ended.connect([this] { end_exclusive_work(); })};
    since_events_.start();
}

ProgressCard::~ProgressCard() {
    work_->set_runner({});
}

void ProgressCard::run(std::string_view label, const LongWork::Work& work) {
    hide_timer_.stop();
    std::future<void> done = std::async(std::launch::async, work);
    const QElapsedTimer since = exclusive_label_ ? since_exclusive_ : started_timer();
    while (done.wait_for(timing_.repaint_interval) != std::future_status::ready) {
        if (since.durationElapsed() >= timing_.delay) {
            process_events(exclusive_label_ ? *exclusive_label_ : label);
        }
    }
    hide_timer_.start();  // The card stays visible while the caller finishes its work on this thread.
    done.get();
}

void ProgressCard::begin_exclusive_work(std::string_view label) {
    exclusive_label_ = label;
    since_exclusive_.start();
}

void ProgressCard::pulse() {
    if (exclusive_label_ && since_exclusive_.durationElapsed() >= timing_.delay &&
        since_events_.durationElapsed() >= timing_.repaint_interval) {
        process_events(*exclusive_label_);
    }
}

void ProgressCard::end_exclusive_work() {
    exclusive_label_.reset();
    qApp->removeEventFilter(this);
    for (const QPointer<QWidget>& window : std::exchange(held_windows_, {})) {
        if (window) {
            window->setUpdatesEnabled(true);
        }
    }
    hide_timer_.start();
}

void ProgressCard::process_events(std::string_view label) {
    if (exclusive_label_) {
        qApp->installEventFilter(this);
        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (window != this && window->isVisible() && window->updatesEnabled()) {
                window->setUpdatesEnabled(false);
                held_windows_.emplace_back(window);
            }
        }
    }
    label_->setText(to_qt(label) + "…");
    const std::optional<float> progress = work_->progress();
    constexpr int steps = 1000;
    bar_->setRange(0, progress ? steps : 0);
    bar_->setValue(static_cast<int>(progress.value_or(0) * steps));
    cancel_->setVisible(progress.has_value());
    if (!isVisible()) {
        const QWidget* beneath = QApplication::activeWindow();
        move((beneath != nullptr ? beneath->geometry() : screen()->geometry()).center() - rect().center());
        show();
    }
    QApplication::processEvents(progress ? QEventLoop::AllEvents : QEventLoop::ExcludeUserInputEvents);
    since_events_.start();
}

bool ProgressCard::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        work_->cancel();
    }
    if (event->isInputEvent() || event->type() == QEvent::Shortcut) {
        return watched != cancel_ && watched != windowHandle();
    }
    // A timer stays active if its event is filtered out, even a single-shot timer.
    return event->type() == QEvent::Timer && qobject_cast<QTimer*>(watched) != nullptr;
}

}  // namespace tenon::editor
