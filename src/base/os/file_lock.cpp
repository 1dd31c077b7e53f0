#include "base/os/file_lock.hpp"

#include <tenon/text.hpp>

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>

#include <cerrno>

namespace tenon::os {

Result<FileLock> FileLock::open(const std::filesystem::path& file) {
    Descriptor descriptor{::open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)};
    if (!descriptor) {
        return fail(concat("cannot open the lock file: ", std::generic_category().message(errno)), file);
    }
    return FileLock{std::move(descriptor)};
}

Result<FileLock> FileLock::open_folder(const std::filesystem::path& folder) {
    Descriptor descriptor{::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
    if (!descriptor) {
        return fail(concat("cannot open the folder: ", std::generic_category().message(errno)), folder);
    }
    return FileLock{std::move(descriptor)};
}

bool FileLock::acquire(int wait_ms) {
    // If the file system does not support locks, continue without one instead of waiting forever.
    const auto attempt = [this] {
        return ::flock(file_.get(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
    };
    if (attempt()) {
        return true;
    }
    ::poll(nullptr, 0, wait_ms);
    return attempt();
}

}  // namespace tenon::os
