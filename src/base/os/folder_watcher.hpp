// Reports which files in a folder tree have changed. Ignores hidden files and folders, such as .git.
#pragma once

#include "base/os/descriptor.hpp"

#include <tenon/diagnostic.hpp>

#include <map>
#include <set>
#include <vector>

namespace tenon::os {

class FolderWatcher {
public:
    [[nodiscard]] static Result<FolderWatcher> start(const std::filesystem::path& root);

    /// Also watches `folder`, unless it is already watched.
    [[nodiscard]] Result<> add(const std::filesystem::path& folder);

    /// Returns a descriptor that is readable when there are changes, so that an event loop can wait on it.
    [[nodiscard]] int descriptor() const { return events_.get(); }

    /// Returns the sorted full paths of everything that was written, created, moved or removed since the last
    /// call. Never blocks. A folder in the result represents everything that is or was inside it. The result
    /// includes the root if there were too many changes to track.
    [[nodiscard]] std::vector<std::filesystem::path> take_changes();

private:
    using Paths = std::set<std::filesystem::path>;

    FolderWatcher() = default;

    Result<> watch(const std::filesystem::path& folder, Paths& found);
    void forget(const std::filesystem::path& folder);
    void note(int watch_id, std::uint32_t mask, std::string_view name, Paths& changes);

    std::filesystem::path root_;
    Descriptor events_;
    std::map<int, std::filesystem::path> folders_;
};

}  // namespace tenon::os
