// Tells which files below a folder changed. Hidden files and folders, such as .git, are left out.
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

    /// Watches that folder too, unless it does already.
    [[nodiscard]] Result<> add(const std::filesystem::path& folder);

    /// Readable when there is something to take, so that an event loop can sleep on it.
    [[nodiscard]] int descriptor() const { return events_.get(); }

    /// The full paths of what was written, made, moved or removed since the last call, sorted. Never blocks.
    /// A folder stands for all that is or was below it; the root does, if there were too many changes to
    /// tell.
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
