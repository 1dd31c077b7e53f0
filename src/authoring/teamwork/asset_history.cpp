#include "authoring/teamwork/asset_history.hpp"

#include "assets/asset_library.hpp"
#include "base/id.hpp"
#include "document/json/json.hpp"
#include "project/project.hpp"

#include <algorithm>
#include <set>

namespace tenon {
namespace {

namespace fs = std::filesystem;

/// Identifies the asset that one version of a file belongs to.
struct AssetOrigin {
    std::string commit;           ///< A commit that contains this version.
    std::vector<fs::path> files;  ///< Several if the file was moved and has copies.
    std::set<Id> ids;             ///< The ids in the .meta files of `files`.

    [[nodiscard]] bool shares_id_with(const AssetOrigin& other) const {
        return std::ranges::any_of(ids, [&](Id id) { return other.ids.contains(id); });
    }
};

std::optional<Id> committed_meta_id(const Repository& repository, const std::string& commit,
                                    const fs::path& meta) {
    const Result<ParsedJson> json = parse_json(repository.content(commit, meta).value_or(""));
    return json ? parse_id(json->value["id"].text()) : std::nullopt;
}

/// Returns the asset's path in that commit, or nothing if the commit does not contain the asset.
std::optional<fs::path> committed_path_of(const Repository& repository, const std::string& commit, Id id) {
    for (fs::path meta : repository.files_with_text(commit, spell_id(id))) {
        if (meta.extension() == ".meta" && committed_meta_id(repository, commit, meta) == id) {
            return meta.replace_extension();
        }
    }
    return std::nullopt;
}

/// For our version, HEAD is tried first. The other versions must be searched for, because git does not tell a
/// merge driver which commits it is merging.
AssetOrigin find_origin(const Repository& repository, const fs::path& file, const std::string& blob,
                        bool is_ours) {
    AssetOrigin origin{.commit = "HEAD"};
    if (is_ours) {
        origin.files = repository.files_with_blob(origin.commit, blob);
    }
    if (origin.files.empty() && !blob.empty()) {
        origin.commit = repository.last_commit_with_blob(blob).value_or("HEAD");
        origin.files = repository.files_with_blob(origin.commit, blob);
    }
    if (std::ranges::contains(origin.files, file)) {
        origin.files = {file};
    }
    for (const fs::path& each : origin.files) {
        if (const std::optional<Id> id = committed_meta_id(repository, origin.commit, meta_file_of(each))) {
            origin.ids.insert(*id);
        }
    }
    return origin;
}

/// A file without a .meta file is treated as having the id that `tenon mv` would give it.
std::set<Id> actual_or_implied_ids(const Repository& repository, const AssetOrigin& origin) {
    std::set<Id> ids = origin.ids;
    const auto is_taken = [&](Id id) { return committed_path_of(repository, origin.commit, id).has_value(); };
    for (const fs::path& file : origin.ids.empty() ? origin.files : std::vector<fs::path>{}) {
        const fs::path root = find_project_root(file).value_or(repository.root());
        ids.insert(first_free_id(file.lexically_relative(root).generic_string(), is_taken));
    }
    return ids;
}

/// If that side's version of the file is none of the assets in `ids`, returns the path at which its commit
/// has one of them.
std::optional<fs::path> found_elsewhere(const Repository& repository, const std::set<Id>& ids,
                                        const AssetOrigin& side) {
    if (side.files.empty() || side.shares_id_with({.ids = ids})) {
        return std::nullopt;
    }
    for (const Id id : ids) {
        if (std::optional<fs::path> path = committed_path_of(repository, side.commit, id)) {
            return path;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Replacement> find_replacement(const Repository& repository, const fs::path& file,
                                            const Three<std::string>& blobs) {
    Three<AssetOrigin> origins{.ours = find_origin(repository, file, blobs.ours, true),
                               .theirs = find_origin(repository, file, blobs.theirs, false)};
    if (origins.ours.shares_id_with(origins.theirs)) {
        return std::nullopt;
    }
    origins.base = find_origin(repository, file, blobs.base, false);
    const std::set<Id> original = actual_or_implied_ids(repository, origins.base);
    const Three<std::optional<fs::path>> moved_to{.ours = found_elsewhere(repository, original, origins.ours),
                                                  .theirs =
                                                      found_elsewhere(repository, original, origins.theirs)};
    if (moved_to.ours.has_value() != moved_to.theirs.has_value()) {
        const Side mover = moved_to.ours ? Side::ours : Side::theirs;
        return Replacement{.staying = mover, .moved_to = moved_to[mover]};
    }
    if (origins.ours.ids.empty() || origins.theirs.ids.empty()) {
        return std::nullopt;
    }
    // The merged .meta file gets the id that differs from the base's, so the file must come from the same
    // side.
    return Replacement{.staying = origins.ours.shares_id_with(origins.base) ? Side::theirs : Side::ours};
}

}  // namespace tenon
