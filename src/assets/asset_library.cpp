#include "assets/asset_library.hpp"

#include "assets/import/model_builder.hpp"
#include "assets/import/model_import.hpp"
#include "assets/import_settings.hpp"
#include "assets/models/model_prefab.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"

#include <tenon/text.hpp>

namespace tenon {

namespace fs = std::filesystem;

Result<> write_meta_id(const fs::path& asset, Id id) {
    const fs::path file = meta_file_of(asset);
    return (stamp_of(file) ? read_tenon_file(file) : ParsedJson{.value = first_meta_of(asset)})
        .and_then([&](const ParsedJson& meta) {
            return write_file(file,
                              to_json(with_member(meta.value, "id", Value::string(spell_id(id)), Shape::file),
                                      meta.comments));
        });
}

Id first_free_id(std::string_view path, const std::function<bool(Id)>& is_taken) {
    IdSource candidates{id_from_text(path).value};
    Id id = candidates.next();
    while (is_taken(id)) {
        id = candidates.next();
    }
    return id;
}

std::string shared_id_message(const AssetEntry& one, const AssetEntry& other) {
    return concat(
        "duplicate id: ", quote(one.path), " and ", quote(other.path),
        " have the same id, so they are found by path; run `tenon check --fix` to give the copy a new id");
}

void AssetLibrary::refresh() {
    ++revision_;
    if (index_) {
        index_->refresh();
    }
}

void AssetLibrary::refresh(const fs::path& file) {
    ++revision_;
    if (index_) {
        index_->refresh(file);
    }
}

void AssetLibrary::refresh_changed(std::span<const fs::path> changed) {
    ++revision_;
    if (index_) {
        index_->refresh_changed(changed);
    }
}

void AssetLibrary::use_types(std::shared_ptr<const AssetTypes> types) {
    if (types == types_.back()) {
        return;
    }
    std::erase(types_, types);
    types_.push_back(std::move(types));
    ++revision_;
    if (index_) {
        index_->use_types(types_.back());
    }
}

const AssetType* AssetLibrary::type_of_code(const TypeId& type) const {
    for (const std::shared_ptr<const AssetTypes>& table : std::views::reverse(types_)) {
        if (const AssetType* found = table->find(type.key);
            found != nullptr && found->id.cpp_type == type.cpp_type) {
            return found;
        }
    }
    return types().find(type.key);  // Another shared library registered the type.
}

Result<fs::path> AssetLibrary::locate(const AssetRef& reference) const {
    return index().find(reference).transform(
        [this](const AssetEntry* entry) { return root() / entry->path; });
}

Id AssetLibrary::fresh_id(std::string_view path) const {
    return first_free_id(path, [this](Id id) { return !index().with_id(id).empty(); });
}

Result<AssetRef> AssetLibrary::reference_to(const fs::path& file) {
    const std::optional<std::string> path = index().relative(root() / file);
    if (!path) {
        return fail("the file is outside the project; copy it into the project's folder first", file);
    }
    if (const AssetEntry* known = index().at_path(*path); known == nullptr || !known->id) {
        refresh(root() / *path);
    }
    const AssetEntry* entry = index().at_path(*path);
    if (entry == nullptr) {
        return fail("the project has no such asset", file);
    }
    if (entry->id || carries_own_id(entry->category)) {
        return AssetRef{.path = *path, .id = entry->id};
    }
    const Id id = fresh_id(*path);
    return write_meta_id(root() / *path, id).transform([&] {
        refresh(root() / *path);
        return AssetRef{.path = *path, .id = id};
    });
}

AssetRef project_reference(const AssetLibrary& assets, const fs::path& file) {
    const std::optional<std::string> path = file.empty() ? std::nullopt : assets.index().relative(file);
    const AssetEntry* entry = path ? assets.index().at_path(*path) : nullptr;
    return {.path = path.value_or(""), .id = entry != nullptr ? entry->id : std::nullopt};
}

void AssetLibrary::note_cached_prefabs() {
    for (const auto& [path, cached] : prefabs_) {
        const AssetEntry* entry = index().at_path(path);
        for (const std::optional<Id> id :
             {std::optional<Id>{}, entry != nullptr ? entry->id : std::nullopt}) {
            ledger_->note({AssetLedger::Kind::prefab, {.path = path, .id = id}},
                          cached.document.value_or(nullptr));
        }
    }
}

Result<std::shared_ptr<const Document>> AssetLibrary::prefab(const AssetRef& reference) {
    if (ledger_ != nullptr) {
        if (auto document = ledger_->read<Document>({AssetLedger::Kind::prefab, reference}, [&] {
                return read_prefab(reference).value_or(nullptr);
            })) {
            return document;
        }
    }
    return read_prefab(reference);
}

Result<std::shared_ptr<const Document>> AssetLibrary::read_prefab(const AssetRef& reference) {
    const Result<const AssetEntry*> entry = index().find(reference);
    if (!entry) {
        return std::unexpected{entry.error()};
    }
    const fs::path file = root() / (*entry)->path;
    if (!is_of_category((*entry)->category, AssetCategory::prefab)) {
        return fail("this is neither a .prefab file nor a model", file);
    }
    CachedPrefab& cached = prefabs_[(*entry)->path];
    if (cached.sources.empty() || !are_current(cached.sources)) {
        cached.sources = {{file, stamp_of(file)}};
        cached.document =
            ((*entry)->category == AssetCategory::model ? prefab_of_model(**entry, cached.sources)
                                                        : Document::read(file))
                .transform(
                    [](Document document) { return std::make_shared<const Document>(std::move(document)); });
    }
    if (!cached.last_taken && (*entry)->category == AssetCategory::model) {
        cached.last_taken = cached.document.value_or(nullptr);
    }
    return cached.document;
}

std::vector<AssetLibrary::ModelChange> AssetLibrary::take_model_changes() {
    std::vector<ModelChange> changes;
    for (auto& [path, cached] : prefabs_) {
        const std::shared_ptr<const Document> now =
            cached.last_taken ? read_prefab({.path = path}).value_or(nullptr) : nullptr;
        if (now && now != cached.last_taken) {
            changes.push_back({.before = std::exchange(cached.last_taken, now), .after = now});
        }
    }
    return changes;
}

Result<Document> AssetLibrary::prefab_of_model(const AssetEntry& entry, SourceStamps& sources) const {
    const fs::path file = root() / entry.path;
    sources.merge(import_settings_sources(file));
    std::vector<Diagnostic> reported_when_drawn;
    const ImportJob job = plan_import(file, index(), reported_when_drawn);
    return import_model(job, sources).transform([&](ImportedModel imported) {
        return model_prefab(build_model(std::move(imported), job.settings), job.settings,
                            {.path = entry.path, .id = entry.id}, file);
    });
}

std::optional<Diagnostic> AssetLibrary::check(const AssetRef& reference, AssetCategory category,
                                              bool thorough) const {
    const Result<const AssetEntry*> found = index().find(reference);
    if (!found) {
        return found.error();
    }
    const AssetEntry& entry = **found;
    if (!types().accepts(entry.category, category)) {
        return Diagnostic{.message = wrong_category_message(entry, category)};
    }
    const auto fixable = [](std::string_view what) {
        return Diagnostic{.severity = Severity::warning,
                          .message = concat(what, "; `tenon check --fix` repairs the reference")};
    };
    const bool found_by_id = reference.id && entry.id == reference.id;
    if (entry.path != reference.path && (thorough || !found_by_id)) {
        return fixable(concat("the path ", quote(reference.path), " should be ", quote(entry.path)));
    }
    if (reference.id && !found_by_id) {
        return fixable(concat("no file has the id ", spell_id(*reference.id), ", so the path ",
                              quote(entry.path), " is used instead"));
    }
    for (const AssetEntry* twin :
         entry.id && !thorough ? index().with_id(*entry.id) : std::vector<const AssetEntry*>{}) {
        if (twin != &entry) {
            return Diagnostic{.severity = Severity::warning, .message = shared_id_message(entry, *twin)};
        }
    }
    return std::nullopt;
}

CheckSettings AssetLibrary::check_settings(bool thorough) const {
    return {.check_asset =
                [this, thorough](const AssetRef& reference, AssetCategory category) {
                    return check(reference, category, thorough);
                },
            .thorough = thorough};
}

}  // namespace tenon
