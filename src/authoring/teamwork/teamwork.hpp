// The editor's view of the project's git repository: conflicts to resolve, files with conflict markers, and
// changes since the last commit.
#pragma once

#include "authoring/workspace.hpp"
#include "document/merge/diff/changes.hpp"
#include "document/merge/resolution.hpp"
#include "project/repository.hpp"

namespace tenon {

struct FileConflict {
    std::filesystem::path file;
    Scene scene;  ///< Empty unless the conflict is in an entity of an open document.
    Conflict conflict;
};

struct SceneChange {
    Scene scene;
    Change change;
};

class Teamwork {
public:
    explicit Teamwork(Workspace& workspace) : workspace_(&workspace) {}

    /// Queries git again. Git sends no notification of a commit, so call this whenever the user may have made
    /// one.
    void look_at_repository();

    [[nodiscard]] bool in_repository() const { return repository_.has_value(); }
    [[nodiscard]] bool lacks_drivers() const { return lacks_drivers_; }
    [[nodiscard]] const std::vector<std::filesystem::path>& marked_files() const { return marked_files_; }

    // These two functions log their result or their error.
    void set_up();
    void remerge_marked_files();

    /// Returns the conflicts in the open documents, and in the other files that git lists as unmerged.
    [[nodiscard]] std::vector<FileConflict> conflicts();

    /// Resolves a conflict. In an open document, this is one undo step. Any other file is rewritten on disk.
    void take(const FileConflict& conflict, Resolution resolution);

    /// Resolves a conflict between two different assets, by rewriting the files of both.
    void keep_both(const FileConflict& conflict);

    /// Like take(), but for use inside a gesture that the caller will cancel. The conflict record is kept,
    /// unless its entity is deleted.
    void preview(const FileConflict& conflict, Side side);

    /// Returns how the open documents differ from the last commit, including unsaved edits. Empty outside a
    /// repository.
    [[nodiscard]] std::vector<SceneChange> changes();

    /// Reverts one change, as an undo step.
    void revert(const SceneChange& change);

    /// Emitted when look_at_repository() finds that the repository has changed.
    Signal<> changed;

private:
    /// Returns the file as it is in the last commit, or null if it cannot be read. A file that is not in the
    /// commit gives an empty document.
    [[nodiscard]] const Document* committed(const std::filesystem::path& file);
    void store(std::string label, const Scene& scene, const IdMap<StoredEntity>& entities);

    Workspace* workspace_;
    std::optional<Repository> repository_;
    bool lacks_drivers_ = false;
    std::vector<std::filesystem::path> marked_files_;
    std::vector<FileConflict> conflicts_on_disk_;
    std::optional<std::string> head_;
    std::map<std::filesystem::path, std::optional<FileStamp>> unmerged_;
    std::map<std::filesystem::path, Result<Document>> committed_;
};

/// Returns the entity that a conflict or a change refers to, or an empty handle if it is not in the scene.
[[nodiscard]] Entity entity_at(const Scene& scene, const Target& target);

}  // namespace tenon
