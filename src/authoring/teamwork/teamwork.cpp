#include "authoring/teamwork/teamwork.hpp"

#include "authoring/files/rewrite.hpp"
#include "authoring/teamwork/file_merge.hpp"
#include "authoring/teamwork/git_setup.hpp"
#include "authoring/teamwork/keep_both.hpp"
#include "document/merge/diff/wording.hpp"

#include <tenon/text.hpp>

namespace tenon {

namespace fs = std::filesystem;

void Teamwork::look_at_repository() {
    const Project& project = workspace_->project();
    Result<Repository> found = Repository::around(project.root());
    repository_ = found ? std::optional{*std::move(found)} : std::nullopt;
    const std::optional<std::string> head = repository_ ? repository_->commit("HEAD") : std::nullopt;
    const bool lacks_drivers =
        repository_ && !project.is_stand_in() && !is_git_set_up(*repository_, project.root());
    const std::vector<fs::path> none;
    std::map<fs::path, std::optional<FileStamp>> unmerged;
    for (const fs::path& file :
         repository_ ? repository_->unmerged_files(project.root()).value_or(none) : none) {
        unmerged.emplace(file, stamp_of(file));
    }
    if (head == head_ && lacks_drivers == lacks_drivers_ && unmerged == unmerged_) {
        return;
    }
    head_ = head;
    lacks_drivers_ = lacks_drivers;
    unmerged_ = std::move(unmerged);
    committed_.clear();
    marked_files_ = repository_ ? files_with_markers(*repository_, project.root()).value_or(none) : none;
    conflicts_on_disk_.clear();
    for (const fs::path& file : unmerged_ | std::views::keys | std::views::filter(is_tenon_file)) {
        for (Conflict& conflict : conflicts_in_file(file).value_or(std::vector<Conflict>{})) {
            conflicts_on_disk_.push_back({.file = file, .conflict = std::move(conflict)});
        }
    }
    changed.notify();
}

void Teamwork::set_up() {
    if (!repository_) {
        return;
    }
    const Result<std::vector<fs::path>> written = set_up_git(*repository_, workspace_->project().root());
    if (workspace_->log().succeeded(written)) {
        workspace_->log().info("git now merges and compares this clone's scenes by entity and field");
        for (const fs::path& file : *written) {
            workspace_->log().info(concat("added to ", file.filename().native(), "; commit that file"));
        }
    }
    look_at_repository();
}

void Teamwork::remerge_marked_files() {
    for (const fs::path& file : marked_files_) {
        if (const Result<std::vector<Conflict>> left = remerge(repository_.value(), file, workspace_->log());
            workspace_->log().succeeded(left)) {
            workspace_->log().info(concat("merged ", file.filename().native(), " again, with ",
                                          counted(left->size(), "conflict", "conflicts")));
        }
    }
    workspace_->files_changed(marked_files_);
    look_at_repository();
}

std::vector<FileConflict> Teamwork::conflicts() {
    std::vector<FileConflict> all;
    for (const auto& scene : workspace_->stage().scenes()) {
        for (Conflict& conflict : conflicts_in(*scene->document())) {
            const Scene edited = conflict.holder ? scene->live() : Scene{};
            all.push_back({.file = scene->file(), .scene = edited, .conflict = std::move(conflict)});
        }
    }
    for (const FileConflict& each : conflicts_on_disk_) {
        if (workspace_->stages().find_document(each.file) == nullptr) {
            all.push_back(each);
        }
    }
    return all;
}

void Teamwork::take(const FileConflict& conflict, Resolution resolution) {
    if (const OpenScene* scene = workspace_->stage().find(conflict.scene)) {
        constexpr std::array labels{"Take Ours", "Take Theirs", "Keep Current", "Combine"};
        if (const auto resolved = resolve(*scene->document(), {&conflict.conflict, 1}, resolution);
            workspace_->log().succeeded(resolved)) {
            store(labels.at(std::to_underlying(resolution)), conflict.scene, resolved->changes);
        }
    } else if (workspace_->log().succeeded(
                   resolve_in_file(conflict.file, {&conflict.conflict.key, 1}, resolution))) {
        workspace_->files_changed({&conflict.file, 1});
        look_at_repository();
    }
}

void Teamwork::keep_both(const FileConflict& conflict) {
    const auto separated = keep_both_assets(conflict.file, workspace_->project().root());
    if (!workspace_->log().succeeded(separated)) {
        return;
    }
    std::vector<fs::path> files;
    for (const SeparatedFile& each : *separated) {
        workspace_->log().info(describe(each));
        files.append_range(std::array{each.file, each.other_file});
    }
    workspace_->files_changed(files);
    look_at_repository();
}

void Teamwork::preview(const FileConflict& conflict, Side side) {
    if (const OpenScene* scene = workspace_->stage().find(conflict.scene)) {
        // take_side() deletes the record that has the conflict's key, so clearing the key keeps the record.
        Conflict keyless = conflict.conflict;
        keyless.key.clear();
        store("Preview", conflict.scene, take_side(*scene->document(), keyless, side));
    }
}

const Document* Teamwork::committed(const fs::path& file) {
    if (!repository_ || file.empty()) {
        return nullptr;
    }
    auto found = committed_.find(file);
    if (found == committed_.end()) {
        std::optional<std::string> text = head_ ? repository_->content(*head_, file) : std::nullopt;
        found = committed_.emplace(file, text ? Document::parse(*std::move(text), file) : Document{root_id})
                    .first;
    }
    return found->second ? &*found->second : nullptr;
}

std::vector<SceneChange> Teamwork::changes() {
    std::vector<SceneChange> all;
    for (const auto& scene : workspace_->stage().scenes()) {
        if (const Document* before = committed(scene->file())) {
            // Prefabs placed since the last save have no embedded copy yet, and the copies are needed to name
            // their parts.
            const Document after = scene->with_prefab_copies();
            for (Change& change : list_changes(*before, after)) {
                all.push_back({.scene = scene->live(), .change = std::move(change)});
            }
        }
    }
    return all;
}

void Teamwork::revert(const SceneChange& change) {
    const OpenScene* scene = workspace_->stage().find(change.scene);
    const Document* before = scene != nullptr ? committed(scene->file()) : nullptr;
    if (before == nullptr) {
        return;
    }
    const Result<IdMap<StoredEntity>> entities = reverted(*before, *scene->document(), change.change);
    if (workspace_->log().succeeded(entities)) {
        scene->document()->keep_spare_prefabs(before->header()["prefabs"]);
        store("Revert Change", change.scene, *entities);
    }
}

void Teamwork::store(std::string label, const Scene& scene, const IdMap<StoredEntity>& entities) {
    workspace_->log().succeeded(workspace_->stage().edit(std::move(label), [&](StageEdit& edit) {
        return edit.in(scene).and_then([&](SceneEdit document) {
            for (const auto& [id, entity] : entities) {
                document.store(id, entity.fields, entity.key.text());
            }
            return document.sync();
        });
    }));
}

Entity entity_at(const Scene& scene, const Target& target) {
    for (const std::string& chain : {subject_chain(target), target.entity}) {
        if (const std::optional<Id> id = parse_id(chain); id && scene.find(*id)) {
            return scene.find(*id);
        }
    }
    return {};
}

}  // namespace tenon
