// Brings back the work of an editor that ended without closing its journal.
#pragma once

#include "authoring/workspace.hpp"
#include "base/os/file_lock.hpp"

namespace tenon {

/// While this exists, no other editor is offered the same.
class AbandonedJournal {
public:
    AbandonedJournal(std::filesystem::path folder, os::FileLock lock);

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

    /// The titles of the scenes and prefabs that had unsaved changes.
    [[nodiscard]] std::vector<std::string> unsaved() const;

    /// Opens what was open, in a workspace that has no scene yet, with the unsaved changes and the undo
    /// history. It writes no file. Into a file that has changed since, the changes are merged as one undo
    /// step; one that can no longer be read comes back as an untitled scene. False if something could not be
    /// restored.
    bool restore(Workspace& workspace) const;

    /// For once the work is back and in a new journal, or is not wanted.
    void discard();

private:
    std::filesystem::path folder_;
    os::FileLock lock_;
    std::vector<Value> records_;
    bool torn_ = false;
};

struct JournalSurvey {
    /// The newest first.
    std::vector<AbandonedJournal> abandoned;

    /// How many editors have the project open now.
    int in_use = 0;
};

[[nodiscard]] JournalSurvey survey_journals(const Project& project);

}  // namespace tenon
