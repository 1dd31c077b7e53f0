// Gives one process at a time access to a file or folder. The system releases the lock if its owner exits.
#pragma once

#include "base/os/descriptor.hpp"

#include <tenon/diagnostic.hpp>

namespace tenon::os {

class FileLock {
public:
    /// Opens the file, and creates it if necessary. Does not acquire the lock.
    [[nodiscard]] static Result<FileLock> open(const std::filesystem::path& file);

    /// Opens an existing folder. Does not acquire the lock.
    [[nodiscard]] static Result<FileLock> open_folder(const std::filesystem::path& folder);

    /// Acquires the lock until this object is destroyed. Returns false if it is still held elsewhere after
    /// `wait_ms`.
    [[nodiscard]] bool acquire(int wait_ms = 0);

private:
    explicit FileLock(Descriptor file) : file_(std::move(file)) {}

    Descriptor file_;
};

}  // namespace tenon::os
