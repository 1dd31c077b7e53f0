// The git clone that a file lies in, through the `git` program.
#pragma once

#include <tenon/diagnostic.hpp>

#include <vector>

namespace tenon {

/// A file as a commit has it.
struct FileVersion {
    std::string commit;
    std::filesystem::path file;
};

class Repository {
public:
    /// The path need not exist. Fails outside a clone, and where git is not installed.
    [[nodiscard]] static Result<Repository> around(const std::filesystem::path& path);

    [[nodiscard]] const std::filesystem::path& root() const { return root_; }

    /// Runs git at the root. Gives what it printed, or its complaint.
    [[nodiscard]] Result<std::string> run(std::vector<std::string> arguments) const;

    /// As run(), for output of one line.
    [[nodiscard]] Result<std::string> line(std::vector<std::string> arguments) const;

    /// The commit that a name such as "HEAD~2" stands for, if any.
    [[nodiscard]] std::optional<std::string> commit(std::string_view revision) const;

    /// The file in a commit, or in a stage of the index such as ":2". Empty if it is not there.
    [[nodiscard]] std::optional<std::string> content(std::string_view revision,
                                                     const std::filesystem::path& file) const;

    /// The commits that changed the file, the newest first. It follows renames, and stops at a copy.
    [[nodiscard]] std::vector<FileVersion> versions_of(const std::filesystem::path& file) const;

    [[nodiscard]] bool is_ancestor(const std::string& commit, const std::string& of) const;

    /// The newest commit, on any branch, that has a file with the content of that hash.
    [[nodiscard]] std::optional<std::string> last_commit_with_blob(const std::string& blob) const;

    /// The files of a commit that have the content of that hash.
    [[nodiscard]] std::vector<std::filesystem::path> files_with_blob(const std::string& commit,
                                                                     const std::string& blob) const;

    /// The text files of a commit that contain `text`.
    [[nodiscard]] std::vector<std::filesystem::path> files_with_text(const std::string& commit,
                                                                     const std::string& text) const;

    /// The submodules that are checked out at or below `scope`, without those within them.
    [[nodiscard]] std::vector<Repository> submodules(const std::filesystem::path& scope) const;

    /// The commit of a submodule that a commit of this repository records. Empty if it has no such submodule.
    [[nodiscard]] std::optional<std::string> submodule_commit(const std::string& commit,
                                                              const Repository& submodule) const;

    /// Stands for no files, wherever a commit is wanted.
    [[nodiscard]] std::string empty_tree() const;

    // These give full paths, at or below `scope`.

    /// Those that differ between two commits. With no `to`, between `from` and the files, new ones included.
    [[nodiscard]] Result<std::vector<std::filesystem::path>>
    changed_files(const std::string& from, const std::string& to, const std::filesystem::path& scope) const;

    /// Those that a merge, rebase or cherry-pick stopped at.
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
