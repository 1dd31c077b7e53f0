// The marks on the timeline: what was logged, edited, reloaded and loaded in which frame.
#pragma once

#include "runtime/replay/recording.hpp"

namespace tenon {

class LiveWorld;

struct TimelineMark {
    /// Where marks share a pixel, a later kind hides an earlier one.
    enum class Kind : std::uint8_t { note, edit, reload, level, warning, error };

    std::uint64_t frame = 0;
    Kind kind = Kind::note;
    std::string text;
    std::size_t count = 1;  ///< A frame has one mark of each kind, with the text of the first.
};

class TimelineMarks {
public:
    // The frames must not decrease from one call to the next.
    void add(std::uint64_t frame, TimelineMark::Kind kind, std::string_view text);
    void add(std::uint64_t frame, const Diagnostic& message);

    /// Call it before the event has its effect.
    void add(std::uint64_t frame, const RecordedEvent& event, LiveWorld& world);

    /// Returns the marks from frame `first` to frame `last`, in order.
    [[nodiscard]] std::span<const TimelineMark> between(std::uint64_t first, std::uint64_t last) const;

private:
    std::vector<TimelineMark> marks_;
};

}  // namespace tenon
