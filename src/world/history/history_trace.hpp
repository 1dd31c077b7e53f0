// How one value of one entity went on over the frames of a history, for plotting.
#pragma once

#include "world/history/history_cursor.hpp"

namespace tenon {

class HistoryTrace {
public:
    struct Point {
        std::uint64_t frame = 0;
        Vec3 value{0};  ///< A number is in x.
    };

    /// `path` leads to a number, as in HistoryCursor::value(). If it is empty, the trace is of the entity's
    /// position in the world.
    HistoryTrace(const PlayHistory& history, std::uint64_t scene_serial, Id entity, FieldPath path)
        : history_(&history), cursor_(history, path.empty() ? std::nullopt : std::optional{entity}),
          scene_(scene_serial), entity_(entity), path_(std::move(path)) {}

    /// Adds the frames that the history has gained since the last call.
    void follow();

    /// A frame has no point if the entity or the value does not exist in it.
    [[nodiscard]] std::span<const Point> points() const { return points_; }

    /// Returns the points from that frame on.
    [[nodiscard]] std::span<const Point> points_from(std::uint64_t frame) const;

private:
    void add_point(std::uint64_t frame);

    const PlayHistory* history_;
    HistoryCursor cursor_;
    std::uint64_t scene_;
    Id entity_;
    FieldPath path_;
    SubjectNumber subject_ = no_subject;
    std::optional<std::uint64_t> last_frame_;
    std::vector<Point> points_;
};

}  // namespace tenon
