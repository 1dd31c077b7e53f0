#include "render/gl/gpu_timer.hpp"

namespace tenon::gl {

GpuTimer::~GpuTimer() {
    for (const Query& query : pending_) {
        spare_.push_back(query.name);
    }
    glDeleteQueries(static_cast<GLsizei>(spare_.size()), spare_.data());
}

void GpuTimer::collect() {
    for (; !pending_.empty(); pending_.pop_front()) {
        const Query& query = pending_.front();
        GLint has_arrived = GL_FALSE;
        glGetQueryObjectiv(query.name, GL_QUERY_RESULT_AVAILABLE, &has_arrived);
        if (has_arrived == GL_FALSE) {
            return;
        }
        GLint64 nanoseconds = 0;
        glGetQueryObjecti64v(query.name, GL_QUERY_RESULT, &nanoseconds);
        spare_.push_back(query.name);

        // Only the length is measured. A pass is placed at the earliest time that it can have started.
        const Profiler::Clock::time_point start = std::max(query.issued, latest_end_);
        const auto length = std::min<Profiler::Clock::duration>(std::chrono::nanoseconds{nanoseconds},
                                                                Profiler::Clock::now() - query.issued);
        latest_end_ = start + length;
        if (const std::shared_ptr<Profiler> profiler = query.profiler.lock()) {
            profiler->add_gpu_pass(query.frame, query.pass, start, length);
        }
    }
}

TimedPass::TimedPass(GpuTimer& timer, std::string_view name) : zone_(name) {
    Profiler* const profiler = Profiler::active();
    if (profiler == nullptr || std::exchange(timer.is_timing_, true)) {
        return;
    }
    if (timer.spare_.empty()) {
        glGenQueries(1, &timer.spare_.emplace_back());
    }
    timer_ = &timer;
    timer.pending_.emplace_back(timer.spare_.back(), name, profiler->weak_from_this(),
                                profiler->frames().back().number, Profiler::Clock::now());
    timer.spare_.pop_back();
    glBeginQuery(GL_TIME_ELAPSED, timer.pending_.back().name);
}

TimedPass::~TimedPass() {
    if (timer_ != nullptr) {
        glEndQuery(GL_TIME_ELAPSED);
        timer_->is_timing_ = false;
    }
}

}  // namespace tenon::gl
