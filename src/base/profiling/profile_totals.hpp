// Adds up the samples of a profiled frame.
#pragma once

#include "base/profiling/profiler.hpp"

namespace tenon {

/// The names of the zones at the top of the tree.
namespace top_zone {

inline constexpr std::string_view loading = "Loading";
inline constexpr std::string_view game = "Game";
inline constexpr std::string_view hud = "Draw over the game";
inline constexpr std::string_view rendering = "Rendering";

}  // namespace top_zone

/// A frame's time in milliseconds, by the kind of code that used it. A marked zone counts towards the code
/// that it is in.
struct FrameTimes {
    double components = 0;
    double scripts = 0;
    double systems = 0;
    double rendering = 0;
    double engine = 0;
    double gpu = 0;  ///< The GPU works at the same time, so this is not part of cpu().

    [[nodiscard]] double cpu() const { return components + scripts + systems + rendering + engine; }
};

[[nodiscard]] FrameTimes times_of(const Profiler& profiler, const Profiler::Frame& frame);

struct ProfileRow {
    const Profiler::Node* node = nullptr;  ///< Valid until the profiler records anything more.
    double total = 0;
    double own = 0;  ///< Without the zones inside it.
    std::uint64_t calls = 0;
    bool is_estimate = false;
    std::vector<ProfileRow> children;
};

/// Returns the CPU zones as a tree, with the slowest first at each level.
[[nodiscard]] std::vector<ProfileRow> zone_tree(const Profiler& profiler, const Profiler::Frame& frame);

/// Returns one row for each name of those kinds, with the largest first and with no children.
[[nodiscard]] std::vector<ProfileRow> totals_by_name(const Profiler& profiler, const Profiler::Frame& frame,
                                                     std::initializer_list<ZoneKind> kinds);

}  // namespace tenon
