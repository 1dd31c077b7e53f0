#include "world/history/history_cursor.hpp"

#include "document/codec.hpp"
#include "world/types/value_archive.hpp"

namespace tenon {

void HistoryCursor::seek(std::size_t index) {
    const PlayHistory& history = *history_;
    std::size_t applied = frame_ ? history.index_at(*frame_) + 1 : 0;
    if (frame_ && history[applied - 1].number != *frame_) {
        states_.clear();
        changed_.clear();
        applied = 0;
    }
    if (applied == 0) {
        apply_start();
    }
    for (; applied <= index; ++applied) {
        apply(history[applied].changes, true);
    }
    for (; applied > index + 1; --applied) {
        apply(history[applied - 1].changes, false);
    }
    frame_ = history[index].number;
}

HistoryCursor::State* HistoryCursor::change(SubjectNumber subject, std::uint32_t column) {
    if (only_ && history_->subject(subject).id != only_) {
        return nullptr;
    }
    if (subject >= states_.size()) {
        states_.resize(subject + 1);
    }
    State& state = states_[subject];
    if (column >= state.cells.size()) {
        state.cells.resize(history_->column_count(subject));
    }
    if (!std::exchange(state.has_changed, true)) {
        changed_.push_back(subject);
    }
    return &state;
}

void HistoryCursor::apply_start() {
    for (const SubjectNumber subject : history_->start().subjects()) {
        if (State* state = change(subject)) {
            state->exists = true;
            std::ranges::transform(
                history_->start().columns_of(subject), state->cells.begin(),
                [](const TrackedSubject::Column& column) {
                    return Cell{.sample = column.sample, .value = column.value, .has_changed = true};
                });
        }
    }
}

void HistoryCursor::apply(const StateChanges& changes, bool forwards) {
    for (const StateChanges::Birth& birth : changes.births) {
        if (State* state = change(birth.subject)) {
            state->exists = forwards;
        }
    }
    for (const SubjectNumber subject : changes.deaths) {
        if (State* state = change(subject)) {
            state->exists = !forwards;
        }
    }
    for (const StateChanges::Flip& flip : changes.flips) {
        if (State* state = change(flip.subject, flip.column)) {
            Cell& cell = state->cells[flip.column];
            cell.sample = {cell.sample[0] ^ flip.bits[0], cell.sample[1] ^ flip.bits[1]};
            cell.has_changed = true;
        }
    }
    for (const auto& replacement : changes.values) {
        if (State* state = change(replacement.subject, replacement.column)) {
            Cell& cell = state->cells[replacement.column];
            cell.value = forwards ? replacement.after : replacement.before;
            cell.has_changed = true;
        }
    }
    for (const auto& replacement : changes.appearances) {
        if (State* state = change(replacement.subject)) {
            state->appearance = forwards ? replacement.after : replacement.before;
        }
    }
}

void HistoryCursor::take_changed(const std::function<void(std::span<const SubjectNumber>)>& visit) {
    visit(changed_);
    for (const SubjectNumber subject : std::exchange(changed_, {})) {
        states_[subject].has_changed = false;
        for (Cell& cell : states_[subject].cells) {
            cell.has_changed = false;
        }
    }
}

Value HistoryCursor::value(SubjectNumber subject, std::uint32_t column) const {
    const std::vector<Cell>& cells = states_[subject].cells;
    if (column >= cells.size() || history_->column(subject, column).first_frame > frame_) {
        return {};
    }
    const ValueType* type = history_->column(subject, column).field->plain_type;
    Sample sample = cells[column].sample;
    return type != nullptr ? ValueSaver::save(*type, sample.data()) : cells[column].value;
}

Value HistoryCursor::value(SubjectNumber subject, const FieldPath& path) const {
    const State& state = states_[subject];
    const std::span keys{path};
    if (path.front() == "rotation") {
        const auto angles = state.own<ExactAngles>(own_column::angles);
        return field_at(encode(angles.is_set != 0 ? angles.degrees
                                                  : to_euler_angles(state.own<Quat>(own_column::rotation))),
                        keys.subspan(1));
    }
    const bool is_own = path.front() != "components" && path.front() != "kind";
    const std::size_t length = is_own ? 1 : 3;
    // If a reload has changed an attribute's type, the later column counts.
    for (auto column = static_cast<std::uint32_t>(state.cells.size());
         path.size() >= length && column-- > 0;) {
        const StateField& field = *history_->column(subject, column).field;
        if (field.attribute == path[length - 1] && field.component == (is_own ? "" : path[1])) {
            if (const Value found = value(subject, column)) {
                return field_at(found, keys.subspan(length));
            }
        }
    }
    return {};
}

Vec3 HistoryCursor::world_position(SubjectNumber subject) const {
    Vec3 point{0};
    for (; history_->subject(subject).id;
         subject = states_[subject].own<SubjectLinks>(own_column::links).parent) {
        const State& state = states_[subject];
        point = state.own<Vec3>(own_column::position) +
                (state.own<Quat>(own_column::rotation) * (state.own<Vec3>(own_column::scale) * point));
    }
    return point;
}

}  // namespace tenon
