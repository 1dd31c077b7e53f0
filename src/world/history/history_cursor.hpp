// The state at one frame of a PlayHistory. Moving it costs as much as the changes that it passes.
#pragma once

#include "document/shape.hpp"
#include "world/history/play_history.hpp"

namespace tenon {

class HistoryCursor {
public:
    struct Cell {
        Sample sample{};
        Value value;
        bool has_changed = false;
    };

    struct State {
        bool exists = false;
        bool has_changed = false;
        std::vector<Cell> cells;  ///< By column. It has at least the own columns while the subject exists.
        std::shared_ptr<const Appearance> appearance;

        template <class T>
        [[nodiscard]] T own(std::uint32_t column) const {
            return from_sample<T>(cells[column].sample);
        }
    };

    /// The cursor starts before the first frame. With `only`, it follows just the entities that have that id.
    explicit HistoryCursor(const PlayHistory& history, std::optional<Id> only = {})
        : history_(&history), only_(only) {}

    /// Moves to the frame with that index. If the history has dropped the frame at which the cursor was, it
    /// starts again from the beginning, and take_changed() does not list what has disappeared.
    void seek(std::size_t index);

    [[nodiscard]] const State& operator[](SubjectNumber subject) const { return states_[subject]; }

    [[nodiscard]] bool exists(SubjectNumber subject) const {
        return subject < states_.size() && states_[subject].exists;
    }

    /// Calls `visit` with the subjects that have changed since the last call, and then clears their flags.
    void take_changed(const std::function<void(std::span<const SubjectNumber>)>& visit);

    /// Returns an absent value if the column has none at this frame.
    [[nodiscard]] Value value(SubjectNumber subject, std::uint32_t column) const;

    /// Returns the value at a path such as {"position", "1"} or {"components", TYPE, ATTRIBUTE}.
    [[nodiscard]] Value value(SubjectNumber subject, const FieldPath& path) const;

    /// The cursor must follow all entities.
    [[nodiscard]] Vec3 world_position(SubjectNumber subject) const;

private:
    void apply_start();
    void apply(const StateChanges& changes, bool forwards);

    /// Returns null if the cursor does not follow the subject.
    State* change(SubjectNumber subject, std::uint32_t column = 0);

    const PlayHistory* history_;
    std::optional<Id> only_;
    std::optional<std::uint64_t> frame_;
    std::vector<State> states_;
    std::vector<SubjectNumber> changed_;
};

}  // namespace tenon
