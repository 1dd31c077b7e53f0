// Recovers the work of an editor that exited without closing its journal.
#pragma once

#include "authoring/workspace.hpp"
#include "base/os/file_lock.hpp"

namespace tenon {

/// Holds a lock on the journal, so that no other editor offers to recover it.
class AbandonedJournal {
public:
    AbandonedJournal(std::filesystem::path folder, os::FileLock lock);

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

    /// Returns the titles of the scenes and prefabs that had unsaved changes.
    [[nodiscard]] std::vector<std::string> unsaved() const;

    /// Reopens the documents, with their unsaved changes and undo history, in a workspace that has no scene
    /// yet. Writes no files. If a file has changed since, the changes are merged into it as one undo step. If
    /// a file can no longer be read, it is restored as an untitled scene. Returns false if something could
    /// not be restored.
    bool restore(Workspace& workspace) const;

    /// Call this once the work is restored and in a new journal, or if the user does not want it.
    void discard();

private:
    std::filesystem::path folder_;
    os::FileLock lock_;
    std::vector<Value> records_;
    bool torn_ = false;
};

struct JournalSurvey {
    /// Sorted newest first.
    std::vector<AbandonedJournal> abandoned;

    /// The number of editors that currently have the project open.
    int in_use = 0;
};

[[nodiscard]] JournalSurvey survey_journals(const Project& project);

}  // namespace tenon
