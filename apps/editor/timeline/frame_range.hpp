// The frames that the timeline's track shows, and where each of them is.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace tenon::editor {

struct FrameRange {
    double first = 0;
    double count = 1;
    double left = 0;  ///< In pixels.
    double width = 1;

    [[nodiscard]] double x_of(std::uint64_t frame) const {
        return left + ((static_cast<double>(frame) - first) / count * width);
    }

    [[nodiscard]] double exact_frame_at(double x) const { return first + ((x - left) / width * count); }

    [[nodiscard]] std::uint64_t frame_at(double x) const {
        return static_cast<std::uint64_t>(std::max(std::round(exact_frame_at(x)), 0.0));
    }
};

}  // namespace tenon::editor
