// What the editor knows of the project's repository: conflicts to resolve, files that git left with markers,
// and what changed since the last commit.
#pragma once

#include "authoring/workspace.hpp"
#include "document/merge/changes.hpp"
#include "document/merge/resolution.hpp"
#include "project/repository.hpp"

namespace tenon {

struct FileConflict {
    std::filesystem::path file;
    Scene scene;  ///< Empty unless it is in an entity of a document that is being edited.
    Conflict conflict;
};

struct SceneChange {
    Scene scene;
    Change change;
};

class Teamwork {
public:
    explicit Teamwork(Workspace& workspace) : workspace_(&workspace) {}

    /// Asks git again. Nothing tells of a commit, so call it when the person may have made one.
    void look_at_repository();

    [[nodiscard]] bool in_repository() const { return repository_.has_value(); }
    [[nodiscard]] bool lacks_drivers() const { return lacks_drivers_; }
    [[nodiscard]] const std::vector<std::filesystem::path>& marked_files() const { return marked_files_; }

    // Each of these logs what it did, or why it could not.
    void set_up();
    void remerge_marked_files();

    /// Those in the documents being edited, and in the other files at which git has stopped.
    [[nodiscard]] std::vector<FileConflict> conflicts();

    /// One undo step in a document being edited. Any other file is rewritten.
    void take(const FileConflict& conflict, Resolution resolution);

    /// For a conflict between two different assets. It rewrites the files of both.
    void keep_both(const FileConflict& conflict);

    /// As take(), within a gesture that the caller cancels. The conflict stays recorded, if its holder does.
    void preview(const FileConflict& conflict, Side side);

    /// Of the documents being edited, saved or not. Empty outside a repository.
    [[nodiscard]] std::vector<SceneChange> changes();

    /// One undo step.
    void revert(const SceneChange& change);

    /// The repository is not as it was at the last look.
    Signal<> changed;

private:
    /// Null if it cannot be read. A file that is not in the commit is empty.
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

/// The entity that a conflict or a change is about, if it is there to select.
[[nodiscard]] Entity entity_at(const Scene& scene, const Target& target);

}  // namespace tenon
