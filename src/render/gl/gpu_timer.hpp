// Times rendering passes on the GPU, for the active profiler. The GPU works behind the CPU, so a result is
// collected some frames later, and nothing waits for it.
#pragma once

#include <epoxy/gl.h>

#include "base/profiling/profiler.hpp"

namespace tenon::gl {

class GpuTimer {
public:
    GpuTimer() = default;
    GpuTimer(const GpuTimer&) = delete;
    GpuTimer& operator=(const GpuTimer&) = delete;
    ~GpuTimer();

    /// Hands the results that have arrived to their profiler.
    void collect();

private:
    friend class TimedPass;

    struct Query {
        GLuint name = 0;
        std::string_view pass;
        std::weak_ptr<Profiler> profiler;
        std::uint64_t frame = 0;
        Profiler::Clock::time_point issued;
    };

    std::deque<Query> pending_;
    std::vector<GLuint> spare_;
    Profiler::Clock::time_point latest_end_;
    bool is_timing_ = false;
};

/// Times its own lifetime on both the CPU and the GPU. A pass inside another has only a CPU time.
class TimedPass {
public:
    /// `name` must be a string literal.
    TimedPass(GpuTimer& timer, std::string_view name);
    TimedPass(const TimedPass&) = delete;
    TimedPass& operator=(const TimedPass&) = delete;
    ~TimedPass();

private:
    TimedZone zone_;
    GpuTimer* timer_ = nullptr;  // Null unless this pass has a query.
};

}  // namespace tenon::gl
