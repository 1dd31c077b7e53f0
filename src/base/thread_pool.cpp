// The thread pool that the whole process shares.
#include <tenon/parallel.hpp>

#include <taskflow/taskflow.hpp>

#include <algorithm>
#include <thread>

namespace tenon {

std::size_t thread_pool_size() {
    // At least two threads, so that one long import does not block all other loading.
    static const std::size_t size = std::clamp(std::thread::hardware_concurrency(), 2U, 32U);
    return size;
}

void run_on_thread_pool(std::function<void()> task) {
    // The executor is never destroyed, so that the process can exit while a task is running.
    static auto* const executor = new tf::Executor{thread_pool_size()};
    executor->silent_async(std::move(task));
}

}  // namespace tenon
