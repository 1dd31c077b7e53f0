#include "authoring/checks/original_file.hpp"

#include "authoring/files/asset_files.hpp"
#include "base/id.hpp"
#include "document/json/json.hpp"
#include "project/repository.hpp"

#include <ranges>

namespace tenon {
namespace {

namespace fs = std::filesystem;
using Candidates = std::span<const AssetEntry* const>;

/// Returns the only candidate that passes the test, or null if none or several do.
template <class Test>
const AssetEntry* only_one(Candidates candidates, Test passes) {
    const std::vector<const AssetEntry*> passing{std::from_range, std::views::filter(candidates, passes)};
    return passing.size() == 1 ? passing.front() : nullptr;
}

bool has_id_in_head(const Repository& repository, const fs::path& file, Id id) {
    const Result<ParsedJson> json = parse_tenon_file(repository.content("HEAD", file).value_or(""), file);
    return json && parse_id(json->value["id"].text()) == id;
}

/// Returns the commit that gave the file this id, by adding the file or by overwriting another asset. Follows
/// renames.
std::optional<std::string> first_commit_with_id(const Repository& repository, const fs::path& file, Id id) {
    std::optional<std::string> first_commit;
    for (const FileVersion& version : repository.versions_of(file)) {
        const Result<ParsedJson> json =
            parse_tenon_file(repository.content(version.commit, version.file).value_or(""), file);
        if (json && parse_id(json->value["id"].text()) != id) {
            break;
        }
        first_commit = version.commit;
    }
    return first_commit;
}

const AssetEntry* original_by_history(const AssetIndex& index, Candidates candidates) {
    const Result<Repository> repository = Repository::around(index.root());
    if (!repository) {
        return nullptr;
    }
    const Id id = *candidates.front()->id;
    std::map<const AssetEntry*, std::optional<std::string>> first_commits;
    for (const AssetEntry* each : candidates) {
        const fs::path holder = id_holder_of(index.root() / each->path);
        first_commits[each] = has_id_in_head(*repository, holder, id)
                                  ? first_commit_with_id(*repository, holder, id)
                                  : std::nullopt;
    }
    // An untracked file may be a committed file that has been moved since.
    const auto was_moved = [&](const fs::path& file) {
        return (is_tenon_file(file) || has_data_extension(file)) && !stamp_of(file) &&
               has_id_in_head(*repository, file, id);
    };
    if (std::ranges::any_of(repository->changed_files("HEAD", "", index.root()).value_or({}), was_moved)) {
        return nullptr;
    }
    return only_one(candidates, [&](const AssetEntry* each) {
        const std::optional<std::string>& first_commit = first_commits[each];
        return first_commit && std::ranges::all_of(candidates, [&](const AssetEntry* rival) {
                   return rival == each || !first_commits[rival] ||
                          (first_commits[rival] != first_commit &&
                           repository->is_ancestor(*first_commit, *first_commits[rival]));
               });
    });
}

}  // namespace

const AssetEntry* find_original(const AssetIndex& index, Candidates candidates, const IdEvidence& evidence) {
    if (const AssetEntry* oldest = original_by_history(index, candidates)) {
        return oldest;
    }
    const auto is_embedded = [&](const AssetEntry* each) {
        const Result<ParsedJson> json =
            evidence.embedded_copies.empty() ? fail("") : read_tenon_file(index.root() / each->path);
        return json && std::ranges::contains(evidence.embedded_copies, json->value["entities"]);
    };
    if (const AssetEntry* embedded = only_one(candidates, is_embedded)) {
        return embedded;
    }
    return only_one(candidates,
                    [&](const AssetEntry* each) { return evidence.paths_referred_to.contains(each->path); });
}

}  // namespace tenon
