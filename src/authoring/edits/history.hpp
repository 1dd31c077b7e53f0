// The undo history. It only stores the steps. Stage applies them, and FileEdit applies the steps that move
// files.
#pragma once

#include "authoring/hierarchy/selection.hpp"
#include "document/transaction.hpp"

namespace tenon {

/// A file that was moved. An empty `to` means that it was moved to the trash. An empty `from` means that it
/// was created or came from the trash.
struct FileChange {
    std::filesystem::path from;
    std::filesystem::path to;
    std::filesystem::path trashed;
    std::filesystem::path trashed_meta;
};

class History {
public:
    struct Step {
        Transaction transaction;
        std::vector<EntityKey> selected_before;
        std::vector<EntityKey> selected_after;
        std::vector<std::string> assets;  ///< The assets that were selected.
        std::uint64_t serial = 0;         ///< Increases with each step that is pushed.

        /// Used by a step that created, moved or deleted files, whose transaction is empty. These are the
        /// moves that were made when the step last ran, in either direction. Undo and redo both reverse them.
        std::vector<FileChange> files;

        /// What the step changed, in words. It is written when the step is made, so it has the names of that
        /// time.
        std::string summary;

        [[nodiscard]] bool empty() const { return transaction.empty() && files.empty(); }
    };

    /// Returns the steps, oldest first. The first done() of them are applied, and the rest are undone.
    [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
    [[nodiscard]] std::size_t done() const { return done_; }

    /// Increases whenever an existing step is changed, and after each outside change.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// Each returns null if there is no such step.
    [[nodiscard]] const Step* next_undo() const { return done_ > 0 ? &steps_[done_ - 1] : nullptr; }
    [[nodiscard]] const Step* next_redo() const { return done_ < steps_.size() ? &steps_[done_] : nullptr; }

    /// Adds a step and discards the redo steps. An empty step is ignored.
    void push(Step step);
    void step_back() { --done_; }
    void step_forward() { ++done_; }

    /// Use these instead of step_back() and step_forward() for a step that moved files. `made` are the moves
    /// that reversed some or all of the step. Any moves that are `left` remain as a separate step.
    void step_files_back(std::vector<FileChange> made, std::vector<FileChange> left);
    void step_files_forward(std::vector<FileChange> made, std::vector<FileChange> left);

    /// Records that the documents were changed by something other than an undo step, such as a change on
    /// disk.
    void note_outside_change();

    /// Returns true if the documents may no longer be as that step left them.
    [[nodiscard]] bool predates_outside_change(const Step& step) const {
        return step.serial <= last_before_outside_change_;
    }

    void forget(const Document& document);
    void rewrite(const std::function<Value(const Value&)>& map);

private:
    void split_file_step(std::size_t index, std::vector<FileChange> done, std::vector<FileChange> undone);

    std::vector<Step> steps_;
    std::size_t done_ = 0;
    std::uint64_t pushed_ = 0;
    std::uint64_t last_before_outside_change_ = 0;
    std::uint64_t revision_ = 0;
};

}  // namespace tenon
