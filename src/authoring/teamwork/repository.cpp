#include "authoring/teamwork/repository.hpp"

#include "base/file.hpp"
#include "base/os/machine.hpp"
#include "base/os/process.hpp"
#include "base/text.hpp"

#include <set>

namespace tenon {

namespace fs = std::filesystem;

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
    // Names of files are no patterns, and looking must not lock the index against the user's own git.
    arguments.insert(arguments.begin(), {"--literal-pathspecs", "--no-optional-locks"});
    return os::Process::start({.program = git_, .arguments = std::move(arguments), .folder = root_})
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
