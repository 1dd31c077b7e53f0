#include "authoring/teamwork/keep_both.hpp"

#include "authoring/files/asset_files.hpp"
#include "authoring/files/new_assets.hpp"
#include "authoring/files/rewrite.hpp"
#include "authoring/teamwork/file_merge.hpp"
#include "base/file_batch.hpp"
#include "document/merge/three_way/identity.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

namespace fs = std::filesystem;

Result<SeparatedAssets> assets_in(const fs::path& file) {
    return read_as_document(file).and_then([&](const Document& document) -> Result<SeparatedAssets> {
        const std::vector<Conflict> conflicts = conflicts_in(document.header(), std::nullopt);
        const auto conflict = std::ranges::find(conflicts, identity_conflict, &Conflict::type);
        if (conflict == conflicts.end()) {
            return fail("the file has no conflict between two different assets", file);
        }
        return separate_assets(document, *conflict);
    });
}

/// Computes the new content of every file before it writes any of them.
class Separation {
public:
    explicit Separation(const fs::path& root) : index_(root) {
        for (const fs::path& file : tenon_files_in(root)) {
            if (!read_file(file).value_or("").contains(concat('"', identity_conflict, '"'))) {
                continue;
            }
            if (Result<SeparatedAssets> assets = assets_in(file)) {
                disputed_.emplace(full_path(file), *std::move(assets));
            }
        }
    }

    Result<> separate(const fs::path& file, const SeparatedAssets& assets) {
        contents_.insert_or_assign(file, assets.staying);
        const std::optional<fs::path> home = home_of(assets.leaving.id().value_or(root_id));
        if (!home && !carries_own_id(file)) {
            return fail("no file in the project has the other side's id, so there is nowhere to put its "
                        "settings; take ours or theirs instead",
                        file);
        }
        const fs::path other_file = home.value_or(unused_path(file, false));
        separated_.push_back({.file = file, .other_file = other_file});
        if (!home) {
            contents_.insert_or_assign(other_file, assets.leaving);
            return {};
        }
        return load_contents(*home).transform([&] {
            Document& present = contents_.at(*home);
            present = merge_documents(assets.leaving_base, present, assets.leaving).content;
        });
    }

    [[nodiscard]] Result<std::vector<SeparatedFile>> commit() const {
        FileBatch batch;
        for (const auto& [file, content] : contents_) {
            batch.write(file, content.text());
        }
        return batch.commit().transform([this] { return separated_; });
    }

private:
    /// Returns the asset file or .meta file that has that id, or that will have it once its two assets are
    /// separated.
    [[nodiscard]] std::optional<fs::path> home_of(Id id) const {
        for (const auto& [file, assets] : disputed_) {
            if (assets.staying.id() == id) {
                return file;
            }
        }
        for (const AssetEntry* entry : index_.with_id(id)) {
            if (fs::path holder = id_holder_of(index_.root() / entry->path);
                !disputed_.contains(holder) && !contents_.contains(holder)) {
                return holder;
            }
        }
        return std::nullopt;
    }

    /// Loads the file into `contents_`, if it is not there yet.
    Result<> load_contents(const fs::path& file) {
        if (contents_.contains(file)) {
            return {};
        }
        if (const auto found = disputed_.find(file); found != disputed_.end()) {
            return separate(file, found->second);
        }
        return read_as_document(file).transform(
            [&](Document document) { contents_.emplace(file, std::move(document)); });
    }

    AssetIndex index_;
    std::map<fs::path, SeparatedAssets> disputed_;
    std::map<fs::path, Document> contents_;
    std::vector<SeparatedFile> separated_;
};

}  // namespace

Result<std::vector<SeparatedFile>> keep_both_assets(const fs::path& file, const fs::path& root) {
    return assets_in(file).and_then([&](const SeparatedAssets& assets) {
        Separation separation{root};
        return separation.separate(full_path(file), assets).and_then([&] { return separation.commit(); });
    });
}

std::string describe(const SeparatedFile& separated) {
    return concat("the other asset of ", display_path(separated.file), ", with its edits, is in ",
                  display_path(separated.other_file));
}

}  // namespace tenon
