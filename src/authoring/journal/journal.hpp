// Writes each edit under .tenon/ as it happens, so that a crash loses none. It only watches the workspace: no
// command knows of it. recovery.hpp reads what it leaves, and records.hpp has the format.
#pragma once

#include "authoring/workspace.hpp"
#include "base/os/disk_flusher.hpp"
#include "base/os/file_lock.hpp"

namespace tenon {

[[nodiscard]] std::filesystem::path journals_folder(const Project& project);

class Journal {
public:
    /// If it cannot be written, that is logged once and editing goes on.
    explicit Journal(Workspace& workspace);
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;

    /// Removes the journal: whoever closes the workspace has asked about unsaved changes.
    ~Journal();

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

    /// Whether a power cut now would lose none of what is written. That follows each edit within a second.
    [[nodiscard]] bool is_flushed() const { return flusher_.is_idle(); }

    /// Whether all that was done so far is written.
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

    /// Writes the journal anew, for any change but a step, an undo or a redo.
    [[nodiscard]] Result<> start_over(std::vector<KnownDocument> documents);
    [[nodiscard]] Result<std::string> write_base(const OpenScene& scene);
    [[nodiscard]] Result<> append_news();
    [[nodiscard]] Value encode(const std::vector<EntityKey>& selection) const;
    [[nodiscard]] std::string selection_news();
    [[nodiscard]] std::string play_news();
    [[nodiscard]] Value encode(const History::Step& step) const;

    Workspace* workspace_;
    std::filesystem::path folder_;
    os::DiskFlusher flusher_{folder_};
    std::optional<os::FileLock> lock_;
    std::vector<EntityKey> selection_;
    Value play_changes_;
    std::vector<KnownDocument> documents_;
    std::vector<std::string> bases_;  // the file of each
    std::vector<KnownHistory> histories_;
    int bases_written_ = 0;
    bool current_ = false;
    bool complained_ = false;
    std::array<Connection, 3> connections_;
};

}  // namespace tenon
