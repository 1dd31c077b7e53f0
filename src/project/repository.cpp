#include "project/repository.hpp"

#include "base/file.hpp"
#include "base/os/machine.hpp"
#include "base/os/names.hpp"
#include "base/os/process.hpp"

#include <tenon/text.hpp>

#include <set>

namespace tenon {
namespace {

namespace fs = std::filesystem;

/// Git sets these variables when it runs a hook. They apply only to the hook's own folder and repository, and
/// would mislead git anywhere else.
std::map<std::string, std::optional<std::string>> without_git_locations() {
    return {{"GIT_DIR", {}},
            {"GIT_WORK_TREE", {}},
            {"GIT_INDEX_FILE", {}},
            {"GIT_COMMON_DIR", {}},
            {"GIT_PREFIX", {}}};
}

/// Splits git output in which each field ends with a null character.
std::vector<std::string> fields_of(const std::string& output) {
    return std::views::split(output, '\0') | std::ranges::to<std::vector<std::string>>();
}

}  // namespace

Result<Repository> Repository::around(const fs::path& path) {
    const std::optional<fs::path> git = os::find_program("git");
    if (!git) {
        return fail("git is not installed");
    }
    fs::path folder = full_path(path);
    for (std::error_code ignored; !fs::is_directory(folder, ignored) && folder.has_relative_path();) {
        folder = folder.parent_path();
    }
    const Result<std::string> root = Repository{*git, folder}.line({"rev-parse", "--show-toplevel"});
    if (!root) {
        return fail(root.error().message.contains("not a git repository")
                        ? "this is not in a git repository; `git init` makes one"
                        : root.error().message,
                    folder);
    }
    return Repository{*git, *root};
}

Result<std::string> Repository::run(std::vector<std::string> arguments) const {
    // File names must not be read as patterns, and reading must not lock the index against the user's own git
    // commands.
    arguments.insert(arguments.begin(), {"--literal-pathspecs", "--no-optional-locks"});
    return os::Process::start({.program = git_,
                               .arguments = std::move(arguments),
                               .folder = root_,
                               .environment = without_git_locations()})
        .and_then([](os::Process git) -> Result<std::string> {
            if (git.wait() != 0) {
                return fail(concat("git failed: ", git.errors().substr(0, git.errors().find('\n'))));
            }
            return git.output();
        });
}

Result<std::string> Repository::line(std::vector<std::string> arguments) const {
    return run(std::move(arguments)).transform([](std::string output) {
        output.resize(output.size() - (output.ends_with('\n') ? 1 : 0));
        return output;
    });
}

std::optional<std::string> Repository::commit(std::string_view revision) const {
    const Result<std::string> hash =
        line({"rev-parse", "--verify", "--quiet", "--end-of-options", concat(revision, "^{commit}")});
    return hash ? std::optional{*hash} : std::nullopt;
}

std::optional<std::string> Repository::content(std::string_view revision, const fs::path& file) const {
    Result<std::string> text =
        run({"cat-file", "blob", concat(revision, ':', full_path(file).lexically_relative(root_).native())});
    return text ? std::optional{*std::move(text)} : std::nullopt;
}

std::vector<FileVersion> Repository::versions_of(const fs::path& file) const {
    // Each commit gives its hash, a status such as M or R100, the old path if it is a rename or a copy, and
    // the path.
    const std::vector<std::string> fields = fields_of(
        run({"log", "--follow", "--name-status", "--format=%H", "-z", "--", full_path(file)}).value_or(""));
    std::vector<FileVersion> versions;
    for (std::size_t at = 0; at + 2 < fields.size();) {
        const char status = fields[at + 1][fields[at + 1].starts_with('\n') ? 1 : 0];
        const std::size_t path = at + (status == 'R' || status == 'C' ? 3 : 2);
        versions.push_back({.commit = fields[at], .file = root_ / fields[std::min(path, fields.size() - 1)]});
        at = status == 'A' || status == 'C' ? fields.size() : path + 1;
    }
    return versions;
}

bool Repository::is_ancestor(const std::string& commit, const std::string& of) const {
    return run({"merge-base", "--is-ancestor", commit, of}).has_value();
}

std::optional<std::string> Repository::last_commit_with_blob(const std::string& blob) const {
    const std::string changed = line({"log", "--max-count=1", "--format=%H", "--diff-merges=first-parent",
                                      "--no-patch", "--no-renames", "--find-object=" + blob,
                                      "--ignore-missing", "--all", "--reflog", "FETCH_HEAD", "--"})
                                    .value_or("");
    if (changed.empty()) {
        return std::nullopt;
    }
    // That commit either added the content or removed it.
    return files_with_blob(changed, blob).empty() ? commit(changed + '^') : changed;
}

std::vector<fs::path> Repository::files_with_blob(const std::string& commit, const std::string& blob) const {
    std::vector<fs::path> files;
    // Each entry is "MODE blob HASH", a tab, and the path.
    for (const std::string& entry : fields_of(run({"ls-tree", "-r", "-z", commit}).value_or(""))) {
        if (const std::size_t tab = entry.find('\t');
            std::string_view{entry}.substr(0, tab).ends_with(' ' + blob)) {
            files.push_back(root_ / entry.substr(tab + 1));
        }
    }
    return files;
}

std::vector<fs::path> Repository::files_with_text(const std::string& commit, const std::string& text) const {
    std::vector<fs::path> files;
    // Each entry is the commit, a colon, and the path.
    for (const std::string& entry :
         fields_of(run({"grep", "-l", "-z", "-I", "-F", "-e", text, commit, "--"}).value_or(""))) {
        if (!entry.empty()) {
            files.push_back(root_ / entry.substr(commit.size() + 1));
        }
    }
    return files;
}

std::vector<Repository> Repository::submodules(const fs::path& scope) const {
    std::vector<Repository> found;
    if (!stamp_of(root_ / ".gitmodules")) {
        return found;
    }
    // Each entry is "submodule.NAME.path", a line break, and the path.
    const std::string paths =
        run({"config", "--file", ".gitmodules", "-z", "--get-regexp", R"(^submodule\..*\.path$)"})
            .value_or("");
    for (const std::string& entry : fields_of(paths)) {
        const fs::path folder = (root_ / entry.substr(entry.find('\n') + 1)).lexically_normal();
        if (!entry.empty() && folder != root_ && lies_within(folder, full_path(scope)) &&
            stamp_of(folder / ".git")) {
            found.push_back({git_, folder});
        }
    }
    return found;
}

std::optional<std::string> Repository::submodule_commit(const std::string& commit,
                                                        const Repository& submodule) const {
    const Result<std::string> hash =
        line({"rev-parse", "--verify", "--quiet",
              concat(commit, ':', submodule.root_.lexically_relative(root_).native())});
    return hash ? std::optional{*hash} : std::nullopt;
}

std::string Repository::empty_tree() const {
    return line({"hash-object", "-t", "tree", os::null_device}).value_or("");
}

Result<std::vector<fs::path>> Repository::list(std::vector<std::string> arguments,
                                               const fs::path& scope) const {
    arguments.insert(arguments.end(), {"-z", "--", full_path(scope)});
    return run(std::move(arguments)).transform([this](const std::string& names) {
        std::set<fs::path> files;
        for (const auto name : std::views::split(names, '\0')) {
            if (!name.empty()) {
                files.insert(root_ / std::string_view{name});
            }
        }
        return std::vector<fs::path>{files.begin(), files.end()};
    });
}

Result<std::vector<fs::path>> Repository::changed_files(const std::string& from, const std::string& to,
                                                        const fs::path& scope) const {
    if (!to.empty()) {
        return list({"diff", "--name-only", "--no-renames", from, to}, scope);
    }
    return list({"diff", "--name-only", "--no-renames", from}, scope)
        .and_then([&](std::vector<fs::path> files) {
            return list({"ls-files", "--others", "--exclude-standard"}, scope)
                .transform([&](const auto& untracked) {
                    files.append_range(untracked);
                    std::ranges::sort(files);
                    return files;
                });
        });
}

Result<std::vector<fs::path>> Repository::unmerged_files(const fs::path& scope) const {
    return list({"diff", "--name-only", "--diff-filter=U"}, scope);
}

}  // namespace tenon
