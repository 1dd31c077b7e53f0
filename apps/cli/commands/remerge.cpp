#include "authoring/files/rewrite.hpp"
#include "authoring/teamwork/file_merge.hpp"
#include "cli/commands.hpp"
#include "cli/conflict_report.hpp"

namespace tenon::cli {
namespace {

class Remerge final : public Command {
public:
    Remerge() : Command("remerge", "Merge by field the files that git has left with conflict markers") {}

    void declare(Arguments& arguments) override {
        arguments.optional("PATH", path_,
                           "A file, or a folder to search recursively (default: the whole clone)");
    }

    ExitCode run(Log& log) override {
        const Result<Repository> repository = Repository::around(path_.empty() ? "." : path_);
        if (!log.succeeded(repository)) {
            return ExitCode::errors;
        }
        // A file that the user names does not need conflict markers, because a failed merge driver leaves
        // none.
        const auto files =
            is_tenon_file(path_)
                ? repository->unmerged_files(path_)
                : files_with_markers(*repository, path_.empty() ? repository->root().native() : path_);
        if (!log.succeeded(files)) {
            return ExitCode::errors;
        }
        if (files->empty()) {
            log.report({.message = "git has no unfinished merge here that left conflict markers; name an "
                                   "unmerged file to merge it regardless",
                        .file = path_});
        }
        for (const std::filesystem::path& file : *files) {
            if (const Result<std::vector<Conflict>> left = remerge(*repository, file, log);
                log.succeeded(left)) {
                std::cout << "Merged " << display_path(file)
                          << (left->empty() ? "; `git add` it to go on." : ".") << '\n'
                          << std::flush;
                report_conflicts(file, *left, log);
            }
        }
        return ExitCode::fine;
    }

private:
    std::string path_;
};

}  // namespace

std::unique_ptr<Command> remerge_command() {
    return std::make_unique<Remerge>();
}

}  // namespace tenon::cli
