#include "authoring/teamwork/branch_names.hpp"

#include "base/file.hpp"

#include <tenon/text.hpp>

#include <cstdlib>
#include <ranges>

namespace tenon {
namespace {

/// Returns a name such as "lighting" or "origin/main~2", or a short hash if no branch contains the commit.
std::string commit_name(const Repository& repository, const std::string& commit) {
    constexpr std::string_view remotes = "remotes/";
    const std::string name =
        repository
            .line({"name-rev", "--name-only", "--no-undefined", "--always", "--refs=refs/heads/*",
                   "--refs=refs/remotes/*", "--refs=refs/stash", commit})
            .value_or("");
    return name.starts_with(remotes) ? name.substr(remotes.size()) : name;
}

/// In a rebase, ours is the new base, and theirs is the branch that is being moved onto it.
std::optional<SideSources> rebased_branches(const Repository& repository) {
    const std::filesystem::path git_folder =
        repository.line({"rev-parse", "--absolute-git-dir"}).value_or("");
    for (const char* state : {"rebase-merge", "rebase-apply"}) {
        const auto first_line = [&](const char* file) {
            const std::string text = read_file(git_folder / state / file).value_or("");
            return text.substr(0, text.find('\n'));
        };
        constexpr std::string_view heads = "refs/heads/";
        if (const std::string branch = first_line("head-name"); !branch.empty()) {
            return SideSources{.ours = commit_name(repository, first_line("onto")),
                               .theirs = branch.starts_with(heads) ? branch.substr(heads.size()) : branch};
        }
    }
    return std::nullopt;
}

/// `git merge` gives its drivers the variable GITHEAD_<hash>, with the name that the user typed. After a
/// pull, the value is only the hash, so the name of a branch at that commit is used.
std::optional<std::string> branch_given_to_merge(const Repository& repository) {
    const std::string tips = repository
                                 .run({"for-each-ref", "--format=%(objectname) %(refname:short)",
                                       "refs/remotes", "refs/heads", "refs/tags"})
                                 .value_or("");
    for (const auto line : std::views::split(tips, '\n')) {
        const std::string_view tip{line};
        const std::string_view hash = tip.substr(0, tip.find(' '));
        const char* typed = std::getenv(concat("GITHEAD_", hash).c_str());
        if (typed != nullptr && !tip.ends_with("/HEAD")) {
            return std::string{typed == hash ? tip.substr(hash.size() + 1) : typed};
        }
    }
    return std::nullopt;
}

}  // namespace

SideSources branches_being_merged(const Repository& repository, const std::string& their_blob) {
    if (std::optional<SideSources> rebased = rebased_branches(repository)) {
        return *std::move(rebased);
    }
    const std::optional<std::string> theirs = branch_given_to_merge(repository).or_else([&] {
        return repository.commit("MERGE_HEAD")
            .or_else([&] { return repository.commit("CHERRY_PICK_HEAD"); })
            .or_else([&] {
                return their_blob.empty() ? std::nullopt : repository.last_commit_with_blob(their_blob);
            })
            .transform([&](const std::string& commit) { return commit_name(repository, commit); });
    });
    if (!theirs) {
        return {};
    }
    return {.ours = repository.line({"symbolic-ref", "--short", "--quiet", "HEAD"}).value_or("detached HEAD"),
            .theirs = *theirs};
}

}  // namespace tenon
