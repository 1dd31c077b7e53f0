// The steps that can be undone and redone. It only keeps them: the Stage applies them, and FileEdit applies
// those that move files.
#pragma once

#include "authoring/hierarchy/selection.hpp"
#include "document/transaction.hpp"

namespace tenon {

/// A file's way from one place to another. An empty place is the trash, or for a new file nowhere.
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
        std::vector<std::string> assets;  ///< That the selection showed.
        std::uint64_t serial = 0;         ///< Rises with each step that is pushed.

        /// Of a step that created, moved or deleted files, and so has no changes in its transaction: what was
        /// done when it last ran, forward or back. Undo and redo both reverse that.
        std::vector<FileChange> files;

        [[nodiscard]] bool empty() const { return transaction.empty() && files.empty(); }
    };

    /// Oldest first. The first done() of them are in effect.
    [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
    [[nodiscard]] std::size_t done() const { return done_; }

    /// Counts the changes to steps that had been pushed already, and the outside changes.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// Null if there is none.
    [[nodiscard]] const Step* next_undo() const { return done_ > 0 ? &steps_[done_ - 1] : nullptr; }
    [[nodiscard]] const Step* next_redo() const { return done_ < steps_.size() ? &steps_[done_] : nullptr; }

    /// Drops what could have been redone, unless the step changes nothing.
    void push(Step step);
    void step_back() { --done_; }
    void step_forward() { ++done_; }

    /// In place of step_back() or step_forward() for a step of files. `made` reversed some or all of its
    /// changes, and any that are `left` stay behind as a step of their own.
    void step_files_back(std::vector<FileChange> made, std::vector<FileChange> left);
    void step_files_forward(std::vector<FileChange> made, std::vector<FileChange> left);

    /// Notes that the documents were changed by something that is no step.
    void note_outside_change();

    /// Whether the documents may differ from how that step left them.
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
