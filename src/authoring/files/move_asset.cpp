#include "authoring/files/move_asset.hpp"

#include "assets/asset_folders.hpp"
#include "authoring/files/asset_files.hpp"
#include "authoring/files/moved_links.hpp"
#include "authoring/files/outside_files.hpp"
#include "authoring/files/pending_files.hpp"
#include "authoring/files/rewrite.hpp"
#include "authoring/paths/moved_includes.hpp"
#include "authoring/settings/system_values.hpp"
#include "document/codec.hpp"
#include "project/export_settings.hpp"
#include "project/project_lock.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

namespace fs = std::filesystem;

Result<AssetMove> checked_move(const AssetIndex& index, const fs::path& from, const fs::path& to) {
    std::error_code error;
    const std::optional<std::string> source = index.relative(from);
    if (!fs::exists(from, error)) {
        return fail("there is no such file or folder", from);
    }
    if (!source || source == "." || source == project_file_name || from.extension() == ".meta") {
        return fail("only a project's assets and their folders can be moved; a .meta goes with its asset",
                    from);
    }
    const bool into = fs::is_directory(to, error) || !to.has_filename();
    const std::optional<std::string> target = index.relative(into ? to / fs::path{*source}.filename() : to);
    if (!target || !is_place_for_assets(index.root(), *target)) {
        return fail(
            "the destination is outside the project, hidden, or in an export, so references would break", to);
    }
    AssetMove move{.from = index.root() / *source, .to = index.root() / *target};
    if (fs::exists(fs::symlink_status(move.to, error)) || fs::exists(meta_file_of(move.to), error)) {
        return fail("a file of this name, or its .meta, is already there", move.to);
    }
    if (lies_within(move.to, move.from)) {
        return fail("a folder cannot be moved into itself", from);
    }
    const bool keeps_category =
        is_data(index.category_at(*source))
            ? move.to.extension() == move.from.extension()
            : index.types().category_of(move.from) == index.types().category_of(move.to);
    if (!fs::is_directory(from, error) && !keeps_category) {
        return fail(concat("the name should still end in ", quote(move.from.extension().string()),
                           ", which says what kind of asset it is"),
                    move.to);
    }
    return move;
}

/// Computes every change that a move needs, using the old paths, and then applies them all at once.
class MovePlan {
public:
    MovePlan(const Project& project, const AssetLibrary& assets, AssetMove move)
        : project_(&project), assets_(&assets), index_(&assets.index()), move_(std::move(move)) {}

    Result<> prepare() {
        for (const auto& [path, entry] : index_->entries()) {
            if (entry.category != AssetCategory::any && move_.new_path(*index_, &entry)) {
                id_of(entry);  // Assign an id, so that references from other branches keep working.
            }
        }
        for (const fs::path& file : referring_files_in(*assets_, index_->root())) {
            update_document(file);
        }
        update_project_file();
        for (const fs::path& file : code_files(*project_, *index_)) {
            if (std::optional<std::string> text = with_code_paths_moved(file, *index_, move_, warnings_)) {
                batch_.write(file, *std::move(text));
                rewritten_.push_back(move_.applied_to(file));
            }
        }
        for (auto& [file, text] : with_includes_moved(*index_, move_, warnings_)) {
            batch_.write(file, std::move(text));
            rewritten_.push_back(move_.applied_to(file));
        }
        return update_dependencies();
    }

    Result<MovedAsset> commit(Log& log) {
        files_.add_to(batch_);
        relink_for_move(index_->root(), move_, batch_);
        batch_.move(move_.from, move_.to);
        if (const fs::path meta = meta_file_of(move_.from);
            stamp_of(meta) || files_.changed().contains(meta)) {
            batch_.move(meta, meta_file_of(move_.to));
        }
        return batch_.commit().transform([&] {
            for (const Diagnostic& warning : warnings_) {
                log.report(warning);
            }
            return MovedAsset{.destination = move_.to, .rewritten = rewritten_};
        });
    }

private:
    /// Returns the asset's id, and assigns one if it has none. Returns nothing if the file that stores the id
    /// cannot be read.
    std::optional<Id> id_of(const AssetEntry& entry) {
        const auto [id, is_new] = ids_.try_emplace(entry.path, entry.id);
        if (is_new && !entry.id) {
            const fs::path holder = id_holder_of(index_->root() / entry.path);
            if (Result<ParsedJson> json = files_.read(holder)) {
                id->second = assets_->fresh_id(entry.path);
                json->value =
                    with_member(json->value, "id", Value::string(spell_id(*id->second)), Shape::file);
                files_.put(holder, *std::move(json));
            }
        }
        return id->second;
    }

    /// Returns the updated reference, or nothing if its target does not move.
    std::optional<AssetRef> moved(const AssetRef& reference) const {
        const AssetEntry* entry = index_->find(reference).value_or(nullptr);
        return move_.new_path(*index_, entry).transform([&](std::string path) {
            const auto given = ids_.find(entry->path);
            const std::optional<Id> id = given != ids_.end() ? given->second : entry->id;
            return AssetRef{.path = std::move(path), .id = id ? id : reference.id};
        });
    }

    void warn(std::string message, const fs::path& file, int line) {
        warnings_.push_back({.severity = Severity::warning,
                             .message = std::move(message),
                             .file = move_.applied_to(file),
                             .line = line});
    }

    void put(const fs::path& file, ParsedJson json, const Value& updated) {
        if (std::exchange(json.value, updated) != updated) {
            files_.put(file, std::move(json));
            rewritten_.push_back(file.extension() == ".meta"
                                     ? meta_file_of(move_.applied_to(fs::path{file}.replace_extension()))
                                     : move_.applied_to(file));
        }
    }

    [[nodiscard]] Value with_texts_moved(const Value& values) const {
        return map_texts(values, {}, [this](std::string_view text, const Place& /*place*/) {
            return move_.new_path(*index_, asset_at(*index_, text));
        });
    }

    [[nodiscard]] Value with_texts_moved(const fs::path& file, const Value& content) const {
        if (const AssetCategory category = index_->category_at(index_->relative(file).value_or(""));
            is_data(category)) {
            const std::string_view key = data_values_key(category);
            return with_member(content, key, with_texts_moved(content[key]), Shape::file);
        }
        const Value entities = map_children(content["entities"], [this](const Value& fields) {
            return with_attribute_paths_moved(fields, *index_, move_);
        });
        return with_member(content, "entities", entities, Shape::file);
    }

    void update_document(const fs::path& file) {
        const Result<ParsedJson> json = files_.read(file);
        if (!json) {
            warn(concat("cannot update the paths in this file: ", json.error().message), file,
                 json.error().line);
            return;
        }
        put(file, *json, map_assets(with_texts_moved(file, json->value), [this](const AssetRef& each) {
                return moved(each);
            }));
    }

    void update_project_file() {
        if (const Result<ParsedJson> json = files_.read(project_->file()); json && !project_->is_stand_in()) {
            Value updated = with_included_paths_moved(json->value, *project_, *index_, move_);
            if (const std::optional<AssetRef> start = moved(project_->start_scene())) {
                updated = with_member(updated, "start_scene", encode(*start), Shape::file);
            }
            const auto follow = [this](const AssetRef& each) { return moved(each); };
            const Value systems = map_assets(with_texts_moved(stored_system_values(updated)), follow);
            put(project_->file(), *json, map_icon(with_system_values(updated, systems), follow));
        }
    }

    /// A model or file asset refers to its dependencies by relative paths, and is never rewritten unless it
    /// is a shader. Its .meta file records their new locations instead.
    Result<> update_dependencies() {
        const bool moves_own_text = carries_own_id(move_.from);  // Models never depend on such files.
        for (const auto& [path, entry] : index_->entries()) {
            if (entry.category == AssetCategory::model
                    ? !moves_own_text
                    : entry.category != AssetCategory::shader &&
                          index_->types().find_file_type(entry.category) != nullptr) {
                if (Result<> updated = update_dependencies_of(entry); !updated) {
                    return updated;
                }
            }
        }
        return {};
    }

    Result<> update_dependencies_of(const AssetEntry& entry) {
        const fs::path user = index_->root() / entry.path;
        const Relocations needed = outside_files_of(*index_, user);
        const auto moves = [this](const fs::path& file) { return move_.applied_to(file) != file; };
        if (!moves(user) && std::ranges::none_of(std::views::values(needed), moves)) {
            return {};
        }
        const Result<ParsedJson> before = files_.read(meta_file_of(user));
        if (!before) {
            return fail(
                concat("cannot record where this asset's dependencies moved: ", before.error().message),
                meta_file_of(user), before.error().line);
        }
        Value places = before->value["files"];
        for (const auto& [name, file] : needed) {
            const AssetEntry* asset = index_->at_path(index_->relative(file).value_or(""));
            if (asset == nullptr) {
                continue;
            }
            const bool is_as_named =
                full_path(move_.applied_to(user).parent_path() / name) == move_.applied_to(file);
            const auto reference = [&] {
                return AssetRef{.path = move_.new_path(*index_, asset).value_or(asset->path),
                                .id = id_of(*asset)};
            };
            places = with_member(places, name, is_as_named ? Value{} : encode(reference()));
        }
        places = places.members().empty() ? Value{} : places;
        if (places != before->value["files"]) {
            if (lower_case(user.extension().native()) == ".blend") {
                warn("Tenon still finds the files that this model uses, but Blender does not; relink them "
                     "there with "
                     "File > External Data > Find Missing Files",
                     user, 0);
            }
            id_of(entry);
            const ParsedJson meta = files_.read(meta_file_of(user)).value();
            put(meta_file_of(user), meta, with_member(meta.value, "files", places, Shape::file));
        }
        return {};
    }

    const Project* project_;
    const AssetLibrary* assets_;
    const AssetIndex* index_;
    AssetMove move_;
    std::map<std::string, std::optional<Id>> ids_;  // Keyed by path.
    PendingFiles files_;
    FileBatch batch_;
    std::vector<fs::path> rewritten_;
    std::vector<Diagnostic> warnings_;  // Logged only if the move succeeds.
};

}  // namespace

Result<MovedAsset> move_asset(Project& project, AssetLibrary& assets, const fs::path& from,
                              const fs::path& to, Log& log) {
    const Result<os::FileLock> lock = lock_for_editing(project, log);
    assets.refresh();
    return lock.and_then([&](const os::FileLock&) { return project.read_again(); })
        .and_then([&] { return checked_move(assets.index(), from, to); })
        .and_then([&](const AssetMove& move) {
            MovePlan plan{project, assets, move};
            return plan.prepare()
                .and_then([&] { return plan.commit(log); })
                .transform_error([](Diagnostic cause) {
                    cause.message = "nothing was moved: " + cause.message;
                    return cause;
                });
        })
        .transform([&](MovedAsset moved) {
            assets.refresh();
            log.succeeded(project.read_again());
            return moved;
        });
}

}  // namespace tenon
