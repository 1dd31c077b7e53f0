// Access to the git repository that contains a file, by running the `git` program.
#pragma once

#include <tenon/diagnostic.hpp>

#include <vector>

namespace tenon {

/// A file's path in one commit.
struct FileVersion {
    std::string commit;
    std::filesystem::path file;
};

class Repository {
public:
    /// Finds the repository that contains the path, which does not have to exist. Fails outside a repository,
    /// or if git is not installed.
    [[nodiscard]] static Result<Repository> around(const std::filesystem::path& path);

    [[nodiscard]] const std::filesystem::path& root() const { return root_; }

    /// Runs git in the repository's root. Returns its output, or its error message.
    [[nodiscard]] Result<std::string> run(std::vector<std::string> arguments) const;

    /// Like run(), but removes the final line break.
    [[nodiscard]] Result<std::string> line(std::vector<std::string> arguments) const;

    /// Returns the hash of the commit that a name such as "HEAD~2" refers to, if there is one.
    [[nodiscard]] std::optional<std::string> commit(std::string_view revision) const;

    /// Returns a file's content in a commit, or in an index stage such as ":2". Returns nothing if the file
    /// is not there.
    [[nodiscard]] std::optional<std::string> content(std::string_view revision,
                                                     const std::filesystem::path& file) const;

    /// Returns the commits that changed the file, newest first. It follows renames, and stops at a copy.
    [[nodiscard]] std::vector<FileVersion> versions_of(const std::filesystem::path& file) const;

    [[nodiscard]] bool is_ancestor(const std::string& commit, const std::string& of) const;

    /// Returns the newest commit, on any branch, that has a file with that content hash.
    [[nodiscard]] std::optional<std::string> last_commit_with_blob(const std::string& blob) const;

    /// Returns the files in a commit that have that content hash.
    [[nodiscard]] std::vector<std::filesystem::path> files_with_blob(const std::string& commit,
                                                                     const std::string& blob) const;

    /// Returns the text files in a commit that contain `text`.
    [[nodiscard]] std::vector<std::filesystem::path> files_with_text(const std::string& commit,
                                                                     const std::string& text) const;

    /// Returns the submodules that are checked out at or below `scope`. Nested submodules are not included.
    [[nodiscard]] std::vector<Repository> submodules(const std::filesystem::path& scope) const;

    /// Returns the submodule commit that a commit of this repository points to, or nothing if it has no such
    /// submodule.
    [[nodiscard]] std::optional<std::string> submodule_commit(const std::string& commit,
                                                              const Repository& submodule) const;

    /// Returns the hash of the empty tree, which can be used in place of a commit that has no files.
    [[nodiscard]] std::string empty_tree() const;

    // The functions below return full paths, at or below `scope`.

    /// Returns the files that differ between two commits. If `to` is empty, `from` is compared with the
    /// working tree, including untracked files.
    [[nodiscard]] Result<std::vector<std::filesystem::path>>
    changed_files(const std::string& from, const std::string& to, const std::filesystem::path& scope) const;

    /// Returns the files at which a merge, rebase or cherry-pick has stopped.
    [[nodiscard]] Result<std::vector<std::filesystem::path>>
    unmerged_files(const std::filesystem::path& scope) const;

private:
    Repository(std::filesystem::path git, std::filesystem::path root)
        : git_(std::move(git)), root_(std::move(root)) {}

    [[nodiscard]] Result<std::vector<std::filesystem::path>> list(std::vector<std::string> arguments,
                                                                  const std::filesystem::path& scope) const;

    std::filesystem::path git_;
    std::filesystem::path root_;
};

}  // namespace tenon
