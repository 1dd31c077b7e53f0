// Keeps the editor alive during long work, under a card that says what it is. Input waits its turn, so
// nothing changes beneath the work. Work that is soon done shows nothing.
#pragma once

#include "authoring/long_work.hpp"

#include <QElapsedTimer>
#include <QFrame>
#include <QPointer>
#include <QTimer>

class QLabel;

namespace tenon::editor {

class ProgressCard final : public QFrame {
public:
    struct Timing {
        std::chrono::milliseconds delay{100};  ///< Work that is done sooner shows no card.
        std::chrono::milliseconds repaint_interval{15};
    };

    /// `work` must outlive it.
    explicit ProgressCard(LongWork& work);
    ~ProgressCard() override;

    void set_timing(const Timing& timing) { timing_ = timing; }

private:
    /// On another thread, while the windows go on drawing.
    void run(std::string_view label, const LongWork::Work& work);

    void begin_upheaval(std::string_view label);
    void pulse();
    void end_upheaval();

    /// Shows the card, and answers the window system. During an upheaval the other windows keep their last
    /// picture and timers wait, as both would read the workspace.
    void take_a_turn(std::string_view label);
    bool eventFilter(QObject* watched, QEvent* event) override;

    LongWork* work_;
    Timing timing_;
    QLabel* label_;
    QTimer hide_timer_;
    std::optional<std::string> upheaval_;
    QElapsedTimer since_upheaval_;
    QElapsedTimer since_turn_;
    std::vector<QPointer<QWidget>> held_windows_;
    std::vector<Connection> connections_;
};

}  // namespace tenon::editor
