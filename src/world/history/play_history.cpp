#include "world/history/play_history.hpp"

#include "base/hash.hpp"
#include "world/history/state_tracker.hpp"

#include <entt/container/dense_set.hpp>

namespace tenon {
namespace {

using SubjectSet = entt::dense_set<SubjectNumber>;

template <class T>
std::size_t bytes_of(const std::vector<T>& items) {
    constexpr std::size_t allocation_overhead = 16;
    std::size_t bytes = items.empty() ? 0 : (items.capacity() * sizeof(T)) + allocation_overhead;
    if constexpr (requires(T item) { item.bytes; }) {
        for (const T& item : items) {
            bytes += item.bytes;
        }
    }
    return bytes;
}

std::size_t bytes_of(const StateChanges& changes) {
    return sizeof(PlayHistory::Frame) + bytes_of(changes.births) + bytes_of(changes.deaths) +
           bytes_of(changes.flips) + bytes_of(changes.values) + bytes_of(changes.appearances);
}

void combine(StateChanges::Flip& first, const StateChanges::Flip& second) {
    first.bits = {first.bits[0] ^ second.bits[0], first.bits[1] ^ second.bits[1]};
}

template <class T>
void combine(StateChanges::Replacement<T>& first, const StateChanges::Replacement<T>& second) {
    first.after = second.after;
    first.bytes = second.bytes;
}

/// Returns changes that have the effect of both lists, with at most one change for each column.
template <class Change>
std::vector<Change> combined(std::vector<Change> first, const std::vector<Change>& second,
                             const SubjectSet& left_out) {
    const auto key_of = [](const Change& change) { return hash_pair(change.subject, change.column); };
    entt::dense_map<std::uint64_t, std::size_t> indices;
    indices.reserve(first.size());
    for (std::size_t index = 0; index < first.size(); ++index) {
        indices.emplace(key_of(first[index]), index);
    }
    for (const Change& change : second) {
        if (const auto found = indices.find(key_of(change)); found != indices.end()) {
            combine(first[found->second], change);
        } else {
            first.push_back(change);
        }
    }
    std::erase_if(first, [&](const Change& change) { return left_out.contains(change.subject); });
    first.shrink_to_fit();
    return first;
}

}  // namespace

void PlayHistory::add(std::uint64_t number, const World& world, const StateTracker& tracker) {
    const StateChanges& changes = tracker.changes();
    if (!start_) {
        start_ = tracker.start();
        bytes_ += start_->bytes();
    }
    for (const StateChanges::Birth& birth : changes.births) {
        additions_to(birth.subject).subject = {.scene = birth.scene, .id = birth.id};
    }
    for (const StateChanges::NewColumn& added : changes.new_columns) {
        std::vector<Column>& columns = additions_to(added.subject).columns;
        constexpr std::size_t usual_attributes = 8;
        columns.reserve(usual_attributes);
        columns.emplace_back(added.field, number);
        bytes_ += sizeof(Column);
    }
    Frame& frame = *frames_.emplace_back(std::make_unique<Frame>(number, world.time(), world.frame()));
    frame.changes = {.births = changes.births,
                     .deaths = changes.deaths,
                     .flips = changes.flips,
                     .values = changes.values,
                     .appearances = changes.appearances};
    frame.bytes = bytes_of(frame.changes);
    bytes_ += frame.bytes;
    thin();
}

std::size_t PlayHistory::index_at(std::uint64_t number) const {
    const auto later =
        std::ranges::upper_bound(frames_, number, {}, [](const auto& frame) { return frame->number; });
    return static_cast<std::size_t>(std::max<std::ptrdiff_t>(later - frames_.begin() - 1, 0));
}

PlayHistory::Additions& PlayHistory::additions_to(SubjectNumber subject) {
    additions_.resize(std::max<std::size_t>(additions_.size(), subject + 1));
    if (!additions_[subject]) {
        additions_[subject] = std::make_unique<Additions>();
        bytes_ += sizeof(Additions);
    }
    return *additions_[subject];
}

PlayHistory::Subject PlayHistory::subject(SubjectNumber number) const {
    return start_->contains(number) ? Subject{.scene = start_->scene_of(number), .id = start_->id_of(number)}
                                    : additions_[number]->subject;
}

std::uint32_t PlayHistory::columns_from_birth(SubjectNumber subject) const {
    return start_->contains(subject) ? start_->column_count(subject) : own_column::count;
}

std::uint32_t PlayHistory::column_count(SubjectNumber subject) const {
    const bool has_more = subject < additions_.size() && additions_[subject];
    return columns_from_birth(subject) +
           (has_more ? static_cast<std::uint32_t>(additions_[subject]->columns.size()) : 0);
}

PlayHistory::Column PlayHistory::column(SubjectNumber subject, std::uint32_t column) const {
    const std::uint32_t from_birth = columns_from_birth(subject);
    return column < from_birth ? Column{.field = &start_->field(subject, column)}
                               : additions_[subject]->columns[column - from_birth];
}

void PlayHistory::thin() {
    // Each frame does a little of the work, so that no frame takes long.
    constexpr int most_merges = 8;
    constexpr std::size_t fewest_frames = 8;
    for (int merges = 0; bytes_ > budget_ && merges < most_merges && frames_.size() > fewest_frames;
         ++merges) {
        if (next_to_merge_ + 1 >= frames_.size() * 3 / 4) {  // The latest quarter is left as it is.
            next_to_merge_ = 1;
        }
        merge_into_next(next_to_merge_++);
    }
}

void PlayHistory::merge_into_next(std::size_t index) {
    StateChanges first = std::move(frames_[index]->changes);
    Frame& frame = *frames_[index + 1];
    StateChanges& second = frame.changes;
    bytes_ -= frames_[index]->bytes + frame.bytes;

    SubjectSet born;
    for (const StateChanges::Birth& birth : first.births) {
        born.insert(birth.subject);
    }
    SubjectSet short_lived;  // They exist in no frame that is still kept.
    for (const SubjectNumber subject : second.deaths) {
        if (born.contains(subject)) {
            short_lived.insert(subject);
            bytes_ -= std::exchange(additions_[subject], nullptr)->bytes();
        }
    }
    first.births.append_range(second.births);
    first.deaths.append_range(second.deaths);
    std::erase_if(first.births, [&](const auto& birth) { return short_lived.contains(birth.subject); });
    std::erase_if(first.deaths, [&](SubjectNumber subject) { return short_lived.contains(subject); });
    second = {.births = first.births,
              .deaths = first.deaths,
              .flips = combined(std::move(first.flips), second.flips, short_lived),
              .values = combined(std::move(first.values), second.values, short_lived),
              .appearances = combined(std::move(first.appearances), second.appearances, short_lived)};

    frame.bytes = bytes_of(second);
    bytes_ += frame.bytes;
    frames_.erase(frames_.begin() + static_cast<std::ptrdiff_t>(index));
}

}  // namespace tenon
