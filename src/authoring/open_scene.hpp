// A scene that is open for editing: its document, that resolved, its live entities, and its tie to a file.
#pragma once

#include "authoring/long_work.hpp"
#include "document/transaction.hpp"
#include "world/loading/scene_binding.hpp"

namespace tenon {

/// What a person has agreed to. Without it, a save that would destroy something is refused.
struct SaveConsent {
    bool replace_changed_file = false;
};

/// What a reload does with them. In a merge they are ours, and the file is theirs.
enum class UnsavedEdits : std::uint8_t { dropped, merged };

class OpenScene {
public:
    /// The scene has no live entities until show(). Its file is read and written through `long_work`, if
    /// there is one, which must outlive it.
    [[nodiscard]] static Result<std::unique_ptr<OpenScene>>
    read(LiveWorld& world, const std::filesystem::path& file, LongWork* long_work = nullptr);
    [[nodiscard]] static Result<std::unique_ptr<OpenScene>> from_document(LiveWorld& world, Document document,
                                                                          LongWork* long_work = nullptr);

    void show();

    /// Empty until the first save.
    [[nodiscard]] const std::filesystem::path& file() const { return document_->file(); }

    /// The file's name without its extension, or "Untitled".
    [[nodiscard]] std::string title() const;

    /// Also if its file has vanished, as closing would then lose the scene.
    [[nodiscard]] bool modified() const;

    [[nodiscard]] const std::shared_ptr<Document>& document() const { return document_; }
    [[nodiscard]] ResolvedScene& resolved() { return resolved_; }
    [[nodiscard]] const ResolvedScene& resolved() const { return resolved_; }
    [[nodiscard]] const Scene& live() const { return live_; }

    /// A copy of the document with its embedded prefabs up to date, as a save would leave them.
    [[nodiscard]] Document with_prefab_copies() const;

    /// What is wrong in it and in its prefabs.
    [[nodiscard]] std::vector<Diagnostic> problems() const;

    /// Whether the file holds something else than when it was last read or written here.
    [[nodiscard]] bool changed_on_disk() const;

    /// As changed_on_disk(), but true only once for each change.
    [[nodiscard]] bool notice_change_on_disk();

    /// Whether a change was noticed that has been neither loaded, saved over nor dismissed. It reads no file.
    [[nodiscard]] bool has_unanswered_change() const { return unanswered_change_; }
    void dismiss_change_on_disk() { unanswered_change_ = false; }

    /// Does nothing if it is not modified. A file that cannot be read, such as one with conflict markers or
    /// of a newer version, is never replaced. After a failure the scene is still modified.
    [[nodiscard]] Result<> save(SaveConsent consent = {});

    /// To another file, with an asset id of its own. The caller has asked about replacing one that exists.
    [[nodiscard]] Result<> save_as(const std::filesystem::path& file);

    /// Follows a file that was moved or renamed.
    void moved_to(const std::filesystem::path& file);

    /// Makes the document what its file holds now, by changes in `transaction`.
    [[nodiscard]] Result<> reload(Transaction& transaction, UnsavedEdits edits = UnsavedEdits::dropped);

    /// For when prefab files or the world's types have changed.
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
    std::shared_ptr<const Registry> registry_;  // whose schema `resolved_` uses
    std::shared_ptr<Document> document_;
    ResolvedScene resolved_;
    Scene live_;
    OnDisk on_disk_;
    std::optional<FileStamp> noticed_;
    bool unanswered_change_ = false;
};

}  // namespace tenon
