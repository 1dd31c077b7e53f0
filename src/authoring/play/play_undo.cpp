#include "authoring/play/play_undo.hpp"

#include "world/loading/edit_commands.hpp"

#include <ranges>

namespace tenon {

void PlayUndo::restart(const History& stage) {
    *this = {};
    stage_ = &stage;
    first_serial_ = stage.steps().empty() ? 0 : stage.steps().back().serial;
}

void PlayUndo::begin_gesture(std::string label) {
    end_gesture();
    gesture_ = std::move(label);
}

void PlayUndo::end_gesture() {
    gesture_.reset();
    gesture_has_step_ = false;
}

std::uint64_t PlayUndo::stage_serial() const {
    return stage_->next_undo() != nullptr ? stage_->next_undo()->serial : 0;
}

void PlayUndo::add(Step step) {
    std::vector<ReversibleChange> changes = std::exchange(step.changes, {});
    if (changes.empty()) {
        return;
    }
    if (!gesture_has_step_) {
        step.label = gesture_.value_or(step.label);
        step.follows = stage_serial();
        drop_redo_steps();
        steps_.push_back(std::move(step));
        done_ = steps_.size();
        subjects_.clear();
        gesture_has_step_ = gesture_.has_value();
    }
    std::vector<ReversibleChange>& all = steps_.back().changes;
    for (ReversibleChange& change : changes) {
        if (change.subject.empty()) {
            subjects_.clear();  // A later value may depend on this change.
        } else if (const auto [earlier, is_new] = subjects_.try_emplace(change.subject, all.size());
                   !is_new) {
            all[earlier->second].redo = std::move(change.redo);
            continue;
        }
        all.push_back(std::move(change));
    }
}

const PlayUndo::Step* PlayUndo::next(Direction direction) const {
    const bool is_back = direction == Direction::back;
    if (is_back ? done_ == 0 : done_ == steps_.size()) {
        return nullptr;
    }
    const Step& step = steps_[is_back ? done_ - 1 : done_];
    const History::Step* rival = is_back ? stage_->next_undo() : stage_->next_redo();
    const bool rival_is_first =
        rival != nullptr && was_made_in_play(*rival) && (rival->serial > step.follows) == is_back;
    return rival_is_first ? nullptr : &step;
}

void PlayUndo::reverse(Direction direction, Game& game, PlayChanges& to_keep, Selection& selection) {
    end_gesture();
    const auto run = [&game](std::span<const Value> commands) {
        for (const Value& command : commands) {
            if (can_run_command(game.world(), command)) {
                game.world().log().succeeded(game.apply({.description = command}));
            }
        }
    };
    Step& step = steps_[direction == Direction::back ? --done_ : done_++];
    if (direction == Direction::back) {
        std::ranges::for_each(std::views::reverse(step.changes), run, &ReversibleChange::undo);
    } else {
        std::ranges::for_each(step.changes, run, &ReversibleChange::redo);
    }
    std::swap(to_keep, step.to_keep);
    selection.set_keys(std::exchange(step.selected, selection.keys()));
}

}  // namespace tenon
