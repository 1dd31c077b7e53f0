// Runs long work on another thread while the windows go on drawing, under a card that says what it is. Input
// waits its turn, so nothing changes beneath the work.
#pragma once

#include "authoring/long_work.hpp"

#include <QFrame>
#include <QTimer>

class QLabel;

namespace tenon::editor {

class ProgressCard final : public QFrame {
public:
    ProgressCard();

    /// A LongWork::Runner. Work that is soon done shows nothing.
    void run(std::string_view label, const LongWork::Work& work);

    /// For work that has to be done on this thread. The card is drawn now, and goes with the next events.
    void announce(std::string_view label);

private:
    void appear(std::string_view label);

    QLabel* label_;
    QTimer hide_timer_;
};

}  // namespace tenon::editor
