// Writes a profiler's zones to a file in the Trace Event format, which Perfetto and Chrome open.
//
// The format allows the closing bracket to be missing, so the trace of a game that crashed opens too.
#pragma once

#include "base/profiling/profiler.hpp"

#include <tenon/diagnostic.hpp>

#include <fstream>

namespace tenon {

class ProfileTrace {
public:
    /// Creates the file. From now on, the profiler keeps its spans for write_new_spans().
    [[nodiscard]] static Result<ProfileTrace> create(const std::filesystem::path& file, Profiler& profiler,
                                                     std::string_view game_name);

    /// Call it between frames.
    void write_new_spans();

    /// Completes the file. Fails if any of it could not be written.
    [[nodiscard]] Result<> finish();

private:
    ProfileTrace(const std::filesystem::path& file, Profiler& profiler);

    void append(const Profiler::Span& span);

    std::filesystem::path file_;
    std::ofstream stream_;
    Profiler* profiler_;
    Profiler::Clock::time_point start_ = Profiler::Clock::now();
    std::vector<std::string> prefixes_;  // The start of an event, for each node.
    std::string text_;
};

}  // namespace tenon
