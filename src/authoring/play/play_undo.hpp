// The undo history of one run of play. Undoing a step sends edit commands to the game, as the edit itself
// did, so a replay repeats both.
//
// Assets can be edited during play too, and those steps are in the stage's history. Each step here notes
// which of them it came after, so that the two are undone in the order in which they were made.
#pragma once

#include "authoring/edits/history.hpp"
#include "authoring/edits/live_edit.hpp"
#include "authoring/play/play_changes.hpp"
#include "authoring/prefabs/closed_files.hpp"

namespace tenon {

class PlayUndo {
public:
    struct Step {
        std::string label;
        std::vector<ReversibleChange> changes;

        // What these were on the other side of the step. Reversing the step swaps them with the present ones.
        PlayChanges to_keep;
        std::vector<EntityKey> selected;

        std::uint64_t follows = 0;  ///< The serial of the stage's last step when this one was made.
    };

    /// Forgets all steps. `stage` is the history that edits to assets go to. It must outlive the run.
    void restart(const History& stage);

    void begin_gesture(std::string label);
    void end_gesture();

    /// Returns whether the next step is merged into the last one, so that only its changes are needed.
    [[nodiscard]] bool continues_step() const { return gesture_has_step_; }
    void add(Step step);

    /// Returns the step to reverse next. Returns null if there is none, or if one of the stage's comes first.
    [[nodiscard]] const Step* next(Direction direction) const;
    [[nodiscard]] bool was_made_in_play(const History::Step& step) const {
        return step.serial > first_serial_;
    }

    /// Reverses the next step of this history. Commands whose entities no longer exist are skipped.
    void reverse(Direction direction, Game& game, PlayChanges& to_keep, Selection& selection);
    void drop_redo_steps() { steps_.resize(done_); }

private:
    [[nodiscard]] std::uint64_t stage_serial() const;

    const History* stage_ = nullptr;
    std::uint64_t first_serial_ = 0;
    std::vector<Step> steps_;
    std::size_t done_ = 0;

    std::optional<std::string> gesture_;
    bool gesture_has_step_ = false;
    std::unordered_map<std::string, std::size_t> subjects_;  // The indices of the last step's changes.
};

}  // namespace tenon
