#include "authoring/teamwork/git_setup.hpp"

#include "base/file.hpp"
#include "cli/commands.hpp"
#include "project/project.hpp"

#include <iostream>

namespace tenon::cli {
namespace {

class GitSetup final : public Command {
public:
    GitSetup() : Command("git-setup", "Set up git to merge and diff scenes by entity and field") {}

    void declare(Arguments& arguments) override {
        arguments.optional("PATH", path_, "A project, or a folder of a clone (default: this folder)");
    }

    ExitCode run(Log& log) override {
        const Result<Repository> repository = Repository::around(path_);
        if (!log.succeeded(repository)) {
            return ExitCode::errors;
        }
        const Result<Project> project = Project::find(path_);
        const bool in_clone = project && lies_within(project->root(), repository->root());
        const auto written = set_up_git(*repository, in_clone ? project->root() : repository->root());
        if (!log.succeeded(written)) {
            return ExitCode::errors;
        }
        std::cout << "Git now merges and compares this clone's scenes by entity and field.\n";
        for (const std::filesystem::path& file : *written) {
            std::cout << "Added to " << display_path(file) << "; commit it.\n";
        }
        return ExitCode::fine;
    }

private:
    std::string path_ = ".";
};

}  // namespace

std::unique_ptr<Command> git_setup_command() {
    return std::make_unique<GitSetup>();
}

}  // namespace tenon::cli
