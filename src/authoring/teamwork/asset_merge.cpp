#include "authoring/teamwork/asset_merge.hpp"

#include "assets/asset_index.hpp"
#include "base/id.hpp"
#include "base/text.hpp"
#include "document/json.hpp"

#include <algorithm>
#include <set>

namespace tenon {
namespace {

namespace fs = std::filesystem;

/// Which asset a version of a file belongs to.
struct AssetOrigin {
    std::string commit;  ///< One that holds that version.
    std::set<Id> ids;    ///< Several if it was moved and there are copies of it. None if it is unknown.

    [[nodiscard]] bool shares_id_with(const AssetOrigin& other) const {
        return std::ranges::any_of(ids, [&](Id id) { return other.ids.contains(id); });
    }
};

std::optional<Id> committed_meta_id(const Repository& repository, const std::string& commit,
                                    const fs::path& meta) {
    return parse_id(
        parse_json(repository.content(commit, meta).value_or("")).value_or(ParsedJson{}).value["id"].text());
}

/// The last commit is tried first for ours. For theirs, git does not say which commit it is merging.
AssetOrigin find_origin(const Repository& repository, const fs::path& file, const fs::path& version,
                        bool is_ours) {
    const std::string blob =
        repository.line({"hash-object", "--no-filters", "--", full_path(version)}).value_or("");
    AssetOrigin origin{.commit = "HEAD"};
    std::vector<fs::path> files =
        is_ours ? repository.files_with_blob(origin.commit, blob) : std::vector<fs::path>{};
    if (files.empty()) {
        origin.commit = repository.last_commit_with_blob(blob).value_or("HEAD");
        files = repository.files_with_blob(origin.commit, blob);
    }
    for (const fs::path& each : std::ranges::contains(files, file) ? std::vector{file} : files) {
        if (const std::optional<Id> id = committed_meta_id(repository, origin.commit, meta_file_of(each))) {
            origin.ids.insert(*id);
        }
    }
    return origin;
}

/// What that commit calls the asset. Empty if it does not have it.
std::optional<fs::path> committed_path_of(const Repository& repository, const std::string& commit, Id id) {
    for (fs::path meta : repository.files_with_text(commit, spell_id(id))) {
        if (meta.extension() == ".meta" && committed_meta_id(repository, commit, meta) == id) {
            return meta.replace_extension().lexically_relative(repository.root());
        }
    }
    return std::nullopt;
}

std::string describe_different_assets(const Repository& repository, const fs::path& file,
                                      const Three<AssetOrigin>& origins, Side staying) {
    const Side leaving = other(staying);
    const Three<Id> ids{{}, *origins.ours.ids.begin(), *origins.theirs.ids.begin()};
    const std::optional<fs::path> moved_to =
        committed_path_of(repository, origins[staying].commit, ids[leaving]);
    const std::string stage =
        concat(leaving == Side::ours ? ":2:" : ":3:", file.lexically_relative(repository.root()).native());
    return concat("ours and theirs are different assets (the id is ", spell_id(ids.ours), " in ours and ",
                  spell_id(ids.theirs), " in theirs), so nothing was merged. The file holds ",
                  name_of(staying), ", and `git show ", shell_word(stage), "` prints ", name_of(leaving),
                  moved_to ? concat(", whose edits belong in ", quote(moved_to->native())) : "");
}

}  // namespace

Result<> merge_asset(const Repository& repository, const fs::path& file, const Three<fs::path>& versions) {
    Three<AssetOrigin> origins{.ours = find_origin(repository, file, versions.ours, true)};
    if (!origins.ours.ids.empty()) {
        origins.theirs = find_origin(repository, file, versions.theirs, false);
    }
    if (origins.theirs.ids.empty() || origins.ours.shares_id_with(origins.theirs)) {
        const Result<std::string> merged =
            repository.run({"merge-file", "-L", "ours", "-L", "base", "-L", "theirs", "--",
                            full_path(versions.ours), full_path(versions.base), full_path(versions.theirs)});
        return merged ? Result<>{}
                      : fail("both sides changed the file, and git cannot combine the changes", file);
    }
    // The merged .meta has the id that differs from the base's, and the file must match it.
    origins.base = find_origin(repository, file, versions.base, false);
    const Side staying = origins.ours.shares_id_with(origins.base) ? Side::theirs : Side::ours;
    return read_file(versions[staying])
        .and_then([&](const std::string& content) { return write_file(versions.ours, content); })
        .and_then([&]() -> Result<> {
            return fail(describe_different_assets(repository, file, origins, staying), file);
        });
}

}  // namespace tenon
