#include "project/build.hpp"

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "project/loading.hpp"

#include <iostream>

namespace tenon::cli {
namespace {

class BuildCommand final : public Command {
public:
    BuildCommand() : Command("build", "Compile a project's plugins") {}

    void declare(Arguments& arguments) override {
        arguments.optional("PATH", path_,
                           "A project, or anything in it (default: the project around this folder)");
    }

    ExitCode run(Log& log) override {
        const Result<Project> project = Project::find(path_);
        if (!log.succeeded(project)) {
            return ExitCode::errors;
        }
        // Shipped packages are built already, but one that is listed wrongly should be reported here.
        std::ignore = load_packages(*project, log);

        Build build{*project};
        build.wait();
        for (const Diagnostic& diagnostic : build.diagnostics()) {
            log.report(diagnostic);
        }
        if (log.errors() > 0) {
            return ExitCode::errors;
        }
        if (build.library().empty()) {
            std::cout << "Nothing to build: there is no .cpp file in "
                      << display_path(project->plugins_folder()) << ".\n";
        } else if (build.progress().total == 0) {
            std::cout << quote(project->name()) << " is up to date.\n";
        } else {
            std::cout << "Built " << quote(project->name()) << ".\n";
        }
        return ExitCode::fine;
    }

private:
    std::string path_;
};

}  // namespace

std::unique_ptr<Command> build_command() {
    return std::make_unique<BuildCommand>();
}

}  // namespace tenon::cli
