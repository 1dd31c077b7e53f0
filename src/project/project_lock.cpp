#include "project/project_lock.hpp"

namespace tenon {

Result<os::FileLock> lock_for_editing(const Project& project, Log& log) {
    // Locks the folder itself, so that no lock file is created beside a scene that is not in a project.
    return os::FileLock::open_folder(project.root()).transform([&](os::FileLock lock) {
        constexpr int poll_ms = 10;
        constexpr int silent_polls = 100;
        for (int polls = 0; !lock.acquire(poll_ms); ++polls) {
            if (polls == silent_polls) {
                log.info("waiting for another command that is changing this project's files");
            }
        }
        return lock;
    });
}

}  // namespace tenon
