#include "editor/context/progress_card.hpp"

#include "editor/theme/theme.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QDeadlineTimer>
#include <QProgressBar>
#include <QScreen>
#include <QWindow>
#include <future>

namespace tenon::editor {
namespace {

constexpr std::chrono::milliseconds unnoticed{100};
constexpr std::chrono::milliseconds between_pictures{15};

}  // namespace

ProgressCard::ProgressCard()
    : QFrame(nullptr, Qt::SplashScreen | Qt::WindowDoesNotAcceptFocus), label_(plain_label()) {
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
}

void ProgressCard::appear(std::string_view label) {
    const QWidget* beneath = QApplication::activeWindow();
    move((beneath != nullptr ? beneath->geometry() : screen()->geometry()).center() - rect().center());
    label_->setText(to_qt(label) + "…");
    show();
}

void ProgressCard::announce(std::string_view label) {
    hide_timer_.stop();
    appear(label);
    for (const QDeadlineTimer patience{unnoticed}; !windowHandle()->isExposed() && !patience.hasExpired();) {
        QApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    }
    repaint();
    hide_timer_.start();
}

void ProgressCard::run(std::string_view label, const LongWork::Work& work) {
    hide_timer_.stop();
    std::future<void> done = std::async(std::launch::async, work);
    if (done.wait_for(unnoticed) != std::future_status::ready) {
        appear(label);
        while (done.wait_for(between_pictures) != std::future_status::ready) {
            QApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
        }
    }
    hide_timer_.start();  // It stays up for what the caller has yet to do on this thread.
    done.get();
}

}  // namespace tenon::editor
