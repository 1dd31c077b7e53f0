// What the editor can do to a project's files, with an undo history of its own. Nothing here erases a file:
// deleting, and undoing a creation, go to the trash. Paths are relative to the project, and "" is its folder.
#pragma once

#include "authoring/files/trash.hpp"

#include <functional>
#include <span>
#include <vector>

namespace tenon {

class Workspace;

class AssetEdit {
public:
    using Paths = std::vector<std::string>;

    AssetEdit(Workspace& workspace, Trash& trash) : workspace_(&workspace), trash_(&trash) {}

    // Each is one step, and tells where the files are afterwards. It stops at the first file that fails, and
    // what was done until then can be undone.

    /// See create_asset(). The name gets a number if it is taken.
    [[nodiscard]] Result<Paths> create(const std::string& folder, const std::string& name);

    /// Beside the prefab, and named after it.
    [[nodiscard]] Result<Paths> create_variant(const std::string& prefab);

    /// A file keeps its extension, whether or not `name` repeats that.
    [[nodiscard]] Result<Paths> rename(const std::string& path, std::string_view name);
    [[nodiscard]] Result<Paths> move(const Paths& paths, const std::string& folder);
    [[nodiscard]] Result<Paths> duplicate(const Paths& paths);

    /// Copies files and folders from anywhere.
    [[nodiscard]] Result<Paths> import(std::span<const std::filesystem::path> files,
                                       const std::string& folder);

    /// Each goes to the trash with its .meta.
    [[nodiscard]] Result<Paths> remove(const Paths& paths);

    /// Whether move() would move anything, and put no folder into itself.
    [[nodiscard]] static bool can_move(const Paths& paths, const std::string& folder);

    // The label of the step, such as "Rename crate.prefab"; empty if there is none.
    [[nodiscard]] std::string next_undo() const { return done_.empty() ? "" : done_.back().label; }
    [[nodiscard]] std::string next_redo() const { return undone_.empty() ? "" : undone_.back().label; }

    // Whether that step comes before any of the scenes' history, were the two histories one.
    [[nodiscard]] bool undo_is_first() const;
    [[nodiscard]] bool redo_is_first() const;

    // Neither replaces a file. A change whose old place has been taken is reported, and leaves the history.
    [[nodiscard]] Result<Paths> undo() { return revert(done_, undone_); }
    [[nodiscard]] Result<Paths> redo() { return revert(undone_, done_); }

private:
    /// A file's way from one place to another. An empty place is the trash.
    struct Change {
        std::filesystem::path from;
        std::filesystem::path to;
        std::filesystem::path trashed;
        std::filesystem::path trashed_meta;
    };

    struct Step {
        std::string label;
        std::vector<Change> changes;
        std::size_t scene_steps = 0;  ///< How many were in effect at the time.
    };

    using Command = std::function<Result<Change>(const std::filesystem::path&)>;

    [[nodiscard]] Result<Paths> run(std::string_view verb, std::span<const std::filesystem::path> files,
                                    const Command& command);
    [[nodiscard]] Result<Paths> revert(std::vector<Step>& source, std::vector<Step>& target);
    [[nodiscard]] Paths conclude(Step step, std::vector<Step>& history);

    [[nodiscard]] Result<Change> relocate(const std::filesystem::path& from, const std::filesystem::path& to);
    [[nodiscard]] Result<Change> copy(const std::filesystem::path& from, const std::filesystem::path& wanted);
    [[nodiscard]] Result<Change> discard(const std::filesystem::path& file);
    [[nodiscard]] Result<Change> reverse(const Change& change);

    [[nodiscard]] std::filesystem::path file_at(const std::string& path) const;

    /// Without those that lie in another of them.
    [[nodiscard]] std::vector<std::filesystem::path> files_at(const Paths& paths) const;

    Workspace* workspace_;
    Trash* trash_;
    std::vector<Step> done_;
    std::vector<Step> undone_;
};

}  // namespace tenon
