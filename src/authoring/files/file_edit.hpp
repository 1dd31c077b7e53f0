// The editor's commands for a project's files. Each command is a step in the stage's undo history. No command
// erases a file: deleting a file, or undoing its creation, moves it to the trash. Paths are relative to the
// project, and "" is the project folder.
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

    // Each command is one undo step and returns the resulting paths. It stops at the first file that fails.
    // The changes made before that can be undone.

    /// See create_asset(). If the name is taken, a number is appended.
    [[nodiscard]] Result<Paths> create(const std::string& folder, const std::string& name);

    /// The new asset is named after its type.
    [[nodiscard]] Result<Paths> create_data(const std::string& folder, const AssetCategory& category);

    /// Creates a variant of a prefab, model or data asset. The variant is placed beside its base and named
    /// after it.
    [[nodiscard]] Result<Paths> create_variant(const std::string& base);

    /// Creates a shader from one of the `shader_templates`.
    [[nodiscard]] Result<Paths> create_shader(const std::string& folder, std::string_view template_name);

    /// Creates a material that uses the shader, beside it.
    [[nodiscard]] Result<Paths> create_material(const std::string& shader);

    /// A file keeps its extension, whether or not `name` includes it.
    [[nodiscard]] Result<Paths> rename(const std::string& path, std::string_view name);
    [[nodiscard]] Result<Paths> move(const Paths& paths, const std::string& folder);
    [[nodiscard]] Result<Paths> duplicate(const Paths& paths);

    /// Copies files and folders from any location into `folder`.
    [[nodiscard]] Result<Paths> import(std::span<const std::filesystem::path> files,
                                       const std::string& folder);

    /// Moves each file to the trash, together with its .meta file.
    [[nodiscard]] Result<Paths> remove(const Paths& paths);

    /// Returns true if move() would move something and would not put a folder inside itself.
    [[nodiscard]] static bool can_move(const Paths& paths, const std::string& folder);

    // These return the label of the next step in the history, such as "Rename crate.prefab", or an empty
    // string if that step is not a file command.
    [[nodiscard]] std::string next_undo() const;
    [[nodiscard]] std::string next_redo() const;

    // These do nothing unless the next step is a file command. They also work during play, and never
    // overwrite a file. A change that cannot be reversed is reported and removed from the history.
    [[nodiscard]] Result<Paths> undo();
    [[nodiscard]] Result<Paths> redo();

private:
    using Change = FileChange;
    using Command = std::function<Result<Change>(const std::filesystem::path&)>;

    [[nodiscard]] Result<Paths> run(std::string_view verb, std::span<const std::filesystem::path> files,
                                    const Command& command);
    [[nodiscard]] Result<Paths> revert(const History::Step* step, Direction direction);

    /// Notifies the workspace of the changes, and returns the files' new paths.
    [[nodiscard]] Paths conclude(std::span<const Change> changes);

    [[nodiscard]] Result<Change> relocate(const std::filesystem::path& from, const std::filesystem::path& to);
    [[nodiscard]] Result<Change> copy(const std::filesystem::path& from, const std::filesystem::path& wanted);
    [[nodiscard]] Result<Change> discard(const std::filesystem::path& file);
    [[nodiscard]] Result<Change> reverse(const Change& change);

    [[nodiscard]] std::filesystem::path file_at(const std::string& path) const;

    /// Skips paths that are inside another of the given paths.
    [[nodiscard]] std::vector<std::filesystem::path> files_at(const Paths& paths) const;

    Workspace* workspace_;
};

}  // namespace tenon
