#include "cli/commands.hpp"
#include "project/templates/creation.hpp"

#include <tenon/text.hpp>

#include <iostream>

namespace tenon::cli {
namespace {

class New final : public Command {
public:
    New() : Command("new", "Create a project with a playable scene, from a template") {}

    void declare(Arguments& arguments) override {
        arguments.required("DIR", folder_, "A new or an empty folder");
        std::string help = "What to start from (default: the first)";
        for (const ProjectTemplate& each : project_templates().value_or(std::vector<ProjectTemplate>{})) {
            help += concat('\n', each.name, ": ", each.description);
        }
        arguments.optional("-t,--template", template_, help);
    }

    ExitCode run(Log& log) override {
        IdSource ids;
        const Result<Project> project = create_project(folder_, ids, template_);
        if (!log.succeeded(project)) {
            return ExitCode::errors;
        }
        const std::string path = shell_word(display_path(project->root()));
        std::cout << "Created the project " << quote(project->name()) << ".\n"
                  << "  Open it:  tenon edit " << path << "\n"
                  << "  Play it:  tenon run " << path << "\n"
                  << "  Test it:  tenon test " << path << "\n";
        return ExitCode::fine;
    }

private:
    std::string folder_;
    std::string template_;
};

}  // namespace

std::unique_ptr<Command> new_command() {
    return std::make_unique<New>();
}

}  // namespace tenon::cli
