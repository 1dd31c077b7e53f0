// A scene that is open for editing: its document, the resolved scene, its live entities and its link to a
// file.
#pragma once

#include "authoring/long_work.hpp"
#include "document/transaction.hpp"
#include "world/loading/scene_following.hpp"

namespace tenon {

/// What the user has confirmed. A save that would destroy data fails without this confirmation.
struct SaveConsent {
    bool replace_changed_file = false;
};

/// What a reload does with unsaved edits. In a merge, the edits are ours and the file is theirs.
enum class UnsavedEdits : std::uint8_t { dropped, merged };

class OpenScene {
public:
    /// The scene has no live entities until show() is called. If `long_work` is given, the file is read and
    /// written through it, and it must outlive the scene.
    [[nodiscard]] static Result<std::unique_ptr<OpenScene>>
    read(LiveWorld& world, const std::filesystem::path& file, LongWork* long_work = nullptr);
    [[nodiscard]] static Result<std::unique_ptr<OpenScene>> from_document(LiveWorld& world, Document document,
                                                                          LongWork* long_work = nullptr);

    void show();

    /// Returns an empty path until the first save.
    [[nodiscard]] const std::filesystem::path& file() const { return document_->file(); }

    /// Returns the file's name without its extension, or "Untitled".
    [[nodiscard]] std::string title() const;

    /// Also returns true if the file has been deleted, because closing would then lose the scene.
    [[nodiscard]] bool modified() const;

    [[nodiscard]] const std::shared_ptr<Document>& document() const { return document_; }
    [[nodiscard]] ResolvedScene& resolved() { return resolved_; }
    [[nodiscard]] const ResolvedScene& resolved() const { return resolved_; }
    [[nodiscard]] const Scene& live() const { return live_; }

    /// Returns a copy of the document with its embedded prefabs updated, as a save would write them.
    [[nodiscard]] Document with_prefab_copies() const;

    /// Returns the problems in the scene and in its prefabs.
    [[nodiscard]] std::vector<Diagnostic> problems() const;

    /// Returns true if the file's content has changed since this object last read or wrote it.
    [[nodiscard]] bool changed_on_disk() const;

    /// Like changed_on_disk(), but returns true only once for each change.
    [[nodiscard]] bool notice_change_on_disk();

    /// Returns true if a detected change has not yet been loaded, overwritten or dismissed. Does not read the
    /// file.
    [[nodiscard]] bool has_unanswered_change() const { return unanswered_change_; }
    void dismiss_change_on_disk() { unanswered_change_ = false; }

    /// Does nothing if the scene is not modified. Never overwrites a file that cannot be read, such as one
    /// with conflict markers or from a newer version. After a failure, the scene is still modified.
    [[nodiscard]] Result<> save(SaveConsent consent = {});

    /// Saves to another file, with its own asset id. The caller must already have asked about overwriting it.
    [[nodiscard]] Result<> save_as(const std::filesystem::path& file);

    /// Updates the path after the file was moved or renamed.
    void moved_to(const std::filesystem::path& file);

    /// Updates the document to the file's current content, and records the changes in `transaction`.
    [[nodiscard]] Result<> reload(Transaction& transaction, UnsavedEdits edits = UnsavedEdits::dropped);

    /// Call this when prefab files or the world's types have changed.
    [[nodiscard]] Result<> resolve_again();

    /// Brings the live entities up to date with the resolved scene.
    void follow(Announce announce = Announce::yes);

private:
    struct OnDisk {
        std::optional<FileStamp> stamp;
        std::size_t hash = 0;
    };

    OpenScene(LiveWorld& world, std::shared_ptr<Document> document, ResolvedScene resolved);

    [[nodiscard]] static Result<Document> read_document(const std::filesystem::path& file, OnDisk& on_disk,
                                                        LongWork* long_work);
    [[nodiscard]] Document merged_with(const Document& file) const;
    void become(const Document& version, Transaction& transaction);
    [[nodiscard]] Result<> write(const std::filesystem::path& file, std::optional<Id> new_id);

    LiveWorld* world_;
    LongWork* long_work_ = nullptr;
    std::shared_ptr<const Registry> registry_;  // Keeps alive the schema that `resolved_` uses.
    std::shared_ptr<Document> document_;
    ResolvedScene resolved_;
    Scene live_;
    OnDisk on_disk_;
    std::optional<FileStamp> noticed_;
    bool unanswered_change_ = false;
};

}  // namespace tenon
