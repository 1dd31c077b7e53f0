#include "authoring/open_scene.hpp"

#include "document/json/json.hpp"
#include "document/merge/three_way/merge.hpp"
#include "document/resolve/embedding.hpp"
#include "world/loading/live_changes.hpp"
#include "world/loading/scene_following.hpp"
#include "world/loading/scene_loading.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

namespace fs = std::filesystem;

template <class Work>
auto run_long(LongWork* long_work, std::string_view verb, const fs::path& file, Work work) {
    if (long_work == nullptr) {
        return work();
    }
    std::optional<decltype(work())> result;
    long_work->run(concat(verb, " ", file.filename().native()), [&] { result.emplace(work()); });
    return std::move(result).value();
}

/// Runs work that uses the asset library. It must run alone, because drawing uses the library too.
template <class Work>
auto run_alone(LongWork* long_work, std::string_view verb, const fs::path& file, Work work) {
    std::optional<LongWork::ExclusiveScope> alone;
    if (long_work != nullptr) {
        alone.emplace(*long_work, concat(verb, " ", file.filename().native()));
    }
    return run_long(long_work, verb, file, work);
}

/// Fails for an unreadable file, because it may contain data that someone wants to recover.
Result<> check_replaceable(const fs::path& file, const std::optional<FileStamp>& known) {
    if (const std::optional<FileStamp> stamp = stamp_of(file); stamp && stamp->size > 0 && stamp != known) {
        if (const Result<Document> present = Document::read(file); !present) {
            return fail(concat("not saved, as this file would be lost: ", present.error().message), file,
                        present.error().line);
        }
    }
    return {};
}

/// Returns the hash of the written text.
Result<std::size_t> write_document(const Document& document, const fs::path& file, std::optional<Id> new_id) {
    const Value value = document.to_value();
    const std::string text =
        to_json(new_id ? with_member(value, "id", Value::string(spell_id(*new_id)), Shape::file) : value,
                document.comments());
    if (text.size() > max_file_size) {
        return fail(
            "not saved: the scene would be over the size limit of 1 GiB; move some of it to another scene",
            file);
    }
    return write_file(file, text).transform([&] { return std::hash<std::string>{}(text); });
}

}  // namespace

OpenScene::OpenScene(LiveWorld& world, std::shared_ptr<Document> document, ResolvedScene resolved)
    : world_(&world), registry_(world.shared_registry()), document_(std::move(document)),
      resolved_(std::move(resolved)) {}

Result<Document> OpenScene::read_document(const fs::path& file, OnDisk& on_disk, LongWork* long_work) {
    on_disk.stamp = stamp_of(file);  // Do this first, so that a write during the read is detected.
    return run_long(long_work, "Reading", file, [&] {
        return read_file(file, json_padding).and_then([&](std::string text) {
            on_disk.hash = std::hash<std::string>{}(text);
            return Document::parse(std::move(text), file);
        });
    });
}

Result<std::unique_ptr<OpenScene>> OpenScene::read(LiveWorld& world, const fs::path& file,
                                                   LongWork* long_work) {
    OnDisk on_disk;
    return read_document(full_path(file), on_disk, long_work)
        .and_then([&](Document document) { return from_document(world, std::move(document), long_work); })
        .transform([&](std::unique_ptr<OpenScene> scene) {
            scene->on_disk_ = on_disk;
            return scene;
        });
}

Result<std::unique_ptr<OpenScene>> OpenScene::from_document(LiveWorld& world, Document document,
                                                            LongWork* long_work) {
    auto shared = std::make_shared<Document>(std::move(document));
    return run_alone(
               long_work, "Opening", shared->file(),
               [&] { return ResolvedScene::resolve(shared, world.assets(), &world.registry().schema()); })
        .transform([&](ResolvedScene resolved) {
            std::unique_ptr<OpenScene> scene{new OpenScene{world, shared, std::move(resolved)}};
            scene->long_work_ = long_work;
            return scene;
        });
}

void OpenScene::show() {
    live_ = load_scene(*world_, resolved_);
}

std::string OpenScene::title() const {
    return file().empty() ? "Untitled" : file().stem().string();
}

bool OpenScene::modified() const {
    return document_->modified() || (!file().empty() && !stamp_of(file()));
}

Document OpenScene::with_prefab_copies() const {
    Document copy = *document_;
    copy.set_embedded_prefabs(prefab_copies(copy, resolved_));
    return copy;
}

std::vector<Diagnostic> OpenScene::problems() const {
    return run_alone(long_work_, "Checking", file(), [this] {
        return check_scene_and_prefabs(resolved_, world_->assets().check_settings(false));
    });
}

bool OpenScene::changed_on_disk() const {
    const std::optional<FileStamp> stamp = file().empty() ? std::nullopt : stamp_of(file());
    return stamp && stamp != on_disk_.stamp &&
           read_file(file()).transform(std::hash<std::string>{}) != on_disk_.hash;
}

bool OpenScene::notice_change_on_disk() {
    const std::optional<FileStamp> stamp = stamp_of(file());
    if (std::exchange(noticed_, stamp) == stamp) {
        return false;
    }
    unanswered_change_ = changed_on_disk();
    return unanswered_change_;
}

Result<> OpenScene::save(SaveConsent consent) {
    if (file().empty()) {
        return fail("the scene has no file yet; choose one with Save As");
    }
    if (!modified()) {
        return {};
    }
    if (changed_on_disk() && !consent.replace_changed_file) {
        return fail("the file has changed since it was opened, and saving would replace those changes",
                    file());
    }
    return write(file(), std::nullopt);
}

Result<> OpenScene::save_as(const fs::path& file) {
    const fs::path target = full_path(file);
    if (target == this->file()) {
        return write(target, std::nullopt);
    }
    if (!is_document(category_of(target))) {
        return fail("the file's name should end in .scene", target);
    }
    // Reuse the id of a file that is overwritten, so that references to it stay valid.
    const AssetIndex& index = world_->assets().index();
    const AssetEntry* replaced = index.at_path(index.relative(target).value_or(""));
    return write(target, replaced != nullptr && replaced->id ? *replaced->id : IdSource{}.next());
}

Result<> OpenScene::write(const fs::path& file, std::optional<Id> new_id) {
    if (category_of(file) == AssetCategory::scene) {
        document_->set_embedded_prefabs(prefab_copies(*document_, resolved_));
    }
    const Result<std::size_t> written = run_long(long_work_, "Saving", file, [&] {
        return check_replaceable(file, on_disk_.stamp).and_then([&] {
            return write_document(*document_, file, new_id);
        });
    });
    return written.transform([&](std::size_t hash) {
        on_disk_ = {.stamp = stamp_of(file), .hash = hash};
        unanswered_change_ = false;
        if (new_id) {
            document_->set_id(*new_id);
        }
        document_->mark_saved();
        moved_to(file);
    });
}

void OpenScene::moved_to(const fs::path& file) {
    document_->set_file(file);
    set_scene_file(live_, document_->file());
}

Document OpenScene::merged_with(const Document& file) const {
    return merge_documents(document_->without_unsaved_edits(), with_prefab_copies(), file,
                           SideLabels{SideSources{.ours = "unsaved edits", .theirs = "the file on disk"}})
        .content;
}

void OpenScene::become(const Document& version, Transaction& transaction) {
    for (const auto& [id, entity] : IdMap<StoredEntity>{document_->entities()}) {
        if (version.find(id) == nullptr) {
            transaction.put(document_, id, {});
        }
    }
    for (const auto& [id, entity] : version.entities()) {
        if (const StoredEntity* present = document_->find(id); present == nullptr || *present != entity) {
            transaction.put(document_, id, entity);
        }
    }
}

Result<> OpenScene::reload(Transaction& transaction, UnsavedEdits edits) {
    OnDisk on_disk;
    const Result<Document> read = read_document(file(), on_disk, long_work_);
    if (!read) {
        return std::unexpected{read.error()};
    }
    const bool merges = edits == UnsavedEdits::merged && document_->modified();
    if (merges && document_->id() && read->id() && document_->id() != read->id()) {
        return fail("the file now holds another asset, so your unsaved edits were not merged into it; keep "
                    "them with Save As",
                    file());
    }
    const auto outcome = std::make_shared<const Document>(merges ? merged_with(*read) : *read);
    if (const auto within_limits = ResolvedScene::resolve(outcome, world_->assets()); !within_limits) {
        return std::unexpected{within_limits.error()};
    }
    become(*read, transaction);
    document_->mark_saved();
    if (merges) {
        become(*outcome, transaction);
        document_->keep_spare_prefabs(outcome->header()["prefabs"]);
    }
    document_->take_header(*read);
    on_disk_ = on_disk;
    unanswered_change_ = false;
    return resolve_again();
}

Result<> OpenScene::resolve_again() {
    return resolved_.refresh(&world_->registry().schema()).transform([this] {
        registry_ = world_->shared_registry();
    });
}

void OpenScene::follow(Announce announce) {
    follow_changes(live_, resolved_, resolved_.take_changes(), announce);
}

}  // namespace tenon
