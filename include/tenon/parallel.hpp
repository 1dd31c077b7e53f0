// Work on the engine's one thread pool, which physics and asset loading share.
#pragma once

#include <cstddef>
#include <functional>

namespace tenon {

namespace detail {

void parallel_for_ranges(std::size_t count, const std::function<void(std::size_t, std::size_t)>& body);

}  // namespace detail

/// Calls `body(index)` for each index below `count`, on several threads, and returns when all calls have.
///
/// The body must not use the world, entities or components. Copy what it needs into plain arrays first, and
/// have each call write only its own element: the result is then the same with any number of threads.
///
/// If a call throws or crashes, this throws, for the lowest index that failed. Some later indices may not
/// have run by then.
template <class Body>
void parallel_for(std::size_t count, const Body& body) {
    detail::parallel_for_ranges(count, [&body](std::size_t first, std::size_t end) {
        for (std::size_t index = first; index < end; ++index) {
            body(index);
        }
    });
}

/// Queues a task on the pool, and returns at once. The task must not throw. When it runs differs from run to
/// run, so a game that acts on that moment cannot be replayed.
void run_on_thread_pool(std::function<void()> task);

/// How many threads the pool has.
[[nodiscard]] std::size_t thread_pool_size();

}  // namespace tenon
