// The process's one thread pool.
#include <tenon/parallel.hpp>

#include <taskflow/taskflow.hpp>

#include <algorithm>
#include <thread>

namespace tenon {

std::size_t thread_pool_size() {
    // With two, one long import does not hold up all other loading.
    static const std::size_t size = std::clamp(std::thread::hardware_concurrency(), 2U, 32U);
    return size;
}

void run_on_thread_pool(std::function<void()> task) {
    // It is never destroyed, so that the process can end while a task runs.
    static auto* const executor = new tf::Executor{thread_pool_size()};
    executor->silent_async(std::move(task));
}

}  // namespace tenon
