#include "base/os/folder_watcher.hpp"

#include "base/file.hpp"

#include <tenon/text.hpp>

#include <sys/inotify.h>

#include <array>
#include <cerrno>
#include <cstring>

namespace tenon::os {
namespace {

namespace fs = std::filesystem;

// IN_ATTRIB is included because `touch` only changes attributes.
constexpr std::uint32_t wanted_events =
    IN_CLOSE_WRITE | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO | IN_ONLYDIR;

std::unexpected<Diagnostic> watch_failure(const fs::path& folder) {
    const int error = errno;
    const std::string cause =
        error == ENOSPC ? "too many folders are watched; raise fs.inotify.max_user_watches with sysctl"
        : error == EMFILE
            ? "too many programs are watching files; raise fs.inotify.max_user_instances with sysctl"
            : std::generic_category().message(error);
    return fail(concat("cannot watch the folder for changes: ", cause), folder);
}

}  // namespace

Result<FolderWatcher> FolderWatcher::start(const fs::path& root) {
    FolderWatcher watcher;
    watcher.root_ = full_path(root);
    watcher.events_ = Descriptor{::inotify_init1(IN_NONBLOCK | IN_CLOEXEC)};
    if (!watcher.events_) {
        return watch_failure(root);
    }
    Paths existing;
    return watcher.watch(watcher.root_, existing).transform([&] { return std::move(watcher); });
}

Result<> FolderWatcher::add(const fs::path& folder) {
    Paths existing;
    return watch(full_path(folder), existing);
}

std::vector<fs::path> FolderWatcher::take_changes() {
    Paths changes;
    std::array<char, 16384> buffer{};
    for (ssize_t count = 0; (count = ::read(events_.get(), buffer.data(), buffer.size())) > 0;) {
        for (std::string_view rest{buffer.data(), static_cast<std::size_t>(count)}; !rest.empty();) {
            inotify_event event{};
            std::memcpy(&event, rest.data(), sizeof event);
            const std::string_view padded_name = rest.substr(sizeof event, event.len);
            note(event.wd, event.mask, padded_name.substr(0, padded_name.find('\0')), changes);
            rest.remove_prefix(sizeof event + event.len);
        }
    }
    return {changes.begin(), changes.end()};
}

/// Starts watching the folder before listing it, so that a file created in between is not missed.
Result<> FolderWatcher::watch(const fs::path& folder, Paths& found) {
    const int watch_id = ::inotify_add_watch(events_.get(), folder.c_str(), wanted_events);
    if (watch_id < 0) {
        // A subfolder may have been deleted already, or may belong to another user.
        return folder == root_ || errno == ENOSPC ? watch_failure(folder) : Result<>{};
    }
    if (!folders_.emplace(watch_id, folder).second) {
        return {};  // The folder is already watched, through a symbolic link.
    }
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}, end; entry != end; entry.increment(error)) {
        if (entry->path().filename().native().starts_with('.')) {
            continue;
        }
        found.insert(entry->path());
        if (entry->is_directory(error)) {
            if (Result<> watching = watch(entry->path(), found); !watching) {
                return watching;
            }
        }
    }
    return {};
}

void FolderWatcher::forget(const fs::path& folder) {
    std::erase_if(folders_, [&](const auto& entry) {
        const bool within = lies_within(entry.second, folder);
        if (within) {
            ::inotify_rm_watch(events_.get(), entry.first);
        }
        return within;
    });
}

void FolderWatcher::note(int watch_id, std::uint32_t mask, std::string_view name, Paths& changes) {
    // Beyond the system's limit on watches, a new folder is not watched, but its creation is still reported.
    if ((mask & IN_Q_OVERFLOW) != 0) {
        forget(root_);
        std::ignore = watch(root_, changes);
        changes.insert(root_);
        return;
    }
    const auto folder = folders_.find(watch_id);
    if (folder == folders_.end() || name.empty() || name.starts_with('.')) {
        return;
    }
    const fs::path path = folder->second / name;
    changes.insert(path);
    std::error_code ignored;
    if ((mask & (IN_DELETE | IN_MOVED_FROM)) != 0) {
        forget(path);
    } else if ((mask & (IN_CREATE | IN_MOVED_TO)) != 0 && fs::is_directory(path, ignored)) {
        std::ignore = watch(path, changes);
    }
}

}  // namespace tenon::os
