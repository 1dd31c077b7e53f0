#include "base/os/disk_flusher.hpp"

#include "base/os/descriptor.hpp"

#include <fcntl.h>

namespace tenon::os {
namespace {

void flush_path(const std::filesystem::path& path) {
    if (const Descriptor file{
            ::open(path.c_str(), O_RDONLY | O_CLOEXEC)}) {  // The file may have been replaced by now.
        ::fsync(file.get());
    }
}

}  // namespace

DiskFlusher::DiskFlusher(std::filesystem::path folder)
    : folder_(std::move(folder)), thread_([this](const std::stop_token& stop) { run(stop); }) {}

void DiskFlusher::request() {
    const std::scoped_lock lock{mutex_};
    ++requests_;
    wake_.notify_one();
}

bool DiskFlusher::is_idle() const {
    const std::scoped_lock lock{mutex_};
    return flushed_ == requests_;
}

void DiskFlusher::run(const std::stop_token& stop) {
    constexpr std::chrono::milliseconds gathering{250};
    std::unique_lock lock{mutex_};
    while (wake_.wait(lock, stop, [this] { return flushed_ != requests_; }) && !stop.stop_requested()) {
        wake_.wait_for(lock, stop, gathering, [] { return false; });
        const std::uint64_t covered = requests_;
        lock.unlock();
        std::error_code error;
        for (std::filesystem::directory_iterator entry{folder_, error}, end;
             entry != end && !stop.stop_requested(); entry.increment(error)) {
            flush_path(*entry);
        }
        flush_path(folder_);
        flush_path(folder_.parent_path());
        lock.lock();
        flushed_ = covered;
    }
}

}  // namespace tenon::os
