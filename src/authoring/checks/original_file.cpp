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

/// Null unless exactly one passes the test.
template <class Test>
const AssetEntry* only_one(Candidates candidates, Test passes) {
    const std::vector<const AssetEntry*> passing{std::from_range, std::views::filter(candidates, passes)};
    return passing.size() == 1 ? passing.front() : nullptr;
}

bool has_id_in_head(const Repository& repository, const fs::path& file, Id id) {
    const Result<ParsedJson> json = parse_tenon_file(repository.content("HEAD", file).value_or(""), file);
    return json && parse_id(json->value["id"].text()) == id;
}

/// The commit that gave the file this id, by adding it or by writing over another asset. Renames are
/// followed.
std::optional<std::string> birth_commit(const Repository& repository, const fs::path& file, Id id) {
    std::optional<std::string> birth;
    for (const FileVersion& version : repository.versions_of(file)) {
        const Result<ParsedJson> json =
            parse_tenon_file(repository.content(version.commit, version.file).value_or(""), file);
        if (json && parse_id(json->value["id"].text()) != id) {
            break;
        }
        birth = version.commit;
    }
    return birth;
}

const AssetEntry* original_by_history(const AssetIndex& index, Candidates candidates) {
    const Result<Repository> repository = Repository::around(index.root());
    if (!repository) {
        return nullptr;
    }
    const Id id = *candidates.front()->id;
    std::map<const AssetEntry*, std::optional<std::string>> births;
    for (const AssetEntry* each : candidates) {
        const fs::path holder = id_holder_of(index.root() / each->path);
        births[each] =
            has_id_in_head(*repository, holder, id) ? birth_commit(*repository, holder, id) : std::nullopt;
    }
    // A file that git does not know may be a committed one that was moved since.
    const auto was_moved = [&](const fs::path& file) {
        return (is_tenon_file(file) || has_data_extension(file)) && !stamp_of(file) &&
               has_id_in_head(*repository, file, id);
    };
    if (std::ranges::any_of(repository->changed_files("HEAD", "", index.root()).value_or({}), was_moved)) {
        return nullptr;
    }
    return only_one(candidates, [&](const AssetEntry* each) {
        const std::optional<std::string>& birth = births[each];
        return birth && std::ranges::all_of(candidates, [&](const AssetEntry* rival) {
                   return rival == each || !births[rival] ||
                          (births[rival] != birth && repository->is_ancestor(*birth, *births[rival]));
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
