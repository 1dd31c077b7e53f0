// Lets the commands that rewrite many of a project's files take turns, so that none works from files that
// another is about to replace.
#pragma once

#include "base/log.hpp"
#include "base/os/file_lock.hpp"
#include "project/project.hpp"

namespace tenon {

/// Waits until no other process or thread holds the lock, and says so in the log if that takes a while.
[[nodiscard]] Result<os::FileLock> lock_for_editing(const Project& project, Log& log);

}  // namespace tenon
