// Writes each edit to a journal under .tenon/ immediately, so that no edit is lost in a crash. The journal
// only observes the workspace, and commands do not depend on it. recovery.hpp reads it, and records.hpp
// defines the format.
#pragma once

#include "authoring/workspace.hpp"
#include "base/os/disk_flusher.hpp"
#include "base/os/file_lock.hpp"

namespace tenon {

[[nodiscard]] std::filesystem::path journals_folder(const Project& project);

class Journal {
public:
    /// If the journal cannot be written, the error is logged once and editing continues.
    explicit Journal(Workspace& workspace);
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;

    /// Removes the journal. The code that closes the workspace has already asked about unsaved changes.
    ~Journal();

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

    /// Returns true if everything written so far would survive a power cut. Each edit is flushed within a
    /// second. For tests.
    [[nodiscard]] bool is_flushed() const { return flusher_.is_idle(); }

    /// Returns true if all edits so far have been written.
    [[nodiscard]] bool is_current() const { return current_; }

private:
    struct KnownDocument {
        Scene scene;
        const Document* document = nullptr;
        std::filesystem::path file;
        std::uint64_t saves = 0;
        std::size_t stage = 0;

        bool operator==(const KnownDocument&) const = default;
    };

    struct KnownHistory {
        std::uint64_t revision = 0;
        std::uint64_t last_step = 0;
        std::size_t done = 0;
    };

    [[nodiscard]] Result<> open();
    void catch_up();
    void note_selection();
    [[nodiscard]] std::vector<KnownDocument> open_documents() const;

    /// Rewrites the whole journal. This is needed for any change other than a new step, an undo or a redo.
    [[nodiscard]] Result<> start_over(std::vector<KnownDocument> documents);
    [[nodiscard]] Result<std::string> write_base(const OpenScene& scene);
    [[nodiscard]] Result<> append_new_records();
    [[nodiscard]] Value encode(const std::vector<EntityKey>& selection) const;
    [[nodiscard]] std::string selection_record();
    [[nodiscard]] std::string play_changes_record();
    [[nodiscard]] Value encode(const History::Step& step) const;

    Workspace* workspace_;
    std::filesystem::path folder_;
    os::DiskFlusher flusher_{folder_};
    std::optional<os::FileLock> lock_;
    std::vector<EntityKey> selection_;
    Value play_changes_;
    std::vector<KnownDocument> documents_;
    std::vector<std::string> bases_;  // The base file of each document.
    std::vector<KnownHistory> histories_;
    int bases_written_ = 0;
    bool current_ = false;
    bool failure_logged_ = false;
    std::array<Connection, 3> connections_;
};

}  // namespace tenon
