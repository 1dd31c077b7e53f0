#include "authoring/prefabs/closed_files.hpp"

#include "assets/models/model_prefab.hpp"
#include "document/json/json.hpp"
#include "document/rebase.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

struct Rewrite {
    std::filesystem::path file;
    std::string old_text;
    std::string new_text;
};

bool is_of_whole_file(const Transaction::DocumentChanges& changes) {
    const Transaction::Change& first = changes.entities.begin()->second;
    return !first.before.key && !first.after.key;
}

/// One step can change a file several times, so each change is applied on top of the previous one.
Result<Rewrite*> rewrite_for(const Transaction::DocumentChanges& changes, const AssetLibrary& assets,
                             std::vector<Rewrite>& rewrites) {
    const Document& known = *changes.document;
    std::filesystem::path file =
        assets.locate({.path = assets.index().relative(known.file()).value_or(""), .id = known.id()})
            .value_or(known.file());
    if (stamp_of(file) && !is_tenon_file(file)) {
        if (!is_of_whole_file(changes)) {
            return fail(model_is_read_only, file);
        }
        file = meta_file_of(file);
    }
    if (const auto begun = std::ranges::find(rewrites, file, &Rewrite::file); begun != rewrites.end()) {
        return &*begun;
    }
    return read_file(file).transform(
        [&](const std::string& text) { return &rewrites.emplace_back(file, text, text); });
}

Value rebased_change(const Value& current, const Transaction::Change& change, Direction direction,
                     Shape shape) {
    if (direction == Direction::back) {  // An undo keeps values that someone else has changed since.
        return rebased_where_unchanged(current, change.after.fields, change.before.fields, shape);
    }
    return change.after.fields ? rebased(current, change.before.fields, change.after.fields, shape) : Value{};
}

Result<> rebase_onto_whole_file(Rewrite& rewrite, const Transaction::Change& change, Direction direction) {
    return parse_tenon_file(rewrite.new_text, rewrite.file).transform([&](const ParsedJson& json) {
        rewrite.new_text = to_json(rebased_change(json.value, change, direction, Shape::file), json.comments);
    });
}

Result<> rebase_onto_file(Rewrite& rewrite, const Transaction::DocumentChanges& changes,
                          Direction direction) {
    if (is_of_whole_file(changes)) {
        return rebase_onto_whole_file(rewrite, changes.entities.begin()->second, direction);
    }
    Result<Document> document = Document::parse(rewrite.new_text, rewrite.file);
    if (!document) {
        return std::unexpected{document.error()};
    }
    for (const auto& [id, change] : changes.entities) {
        const StoredEntity* found = document->find(id);
        const StoredEntity current =
            found != nullptr ? *found
                             : StoredEntity{.key = change.after.key ? change.after.key : change.before.key};
        document->put(id, {.key = current.key,
                           .fields = rebased_change(current.fields, change, direction, Shape::entity)});
    }
    rewrite.new_text = document->text();
    return {};
}

}  // namespace

Transaction whole_file_change(std::string label, const std::filesystem::path& file, std::optional<Id> asset,
                              const Value& before, const Value& after) {
    Transaction transaction{std::move(label)};
    transaction.record(std::make_shared<Document>(asset.value_or(root_id), file), root_id,
                       {.before = {.fields = before}, .after = {.fields = after}});
    return transaction;
}

Result<> write_changes(std::span<const Transaction::DocumentChanges* const> files, Direction direction,
                       AssetLibrary& assets) {
    std::vector<Rewrite> rewrites;
    for (std::size_t i = 0; i < files.size(); ++i) {
        const Transaction::DocumentChanges& changes =
            *files[direction == Direction::forward ? i : files.size() - 1 - i];
        if (Result<> laid = rewrite_for(changes, assets, rewrites).and_then([&](Rewrite* rewrite) {
                return rebase_onto_file(*rewrite, changes, direction);
            });
            !laid) {
            return laid;
        }
    }
    for (std::size_t done = 0; done < rewrites.size(); ++done) {
        if (Result<> written = write_file(rewrites[done].file, rewrites[done].new_text); !written) {
            for (const Rewrite& earlier : std::views::take(rewrites, static_cast<std::ptrdiff_t>(done))) {
                if (!write_file(earlier.file, earlier.old_text)) {
                    written.error().message +=
                        concat("; ", display_path(earlier.file), " was changed, and cannot be rolled back");
                }
            }
            return written;
        }
        assets.refresh(rewrites[done].file);
    }
    return {};
}

}  // namespace tenon
