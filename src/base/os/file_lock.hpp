// Lets one process at a time at something on disk. The system releases the lock if its holder dies.
#pragma once

#include "base/os/descriptor.hpp"

#include <tenon/diagnostic.hpp>

namespace tenon::os {

class FileLock {
public:
    /// Makes the file if need be. The lock is not held yet.
    [[nodiscard]] static Result<FileLock> open(const std::filesystem::path& file);

    /// Likewise for a folder that exists.
    [[nodiscard]] static Result<FileLock> open_folder(const std::filesystem::path& folder);

    /// Takes the lock, for as long as this object lives. False if another still has it after `wait_ms`.
    [[nodiscard]] bool acquire(int wait_ms = 0);

private:
    explicit FileLock(Descriptor file) : file_(std::move(file)) {}

    Descriptor file_;
};

}  // namespace tenon::os
