// What the editor can do to a project's files. Each command is a step of the stage's undo history. Nothing
// here erases a file: deleting, and undoing a creation, go to the trash. Paths are relative to the project,
// and "" is its folder.
#pragma once

#include "authoring/edits/history.hpp"
#include "authoring/files/trash.hpp"

#include <tenon/asset.hpp>

#include <functional>
#include <span>
#include <vector>

namespace tenon {

class Workspace;
enum class Direction : std::uint8_t;

class FileEdit {
public:
    using Paths = std::vector<std::string>;

    explicit FileEdit(Workspace& workspace) : workspace_(&workspace) {}

    // Each is one step, and tells where the files are afterwards. It stops at the first file that fails, and
    // what was done until then can be undone.

    /// See create_asset(). The name gets a number if it is taken.
    [[nodiscard]] Result<Paths> create(const std::string& folder, const std::string& name);

    /// It is named after its type.
    [[nodiscard]] Result<Paths> create_data(const std::string& folder, const AssetCategory& category);

    /// Of a prefab, a model or a data asset. It is put beside that, and named after it.
    [[nodiscard]] Result<Paths> create_variant(const std::string& base);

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

    // The label of the history's next step, such as "Rename crate.prefab". Empty unless it is a step of
    // files.
    [[nodiscard]] std::string next_undo() const;
    [[nodiscard]] std::string next_redo() const;

    // Each does nothing unless there is such a step, and works during play too. Neither replaces a file. A
    // change that cannot be reversed is reported, and leaves the history.
    [[nodiscard]] Result<Paths> undo();
    [[nodiscard]] Result<Paths> redo();

private:
    using Change = FileChange;
    using Command = std::function<Result<Change>(const std::filesystem::path&)>;

    [[nodiscard]] Result<Paths> run(std::string_view verb, std::span<const std::filesystem::path> files,
                                    const Command& command);
    [[nodiscard]] Result<Paths> revert(const History::Step* step, Direction direction);

    /// Has the workspace take up the changes, and tells where the files are now.
    [[nodiscard]] Paths conclude(std::span<const Change> changes);

    [[nodiscard]] Result<Change> relocate(const std::filesystem::path& from, const std::filesystem::path& to);
    [[nodiscard]] Result<Change> copy(const std::filesystem::path& from, const std::filesystem::path& wanted);
    [[nodiscard]] Result<Change> discard(const std::filesystem::path& file);
    [[nodiscard]] Result<Change> reverse(const Change& change);

    [[nodiscard]] std::filesystem::path file_at(const std::string& path) const;

    /// Without those that lie in another of them.
    [[nodiscard]] std::vector<std::filesystem::path> files_at(const Paths& paths) const;

    Workspace* workspace_;
};

}  // namespace tenon
