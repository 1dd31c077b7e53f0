#include "authoring/teamwork/keep_both.hpp"

#include "authoring/files/asset_files.hpp"
#include "authoring/files/new_assets.hpp"
#include "authoring/teamwork/file_merge.hpp"
#include "base/file_batch.hpp"
#include "document/merge/identity.hpp"

#include <algorithm>

namespace tenon {
namespace {

namespace fs = std::filesystem;

/// The file or .meta, other than `except`, that holds that id.
std::optional<fs::path> other_holder_of(Id id, const fs::path& except, const fs::path& root) {
    const AssetIndex index{root};
    for (const AssetEntry* entry : index.with_id(id)) {
        if (fs::path holder = id_holder_of(index.root() / entry->path); holder != full_path(except)) {
            return holder;
        }
    }
    return std::nullopt;
}

/// The leaving asset as it is to be written, with its file.
Result<Document> rehomed(const SeparatedAssets& assets, const fs::path& file, const fs::path& root) {
    if (const auto home = other_holder_of(assets.leaving.id().value_or(root_id), file, root)) {
        return read_as_document(*home).transform([&](const Document& present) {
            Document merged = merge_documents(assets.leaving_base, present, assets.leaving).content;
            merged.set_file(*home);
            return merged;
        });
    }
    if (!carries_own_id(category_of(file))) {
        return fail("no file in the project has the other side's id, so there is nowhere to put its "
                    "settings; take ours or theirs instead",
                    file);
    }
    Document alone = assets.leaving;
    alone.set_file(unused_path(full_path(file), false));
    return alone;
}

}  // namespace

Result<fs::path> keep_both_assets(const fs::path& file, const fs::path& root) {
    const Result<Document> document = read_as_document(file);
    if (!document) {
        return std::unexpected{document.error()};
    }
    const std::vector<Conflict> conflicts = conflicts_in(document->header(), std::nullopt);
    const auto conflict = std::ranges::find(conflicts, identity_conflict, &Conflict::type);
    if (conflict == conflicts.end()) {
        return fail("the file has no conflict between two different assets", file);
    }
    return separate_assets(*document, *conflict).and_then([&](const SeparatedAssets& assets) {
        return rehomed(assets, file, root).and_then([&](const Document& leaving) {
            FileBatch batch;
            batch.write(leaving.file(), leaving.text());
            batch.write(file, assets.staying.text());
            return batch.commit().transform([&] { return leaving.file(); });
        });
    });
}

}  // namespace tenon
