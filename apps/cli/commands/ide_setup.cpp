#include "cli/commands.hpp"
#include "project/code/loading.hpp"
#include "project/code/script_definitions.hpp"
#include "project/templates/scaffolding.hpp"

#include <tenon/text.hpp>

#include <iostream>

namespace tenon::cli {
namespace {

class IdeSetup final : public Command {
public:
    IdeSetup() : Command("ide-setup", "Set up a project for code completion and debugging in an IDE") {}

    void declare(Arguments& arguments) override {
        arguments.optional("PATH", path_,
                           "A project, or anything in it (default: the project around this folder)");
    }

    ExitCode run(Log& log) override {
        const Result<Project> project = Project::find(path_);
        const auto written = project.and_then(create_ide_files);
        if (!log.succeeded(written)) {
            return ExitCode::errors;
        }
        for (const std::filesystem::path& file : *written) {
            std::cout << "Added " << display_path(file) << "; commit it.\n";
        }
        // Loading writes the definitions too, but does not report a failure to write them.
        const std::shared_ptr<const Registry> registry = load_project_code(*project, log);
        if (log.errors() > 0 || !log.succeeded(update_script_definitions(*project, *registry))) {
            return ExitCode::errors;
        }
        std::cout << quote(project->name()) << " is set up for code completion.\n";
        return ExitCode::fine;
    }

private:
    std::string path_;
};

}  // namespace

std::unique_ptr<Command> ide_setup_command() {
    return std::make_unique<IdeSetup>();
}

}  // namespace tenon::cli
