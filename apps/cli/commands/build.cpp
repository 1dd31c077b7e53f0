#include "project/code/build.hpp"

#include "cli/commands.hpp"
#include "project/code/loading.hpp"

#include <tenon/text.hpp>

#include <iostream>

namespace tenon::cli {
namespace {

class BuildCommand final : public Command {
public:
    BuildCommand() : Command("build", "Compile a project's plugins and packages") {}

    void declare(Arguments& arguments) override {
        arguments.optional("PATH", path_,
                           "A project, or anything in it (default: the project around this folder)");
        arguments.flag("--editor", editor_alone_, "Build only the library that the editor loads");
        arguments.flag("--game", game_alone_, "Build only the game library, which has no editor code");
        arguments.flag("--debug-build", debug_, "Build without optimising, for a debugger");
    }

    ExitCode run(Log& log) override {
        const Result<Project> project = Project::find(path_);
        if (!log.succeeded(project)) {
            return ExitCode::errors;
        }
        // Packages that ship with Tenon are already built, but a wrong entry for one should be reported here.
        std::ignore = load_packages(PackageGraph::of(*project), log);

        bool has_sources = false;
        bool compiled = false;
        std::vector<Diagnostic> reported;
        for (const bool for_editor : {true, false}) {
            if (editor_alone_ != game_alone_ && for_editor != editor_alone_) {
                continue;
            }
            Build build{*project, {.for_editor = for_editor, .debug = debug_}};
            build.wait();
            for (const Diagnostic& diagnostic : build.diagnostics()) {
                if (!std::ranges::contains(reported, diagnostic)) {
                    log.report(diagnostic);
                }
            }
            if (log.errors() > 0) {
                return ExitCode::errors;
            }
            reported = build.diagnostics();
            has_sources |= !build.library().empty();
            compiled |= build.progress().total > 0;
        }
        // Loading the code updates the definitions for code editors. `check` reports the problems of types.
        Log ignored;
        std::ignore = load_project_code(*project, ignored,
                                        {.for_editor = editor_alone_ && !game_alone_, .debug = debug_});
        if (!has_sources) {
            std::cout << "Nothing to build: there is no .cpp file in "
                      << display_path(project->plugins_folder()) << ".\n";
        } else if (!compiled) {
            std::cout << quote(project->name()) << " is up to date.\n";
        } else {
            std::cout << "Built " << quote(project->name()) << ".\n";
        }
        return ExitCode::fine;
    }

private:
    std::string path_;
    bool editor_alone_ = false;
    bool game_alone_ = false;
    bool debug_ = false;
};

}  // namespace

std::unique_ptr<Command> build_command() {
    return std::make_unique<BuildCommand>();
}

}  // namespace tenon::cli
