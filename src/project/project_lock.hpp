// Makes commands that rewrite many project files run one at a time, so that none reads files that another is
// about to replace.
#pragma once

#include "base/log.hpp"
#include "base/os/file_lock.hpp"
#include "project/project.hpp"

namespace tenon {

/// Waits until no other process or thread holds the lock. Logs a message if the wait is long.
[[nodiscard]] Result<os::FileLock> lock_for_editing(const Project& project, Log& log);

}  // namespace tenon
