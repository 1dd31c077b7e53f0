#include "world/history/history_trace.hpp"

#include <cmath>

namespace tenon {

void HistoryTrace::follow() {
    const PlayHistory& history = *history_;
    const auto consider = [&](SubjectNumber number) {
        // A level that is loaded again has another serial number, but its entities have the same ids.
        if (const PlayHistory::Subject born = history.subject(number);
            born.id == entity_ && (born.scene == scene_ || !cursor_.exists(subject_))) {
            subject_ = number;
        }
    };
    for (std::size_t index = last_frame_ ? history.index_at(*last_frame_) + 1 : 0; index < history.size();
         ++index) {
        cursor_.seek(index);
        if (index == 0) {
            std::ranges::for_each(history.start().subjects(), consider);
        }
        std::ranges::for_each(history[index].changes.births, consider, &StateChanges::Birth::subject);
        last_frame_ = history[index].number;
        if (cursor_.exists(subject_)) {
            add_point(history[index].number);
        }
    }
}

void HistoryTrace::add_point(std::uint64_t frame) {
    const Value value = path_.empty() ? Value{} : cursor_.value(subject_, path_);
    const std::optional<float> number =
        value.as_bool() ? (value.as_bool() == true ? 1.0F : 0.0F) : value.as_float();
    if (const Vec3 point =
            path_.empty() ? cursor_.world_position(subject_) : Vec3{number.value_or(NAN), 0, 0};
        is_finite(point)) {
        points_.emplace_back(frame, point);
    }
}

std::span<const HistoryTrace::Point> HistoryTrace::points_from(std::uint64_t frame) const {
    return {std::ranges::lower_bound(points_, frame, {}, &Point::frame), points_.end()};
}

}  // namespace tenon
