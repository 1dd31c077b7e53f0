// Keeps the editor's windows responding during long work, and shows a progress card that names the work. User
// input is queued, so nothing changes during the work. Short work shows no card. During work that can be
// cancelled, input only reaches the Cancel button, and Escape does the same.
#pragma once

#include "authoring/long_work.hpp"

#include <QElapsedTimer>
#include <QFrame>
#include <QPointer>
#include <QTimer>

class QLabel;
class QProgressBar;
class QPushButton;

namespace tenon::editor {

class ProgressCard final : public QFrame {
public:
    struct Timing {
        std::chrono::milliseconds delay{100};  ///< Work that finishes within this time shows no card.
        std::chrono::milliseconds repaint_interval{15};
    };

    /// `work` must outlive the card.
    explicit ProgressCard(LongWork& work);
    ~ProgressCard() override;

    /// For tests.
    void set_timing(const Timing& timing) { timing_ = timing; }

private:
    /// Runs `work` on another thread, while the windows continue to repaint.
    void run(std::string_view label, const LongWork::Work& work);

    void begin_exclusive_work(std::string_view label);
    void pulse();
    void end_exclusive_work();

    /// Shows the card and processes window system events. During exclusive work (LongWork::ExclusiveScope),
    /// the other windows do not repaint and timers are held back, because both would read the workspace.
    void process_events(std::string_view label);
    bool eventFilter(QObject* watched, QEvent* event) override;

    LongWork* work_;
    Timing timing_;
    QLabel* label_;
    QProgressBar* bar_;
    QPushButton* cancel_;
    QTimer hide_timer_;
    std::optional<std::string> exclusive_label_;
    QElapsedTimer since_exclusive_;
    QElapsedTimer since_events_;
    std::vector<QPointer<QWidget>> held_windows_;
    std::vector<Connection> connections_;
};

}  // namespace tenon::editor
