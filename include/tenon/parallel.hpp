// Running work on the engine's thread pool, which physics and asset loading also use.
#pragma once

#include <cstddef>
#include <functional>

namespace tenon {

namespace detail {

void parallel_for_ranges(std::size_t count, const std::function<void(std::size_t, std::size_t)>& body);

}  // namespace detail

/// Calls `body(index)` for each index below `count`, on several threads, and returns when all calls have
/// finished.
///
/// The body must not use the world, entities or components. Copy the data that it needs into plain arrays
/// first, and let each call write only its own element. The result is then the same with any number of
/// threads.
///
/// If a call throws or crashes, this function throws the error of the lowest index that failed. Some later
/// indices may not have run.
template <class Body>
void parallel_for(std::size_t count, const Body& body) {
    detail::parallel_for_ranges(count, [&body](std::size_t first, std::size_t end) {
        for (std::size_t index = first; index < end; ++index) {
            body(index);
        }
    });
}

/// Queues a task on the pool, and returns immediately. The task must not throw. Its timing differs from run
/// to run, so a game that depends on when it runs cannot be replayed.
void run_on_thread_pool(std::function<void()> task);

/// Says that a long callback is still getting somewhere, so that it is not stopped as an infinite loop. Call
/// it, on any thread, after each piece of a job that may take seconds.
void report_progress();

/// Returns the number of threads in the pool.
[[nodiscard]] std::size_t thread_pool_size();

}  // namespace tenon
