#include "authoring/checks/original_file.hpp"
#include "authoring/checks/project_check.hpp"
#include "authoring/files/asset_files.hpp"
#include "authoring/files/rewrite.hpp"
#include "authoring/settings/system_values.hpp"
#include "document/codec.hpp"
#include "document/resolve/embedding.hpp"
#include "document/resolve/expander.hpp"
#include "document/schema/former_names.hpp"
#include "project/export_settings.hpp"
#include "project/project_lock.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <set>

namespace tenon {
namespace {

namespace fs = std::filesystem;

/// Chooses all new ids first, while the index still maps each reference to the right file. Writes files only
/// after that.
class Fixer {
public:
    Fixer(Project& project, AssetLibrary& assets, const Schema& schema, const fs::path& scope, Log& log,
          std::span<const fs::path> originals)
        : project_(&project), assets_(&assets), schema_(&schema), scope_(scope), log_(&log),
          originals_(originals), files_(referring_files_in(assets, scope)) {}

    std::vector<fs::path> run() {
        decide_ids();
        leave_out_unreadable();
        for (const fs::path& file : files_) {
            is_document(category_of(file))
                ? edit(file, [this](Document& document) { fix_document(document); })
                : fix_values(file);
        }
        for (const auto& [path, entry] : assets_->index().entries()) {
            if (const fs::path meta = meta_file_of(assets_->root() / path);
                assets_->types().find_file_type(entry.category) != nullptr && entry.stamp &&
                lies_within(meta, scope_)) {
                fix_values(meta);  // The import settings may use former names.
            }
        }
        if (lies_within(project_->file(), scope_)) {
            fix_project_file();
        }
        for (const auto& [path, id] : new_ids_) {
            if (!carries_own_id(assets_->root() / path) &&
                log_->succeeded(write_meta_id(assets_->root() / path, id))) {
                written_.insert(meta_file_of(assets_->root() / path));
            }
        }
        assets_->refresh();
        for (const fs::path& file : files_) {
            if (category_of(file) == AssetCategory::scene) {
                edit(file, [this](Document& document) { embed(document); });
            }
        }
        return {written_.begin(), written_.end()};
    }

private:
    template <class Change>
    void edit(const fs::path& file, Change change) {
        Result<Document> document = Document::read(file);
        if (!document) {
            return;  // The check that runs afterwards reports the error.
        }
        const Value before = document->to_value();
        change(*document);
        if (document->to_value() != before && log_->succeeded(write_file(file, document->text()))) {
            written_.insert(file);
        }
    }

    void give_id_if_missing(const AssetEntry& entry, const AssetRef& reference) {
        const bool writable =
            !carries_own_id(entry.category) || std::ranges::contains(files_, assets_->root() / entry.path);
        if (entry.id || !writable || new_ids_.contains(entry.path)) {
            return;
        }
        // A file that lost its id gets the id in the reference back, so that other references work again too.
        const bool lost = reference.id && std::ranges::none_of(new_ids_, [&](const auto& given) {
                              return given.second == reference.id;
                          });
        new_ids_.emplace(entry.path, lost ? *reference.id : assets_->fresh_id(entry.path));
    }

    void decide_ids() {
        const AssetIndex& index = assets_->index();
        std::map<Id, IdEvidence> evidence;
        // Ids of unresolved references. Giving one of their files a new id would be a guess.
        std::set<Id> disputed;
        const auto note = [&](const AssetRef& reference) -> std::optional<AssetRef> {
            if (const AssetEntry* entry = index.find(reference).value_or(nullptr)) {
                if (reference.id) {
                    evidence[*reference.id].paths_referred_to.insert(entry->path);
                }
                give_id_if_missing(*entry, reference);
            } else if (reference.id) {
                disputed.insert(*reference.id);
            }
            return std::nullopt;
        };
        note(project_->start_scene());
        std::ignore = map_icon(project_->content(), note);
        std::ignore = map_assets(stored_system_values(project_->content()), note);
        for (const fs::path& file : files_) {
            const Value content = read_tenon_file(file).value_or(ParsedJson{}).value;
            std::ignore = map_assets(is_document(category_of(file)) ? content["entities"] : content, note);
            for (const Member& copy : content["prefabs"].members()) {
                if (const std::optional<Id> id = parse_id(copy.name()); id && index.with_id(*id).size() > 1) {
                    evidence[*id].embedded_copies.push_back(copy.value["entities"]);
                }
            }
        }
        for (const auto& [path, entry] : index.entries()) {
            if (!entry.id && carries_own_id(entry.category) && lies_within(index.root() / path, scope_)) {
                new_ids_.try_emplace(path, assets_->fresh_id(path));
            } else if (entry.id && !disputed.contains(*entry.id) && scope_ == index.root()) {
                // Only a check of the whole project can update every reference to a copy.
                if (const auto files_with_id = index.with_id(*entry.id);
                    files_with_id.size() > 1 && files_with_id.front() == &entry) {
                    renumber_copies(files_with_id, evidence[*entry.id]);
                }
            }
        }
    }

    void renumber_copies(std::span<const AssetEntry* const> files_with_id, const IdEvidence& evidence) {
        const AssetIndex& index = assets_->index();
        const auto named = std::ranges::find_if(files_with_id, [&](const AssetEntry* each) {
            return std::ranges::any_of(
                originals_, [&](const fs::path& file) { return index.relative(file) == each->path; });
        });
        const AssetEntry* original =
            named != files_with_id.end() ? *named : find_original(index, files_with_id, evidence);
        if (original == nullptr) {
            log_->report(
                {.message = concat("cannot tell whether this file or ", quote(files_with_id[1]->path),
                                   " is the original, which must keep their id; name it with `tenon check "
                                   "--fix --original FILE`"),
                 .file = index.root() / files_with_id[0]->path});
            return;
        }
        for (const AssetEntry* copy : files_with_id) {
            if (copy != original) {
                new_ids_.emplace(copy->path, assets_->fresh_id(copy->path));
            }
        }
    }

    /// An unreadable file cannot be given an id, so no reference may be changed to use a new id for it.
    void leave_out_unreadable() {
        std::erase_if(new_ids_, [this](const auto& given) {
            const fs::path file = assets_->root() / given.first;
            const fs::path holder = id_holder_of(file);
            return is_document(category_of(file)) ? !Document::read(file)
                                                  : stamp_of(holder) && !read_tenon_file(holder);
        });
    }

    [[nodiscard]] std::optional<AssetRef> fixed_reference(const AssetRef& reference) const {
        const AssetEntry* entry = assets_->index().find(reference).value_or(nullptr);
        if (entry == nullptr) {
            return std::nullopt;
        }
        const auto renewed = new_ids_.find(entry->path);
        // If the file's id is unreadable right now, as during a merge, keep the reference's id: it may be
        // correct.
        return AssetRef{.path = entry->path,
                        .id = renewed != new_ids_.end() ? renewed->second
                              : entry->id               ? entry->id
                                                        : reference.id};
    }

    void fix_document(Document& document) const {
        if (const auto id = new_ids_.find(assets_->index().relative(document.file()).value_or(""));
            id != new_ids_.end()) {
            document.set_id(id->second);
        }
        const Document original = document;
        NameIndex names{original};
        for (const auto& [id, entity] : original.entities()) {
            Value fields = adopt_former_names(entity.fields, *schema_);
            fields = map_references(fields, [&](const Value& reference) { return names.resolve(reference); });
            fields =
                map_assets(fields, [this](const AssetRef& reference) { return fixed_reference(reference); });
            document.put(id,
                         {.key = parse_id(entity.key.text()) == id ? entity.key : Value::string(spell_id(id)),
                          .fields = fields});
        }
    }

    /// Returns the content of a data asset or .meta file, with former type and attribute names replaced by
    /// the current ones.
    [[nodiscard]] Value with_current_names(const fs::path& file, Value content) const {
        const AssetIndex& index = assets_->index();
        const bool is_meta = file.extension() == ".meta";
        const AssetCategory category = index.category_at(
            index.relative(is_meta ? fs::path{file}.replace_extension() : file).value_or(""));
        const AssetType* type = index.types().find(category);
        if (type == nullptr || type->values == nullptr) {
            return content;
        }
        if (type->category != category) {
            content = with_member(content, "type", Value::string(type->category.name()), Shape::file);
        }
        const std::string_view key = is_meta ? "import" : data_values_key(category);
        return with_member(content, key, adopt_former_names(content[key], *type->values), Shape::file);
    }

    /// Fixes the values of a data asset or of import settings.
    void fix_values(const fs::path& file) {
        const ParsedJson json = read_tenon_file(file).value_or(ParsedJson{});
        if (!json.value) {
            return;  // The check that runs afterwards reports the error.
        }
        Value content = map_assets(with_current_names(file, json.value),
                                   [this](const AssetRef& reference) { return fixed_reference(reference); });
        if (const auto id = new_ids_.find(assets_->index().relative(file).value_or(""));
            id != new_ids_.end()) {
            content = with_member(content, "id", Value::string(spell_id(id->second)), Shape::file);
        }
        if (content != json.value && log_->succeeded(write_file(file, to_json(content, json.comments)))) {
            written_.insert(file);
        }
    }

    void fix_project_file() {
        const Value before = project_->content();
        if (const std::optional<AssetRef> start =
                project_->start_scene() ? fixed_reference(project_->start_scene()) : std::nullopt;
            start && start != project_->start_scene()) {
            log_->succeeded(project_->save_start_scene(*start));
        }
        const auto fixed = [this](const AssetRef& each) { return fixed_reference(each); };
        if (const Value after =
                map_icon(with_system_values(before, map_assets(stored_system_values(before), fixed)), fixed);
            after != before) {
            log_->succeeded(project_->save_settings(after["settings"]));
        }
        if (project_->content() != before) {
            written_.insert(project_->file());
        }
    }

    void embed(Document& document) const {
        if (const Result<ResolvedScene> scene =
                ResolvedScene::resolve(std::make_shared<Document>(document), *assets_)) {
            document.set_embedded_prefabs(prefab_copies(document, *scene));
        }
    }

    Project* project_;
    AssetLibrary* assets_;
    const Schema* schema_;
    fs::path scope_;
    Log* log_;
    std::span<const fs::path> originals_;
    std::vector<fs::path> files_;
    std::map<std::string, Id> new_ids_;  // Keyed by path.
    std::set<fs::path> written_;
};

}  // namespace

std::vector<fs::path> fix_files(Project& project, AssetLibrary& assets, const Schema& schema,
                                const fs::path& scope, Log& log, std::span<const fs::path> originals) {
    const Result<os::FileLock> lock = lock_for_editing(project, log);
    if (!log.succeeded(lock) || !log.succeeded(project.read_again())) {
        return {};
    }
    assets.refresh();
    return Fixer{project, assets, schema, scope, log, originals}.run();
}

}  // namespace tenon
