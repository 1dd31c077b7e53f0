// Flushes a folder's files to disk on a background thread, soon after they were written.
#pragma once

#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <thread>

namespace tenon::os {

class DiskFlusher {
public:
    explicit DiskFlusher(std::filesystem::path folder);

    /// Returns immediately. A flush starts within a quarter of a second, and covers all requests made until
    /// then.
    void request();

    /// Returns whether all requested flushes have finished.
    [[nodiscard]] bool is_idle() const;

private:
    void run(const std::stop_token& stop);

    std::filesystem::path folder_;
    mutable std::mutex mutex_;
    std::condition_variable_any wake_;
    std::uint64_t requests_ = 0;
    std::uint64_t flushed_ = 0;
    std::jthread thread_;  // Declared last, so that the thread stops before other members are destroyed.
};

}  // namespace tenon::os
