// Gets a folder's files onto the disk soon after they were written, on a thread of its own.
#pragma once

#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <thread>

namespace tenon::os {

class DiskFlusher {
public:
    explicit DiskFlusher(std::filesystem::path folder);

    /// Returns at once. A flush begins within a quarter of a second, and covers all requests made until then.
    void request();

    /// Whether all that was requested is on the disk.
    [[nodiscard]] bool is_idle() const;

private:
    void run(const std::stop_token& stop);

    std::filesystem::path folder_;
    mutable std::mutex mutex_;
    std::condition_variable_any wake_;
    std::uint64_t requests_ = 0;
    std::uint64_t flushed_ = 0;
    std::jthread thread_;  // Last, so that it ends first.
};

}  // namespace tenon::os
