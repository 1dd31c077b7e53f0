// Implements parallel_for. The calling thread takes chunks of indices just like the pool's threads, so the
// loop finishes even if all of the pool's threads are busy with other work.
#include "base/plugin_guard.hpp"
#include "world/calls/callback_thread.hpp"

#include <tenon/parallel.hpp>

#include <condition_variable>
#include <mutex>

namespace tenon {
namespace {

using RangeBody = std::function<void(std::size_t, std::size_t)>;

class ParallelLoop {
public:
    ParallelLoop(std::size_t count, const RangeBody& body)
        : body_(&body), count_(count), chunk_size_((count + most_chunks - 1) / most_chunks) {}

    [[nodiscard]] std::size_t chunks() const { return (count_ + chunk_size_ - 1) / chunk_size_; }

    /// Runs chunks until none are left. A thread that arrives after the loop has ended does not touch the
    /// body.
    void work() {
        std::unique_lock lock{mutex_};
        while (next_ < count_ && !failure_) {
            const std::size_t first = next_;
            const std::size_t end = next_ = std::min(first + chunk_size_, count_);
            ++running_;
            lock.unlock();
            std::optional<Failure> failure = run(first, end);
            lock.lock();
            if (failure && (!failure_ || first < failure_->first)) {
                failure_ = std::move(failure);
            }
            --running_;
            chunk_done_.notify_all();
        }
    }

    /// Waits for the chunks that other threads have taken, and throws if any chunk failed.
    void finish() {
        std::unique_lock lock{mutex_};
        // Count the waits instead of reading the clock, so that a suspended process is not mistaken for a
        // hang.
        constexpr std::chrono::duration<double> interval{0.1};
        for (double waited = 0; running_ > 0;) {
            const auto has_progressed = [this, before = running_] { return running_ < before; };
            waited = chunk_done_.wait_for(lock, interval, has_progressed) ? 0 : waited + interval.count();
            if (os::loop_limit() > 0 && waited > os::loop_limit()) {
                os::end_guarded_call_fatally("was stuck in an infinite loop inside parallel_for");
            }
        }
        if (failure_ && failure_->exception) {
            std::rethrow_exception(failure_->exception);
        }
        if (failure_) {
            const Diagnostic crash =
                explain(failure_->crash, {"its body", "parallel_for", "was stopped", {}});
            throw std::runtime_error{crash.message};
        }
    }

private:
    /// A constant, so that the chunks are the same on every machine.
    static constexpr std::size_t most_chunks = 128;

    struct Failure {
        std::size_t first = 0;
        std::exception_ptr exception;  // Null if the failure was a crash.
        PluginFailure crash;
    };

    [[nodiscard]] std::optional<Failure> run(std::size_t first, std::size_t end) const {
        std::exception_ptr exception;
        const bool was_inside = exchange_parallel_body(true);
        const std::optional<PluginFailure> crash = run_guarded([&] {
            try {
                (*body_)(first, end);
            } catch (...) {
                exception = std::current_exception();
            }
        });
        exchange_parallel_body(was_inside);
        if (!exception && !crash) {
            return std::nullopt;
        }
        return Failure{.first = first, .exception = exception, .crash = crash.value_or(PluginFailure{})};
    }

    const RangeBody* body_;
    std::size_t count_;
    std::size_t chunk_size_;
    std::mutex mutex_;
    std::condition_variable chunk_done_;
    std::size_t next_ = 0;
    std::size_t running_ = 0;
    std::optional<Failure> failure_;
};

}  // namespace

void report_progress() {
    os::restart_loop_limit();
}

void detail::parallel_for_ranges(std::size_t count, const RangeBody& body) {
    if (count == 0) {
        return;
    }
    const auto loop = std::make_shared<ParallelLoop>(count, body);
    for (std::size_t helpers = std::min(thread_pool_size(), loop->chunks()) - 1; helpers > 0; --helpers) {
        run_on_thread_pool([loop] { loop->work(); });
    }
    loop->work();
    loop->finish();
}

}  // namespace tenon
