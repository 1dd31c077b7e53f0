// The state of a world after each frame of a run, stored as its start and the changes between frames.
//
// When it outgrows its budget, it merges neighbouring frames. It does so in passes that start at the oldest
// frame, so the older the frames are, the fewer are kept.
#pragma once

#include "world/history/start_state.hpp"

namespace tenon {

class StateTracker;

class PlayHistory {
public:
    static constexpr std::size_t default_budget = std::size_t{512} << 20U;

    struct Frame {
        std::uint64_t number = 0;  ///< How many frames had run. The state at the start is number 0.
        double time = 0;
        std::uint64_t world_frame = 0;
        StateChanges changes;  ///< Since the frame that is kept before this one, or else since start().
        std::size_t bytes = 0;
    };

    struct Subject {
        std::uint32_t scene = 0;
        std::optional<Id> id;  ///< Not set for a scene.
    };

    struct Column {
        const StateField* field = nullptr;
        std::uint64_t first_frame = 0;
    };

    explicit PlayHistory(std::size_t budget = default_budget) : budget_(budget) {}

    /// Adds the tracker's latest scan. Every scan of that tracker must be added.
    void add(std::uint64_t number, const World& world, const StateTracker& tracker);

    [[nodiscard]] std::size_t size() const { return frames_.size(); }
    [[nodiscard]] const Frame& operator[](std::size_t index) const { return *frames_[index]; }
    [[nodiscard]] std::uint64_t last_frame() const { return frames_.empty() ? 0 : frames_.back()->number; }

    /// Returns the index of that frame, or else of the latest earlier frame that is kept.
    [[nodiscard]] std::size_t index_at(std::uint64_t number) const;

    /// Returns the entities of the first frame. The history must not be empty.
    [[nodiscard]] const StartState& start() const { return *start_; }

    // For these, the subject must exist in a frame that is kept.
    [[nodiscard]] Subject subject(SubjectNumber number) const;
    [[nodiscard]] std::uint32_t column_count(SubjectNumber subject) const;
    [[nodiscard]] Column column(SubjectNumber subject, std::uint32_t column) const;

    /// For tests.
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    /// What start() does not say about a subject.
    struct Additions {
        Subject subject;
        std::vector<Column> columns;

        [[nodiscard]] std::size_t bytes() const {
            return sizeof(Additions) + std::span{columns}.size_bytes();
        }
    };

    [[nodiscard]] std::uint32_t columns_from_birth(SubjectNumber subject) const;
    Additions& additions_to(SubjectNumber subject);
    void thin();
    void merge_into_next(std::size_t index);

    std::size_t budget_;
    std::size_t bytes_ = 0;
    std::shared_ptr<const StartState> start_;
    std::vector<std::unique_ptr<Frame>> frames_;
    std::vector<std::unique_ptr<Additions>> additions_;  // By subject.
    std::size_t next_to_merge_ = 1;
};

}  // namespace tenon
