#include "editor/context/progress_card.hpp"

#include "editor/theme/theme.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QProgressBar>
#include <QScreen>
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
    : QFrame(nullptr, Qt::SplashScreen | Qt::WindowDoesNotAcceptFocus), work_(&work), label_(plain_label()) {
    setObjectName("progress_card");
    set_role(*this, "popup");
    setAttribute(Qt::WA_ShowWithoutActivating);
    setFixedSize(380, 76);
    auto* bar = new QProgressBar;
    bar->setRange(0, 0);
    bar->setTextVisible(false);
    auto* column = new QVBoxLayout{this};
    column->setContentsMargins(20, 16, 20, 18);
    column->addWidget(label_);
    column->addWidget(bar);
    hide_timer_.setSingleShot(true);
    hide_timer_.callOnTimeout([this] { hide(); });

    work.set_runner([this](std::string_view label, const LongWork::Work& each) { run(label, each); });
    connections_ = {work.upheaval_began.connect([this](std::string_view label) { begin_upheaval(label); }),
                    work.pulse.connect([this] { pulse(); }),
                    work.upheaval_ended.connect([this] { end_upheaval(); })};
    since_turn_.start();
}

ProgressCard::~ProgressCard() {
    work_->set_runner({});
}

void ProgressCard::run(std::string_view label, const LongWork::Work& work) {
    hide_timer_.stop();
    std::future<void> done = std::async(std::launch::async, work);
    const QElapsedTimer since = upheaval_ ? since_upheaval_ : started_timer();
    while (done.wait_for(timing_.repaint_interval) != std::future_status::ready) {
        if (since.durationElapsed() >= timing_.delay) {
            take_a_turn(upheaval_ ? *upheaval_ : label);
        }
    }
    hide_timer_.start();  // It stays up for what the caller has yet to do on this thread.
    done.get();
}

void ProgressCard::begin_upheaval(std::string_view label) {
    upheaval_ = label;
    since_upheaval_.start();
}

void ProgressCard::pulse() {
    if (upheaval_ && since_upheaval_.durationElapsed() >= timing_.delay &&
        since_turn_.durationElapsed() >= timing_.repaint_interval) {
        take_a_turn(*upheaval_);
    }
}

void ProgressCard::end_upheaval() {
    upheaval_.reset();
    qApp->removeEventFilter(this);
    for (const QPointer<QWidget>& window : std::exchange(held_windows_, {})) {
        if (window) {
            window->setUpdatesEnabled(true);
        }
    }
    hide_timer_.start();
}

void ProgressCard::take_a_turn(std::string_view label) {
    if (upheaval_) {
        qApp->installEventFilter(this);
        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (window != this && window->isVisible() && window->updatesEnabled()) {
                window->setUpdatesEnabled(false);
                held_windows_.emplace_back(window);
            }
        }
    }
    label_->setText(to_qt(label) + "…");
    if (!isVisible()) {
        const QWidget* beneath = QApplication::activeWindow();
        move((beneath != nullptr ? beneath->geometry() : screen()->geometry()).center() - rect().center());
        show();
    }
    QApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    since_turn_.start();
}

bool ProgressCard::eventFilter(QObject* watched, QEvent* event) {
    // A timer whose event is held back stays armed, even one for a single shot.
    return event->type() == QEvent::Timer && qobject_cast<QTimer*>(watched) != nullptr;
}

}  // namespace tenon::editor
