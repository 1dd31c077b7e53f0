// The state of a world after each frame of a run, stored as the changes between frames.
//
// When it outgrows its budget, it merges neighbouring frames. It does so in passes that start at the oldest
// frame, so the older the frames are, the fewer are kept.
#pragma once

#include "world/history/state_changes.hpp"

namespace tenon {

class StateTracker;

class PlayHistory {
public:
    static constexpr std::size_t default_budget = std::size_t{512} << 20U;

    struct Frame {
        std::uint64_t number = 0;  ///< How many frames had run. The state at the start is number 0.
        double time = 0;
        std::uint64_t world_frame = 0;
        StateChanges changes;  ///< Since the frame that is kept before this one.
        std::size_t bytes = 0;
    };

    struct Subject {
        struct Column {
            const StateField* field = nullptr;
            std::uint64_t first_frame = 0;
        };

        std::uint32_t scene = 0;
        std::optional<Id> id;            ///< Not set for a scene.
        std::vector<Column> attributes;  ///< The columns after the subject's own.
    };

    explicit PlayHistory(std::size_t budget = default_budget) : budget_(budget) {}

    /// Adds the tracker's latest scan. Every scan of that tracker must be added.
    void add(std::uint64_t number, const World& world, const StateTracker& tracker);

    [[nodiscard]] std::size_t size() const { return frames_.size(); }
    [[nodiscard]] const Frame& operator[](std::size_t index) const { return *frames_[index]; }
    [[nodiscard]] std::uint64_t last_frame() const { return frames_.empty() ? 0 : frames_.back()->number; }

    /// Returns the index of that frame, or else of the latest earlier frame that is kept.
    [[nodiscard]] std::size_t index_at(std::uint64_t number) const;

    /// The subject must exist in a frame that is kept.
    [[nodiscard]] const Subject& subject(SubjectNumber number) const { return *subjects_[number]; }
    [[nodiscard]] const StateField& field(SubjectNumber subject, std::uint32_t column) const;

    /// For tests.
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    void thin();
    void merge_into_next(std::size_t index);

    std::size_t budget_;
    std::size_t bytes_ = 0;
    std::shared_ptr<const StateFields> fields_;
    std::vector<std::unique_ptr<Frame>> frames_;
    std::vector<std::unique_ptr<Subject>> subjects_;  // By number.
    std::size_t next_to_merge_ = 1;
};

}  // namespace tenon
