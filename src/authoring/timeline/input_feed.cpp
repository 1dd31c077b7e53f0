#include "authoring/timeline/input_feed.hpp"

#include "world/loading/edit_commands.hpp"

namespace tenon {

InputFeed::InputFeed(std::vector<RecordedFrame> frames, std::vector<RecordedEvent> edits)
    : frames_(std::from_range, std::views::as_rvalue(frames)), edits_(std::move(edits)) {
    for (RecordedFrame& frame : frames_) {
        frame.checksum.clear();  // The game is meant to differ.
        level_loads_left_ += frame.level_progress >= 1 ? 1 : 0;
        saves_left_ += frame.saves_written.size();
    }
}

void InputFeed::make_possible_edits(Game& game) {
    std::erase_if(edits_, [&game](const RecordedEvent& edit) {
        const bool is_possible = can_run_command(game.world(), edit.description);
        if (is_possible) {
            std::ignore = game.apply(edit);  // It may not fit this earlier state.
        }
        return is_possible;
    });
}

void InputFeed::step(Game& game) {
    RecordedFrame frame = std::move(frames_.front());
    frames_.pop_front();
    // A load or a save that the recording does not have would wait for ever, so it ends at once.
    if (level_loads_left_ == 0) {
        frame.level_progress = 1;
    } else if (frame.level_progress >= 1) {
        --level_loads_left_;
    }
    if (saves_left_ == 0) {
        frame.saves_written.emplace_back();
    } else {
        saves_left_ -= frame.saves_written.size();
    }
    game.replay(frame);
    make_possible_edits(game);
}

void InputFeed::advance(Game& game, double seconds) {
    constexpr double longest_frame = Game::max_steps_per_frame * Game::step_seconds;
    unplayed_seconds_ = std::min(unplayed_seconds_ + seconds, longest_frame);
    const std::uint64_t crashes = game.world().calls().crashes();
    while (!frames_.empty() && unplayed_seconds_ > 0 && game.world().calls().crashes() == crashes &&
           !game.world().clock().has_quit) {
        constexpr double shortest_frame = 0.001;
        unplayed_seconds_ -=
            std::clamp(frames_.front().seconds.value_or(Game::step_seconds), shortest_frame, longest_frame);
        step(game);
    }
}

}  // namespace tenon
