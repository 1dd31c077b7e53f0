// Plays recorded input into a game whose code or values may differ from those of the recording.
#pragma once

#include "runtime/game.hpp"

#include <deque>

namespace tenon {

class InputFeed {
public:
    InputFeed() = default;

    /// Each of the `edits` is made as soon as its entity exists.
    InputFeed(std::vector<RecordedFrame> frames, std::vector<RecordedEvent> edits);

    [[nodiscard]] std::size_t frames_left() const { return frames_.size(); }
    [[nodiscard]] const std::deque<RecordedFrame>& frames() const { return frames_; }
    [[nodiscard]] const std::vector<RecordedEvent>& waiting_edits() const { return edits_; }

    void make_possible_edits(Game& game);

    /// Runs the next frame, of which there must be one.
    void step(Game& game);

    /// Runs the frames that are due after that much more time.
    void advance(Game& game, double seconds);

private:
    std::deque<RecordedFrame> frames_;
    std::vector<RecordedEvent> edits_;
    std::size_t level_loads_left_ = 0;
    std::size_t saves_left_ = 0;
    double unplayed_seconds_ = 0;
};

}  // namespace tenon
