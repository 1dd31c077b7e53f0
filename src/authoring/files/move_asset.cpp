#include "authoring/files/move_asset.hpp"

#include "authoring/files/asset_files.hpp"
#include "authoring/files/outside_files.hpp"
#include "authoring/files/rewrite.hpp"
#include "base/text.hpp"
#include "document/codec.hpp"

#include <algorithm>

namespace tenon {
namespace {

namespace fs = std::filesystem;

struct Move {
    fs::path from;
    fs::path to;

    [[nodiscard]] fs::path applied_to(const fs::path& file) const { return after_move(file, from, to); }
};

Result<Move> plan(const AssetIndex& index, const fs::path& from, const fs::path& to) {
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
    if (!target || target->starts_with('.') || target->contains("/.")) {
        return fail("this is outside the project, or hidden, and references could not reach it", to);
    }
    Move move{.from = index.root() / *source, .to = index.root() / *target};
    if (fs::exists(fs::symlink_status(move.to, error)) || fs::exists(meta_file_of(move.to), error)) {
        return fail("a file of this name, or its .meta, is already there", move.to);
    }
    if (lies_within(move.to, move.from)) {
        return fail("a folder cannot be moved into itself", from);
    }
    if (!fs::is_directory(from, error) && category_of(move.from) != category_of(move.to)) {
        return fail(concat("the name should still end in ", quote(move.from.extension().string()),
                           ", which says what kind of asset it is"),
                    move.to);
    }
    return move;
}

/// The files of each model that the move concerns, all as they will be after it.
std::map<fs::path, Relocations> models_concerned(const AssetIndex& index, const Move& move) {
    std::map<fs::path, Relocations> models;
    for (const auto& [path, entry] : index.entries()) {
        const fs::path model = index.root() / path;
        if (entry.category != AssetCategory::model || carries_own_id(category_of(move.from))) {
            continue;
        }
        const Relocations before = outside_files_of(index, model);
        Relocations after = before;
        std::ranges::for_each(std::views::values(after),
                              [&](fs::path& file) { file = move.applied_to(file); });
        if (after != before || move.applied_to(model) != model) {
            models.emplace(move.applied_to(model), std::move(after));
        }
    }
    return models;
}

/// A model whose .meta cannot be read could not be told where its files went.
Result<> check_metas(const std::map<fs::path, Relocations>& models) {
    for (const fs::path& model : std::views::keys(models)) {
        const fs::path meta = meta_file_of(model);
        if (const Result<ParsedJson> json = stamp_of(meta) ? read_tenon_file(meta) : ParsedJson{}; !json) {
            return fail(concat("nothing was moved, as its model would lose the file: ", json.error().message),
                        meta, json.error().line);
        }
    }
    return {};
}

Result<> rename_with_meta(const Move& move) {
    std::error_code error;
    fs::create_directories(move.to.parent_path(), error);
    if (fs::rename(move.from, move.to, error); error) {
        return fail(concat("cannot move it: ", error.message()), move.from);
    }
    if (stamp_of(meta_file_of(move.from))) {
        if (fs::rename(meta_file_of(move.from), meta_file_of(move.to), error); error) {
            std::error_code ignored;
            fs::rename(move.to, move.from, ignored);
            return fail(concat("cannot move it: ", error.message()), meta_file_of(move.from));
        }
    }
    return {};
}

/// Gives each moving file that lacks an id one, where that can be done without rewriting an open document.
Result<> give_ids(AssetLibrary& assets, const Move& move, std::span<const fs::path> leave_alone, Log& log) {
    for (const auto& [path, entry] : assets.index().entries()) {
        const fs::path file = assets.root() / path;
        if (entry.id || entry.category == AssetCategory::any || !lies_within(file, move.from) ||
            std::ranges::contains(leave_alone, file)) {
            continue;
        }
        if (!carries_own_id(entry.category)) {
            if (Result<> written = write_meta_id(file, assets.fresh_id(path)); !written) {
                return written;
            }
        } else if (const Result<ParsedJson> json = read_tenon_file(file)) {
            const Value id = Value::string(spell_id(assets.fresh_id(path)));
            rewrite(file, to_json(with_member(json->value, "id", id, Shape::file)), json->first_comment_line,
                    log);
        }
    }
    assets.refresh();
    return {};
}

/// Tells whether it wrote the file.
Result<bool> update_paths(const fs::path& file,
                          const std::function<std::optional<AssetRef>(const AssetRef&)>& moved, Log& log) {
    const auto leave = [&](std::string message, int line) {
        log.report(
            {.severity = Severity::warning, .message = std::move(message), .file = file, .line = line});
        return false;
    };
    const auto without_id = [&](const AssetRef& reference) {
        const std::optional<AssetRef> now = moved(reference);
        return now && reference.id && now->id == reference.id ? std::nullopt : now;
    };
    const Result<ParsedJson> json = read_tenon_file(file);
    if (!json) {
        return leave(concat("its paths are not brought up to date: ", json.error().message),
                     json.error().line);
    }
    const Value mended = map_assets(json->value, moved);
    if (mended == json->value) {
        return false;
    }
    if (json->first_comment_line > 0 && map_assets(json->value, without_id) == json->value) {
        return leave("its references hold by id; their paths are left as they are, as rewriting the file "
                     "would drop its comments",
                     json->first_comment_line);
    }
    if (!rewrite(file, to_json(mended), json->first_comment_line, log)) {
        return fail("nothing was moved, as a file that refers to it cannot be written");
    }
    return true;
}

}  // namespace

Result<MovedAsset> move_asset(Project& project, AssetLibrary& assets, const fs::path& from,
                              const fs::path& to, Log& log, std::span<const fs::path> leave_alone) {
    assets.refresh();
    const Result<Move> move = plan(assets.index(), from, to);
    if (Result<> ready =
            move.and_then([&](const Move& planned) { return give_ids(assets, planned, leave_alone, log); });
        !ready) {
        return std::unexpected{ready.error()};
    }
    const std::map<fs::path, Relocations> models = models_concerned(assets.index(), *move);
    if (Result<> readable = check_metas(models); !readable) {
        return std::unexpected{readable.error()};
    }

    const auto moved = [&](const AssetRef& reference) -> std::optional<AssetRef> {
        const AssetEntry* entry = assets.index().find(reference).value_or(nullptr);
        if (entry == nullptr || !lies_within(assets.root() / entry->path, move->from)) {
            return std::nullopt;
        }
        return AssetRef{.path = move->applied_to(assets.root() / entry->path)
                                    .lexically_relative(assets.root())
                                    .generic_string(),
                        .id = entry->id ? entry->id : reference.id};
    };
    MovedAsset result{.destination = move->to};
    for (const fs::path& file : referring_files_in(assets, assets.root())) {
        const Result<bool> rewritten =
            std::ranges::contains(leave_alone, file) ? false : update_paths(file, moved, log);
        if (!rewritten) {
            return fail(rewritten.error().message, from);
        }
        if (*rewritten) {
            result.rewritten.push_back(move->applied_to(file));
        }
    }
    if (const std::optional<AssetRef> start = moved(project.start_scene())) {
        if (Result<> saved = project.save_start_scene(*start); !saved) {
            return std::unexpected{saved.error()};
        }
        result.rewritten.push_back(project.file());
    }
    return rename_with_meta(*move).transform([&] {
        assets.refresh();
        for (const auto& [model, files] : models) {
            if (const Result<bool> wrote = record_outside_files(assets, model, files, log);
                log.succeeded(wrote) && *wrote) {
                result.rewritten.push_back(meta_file_of(model));
            }
        }
        return std::move(result);
    });
}

fs::path after_move(const fs::path& file, const fs::path& from, const fs::path& to) {
    return file == from ? to : lies_within(file, from) ? to / file.lexically_relative(from) : file;
}

}  // namespace tenon
