#include "authoring/scripts/batch_edit.hpp"
#include "base/text/parse_number.hpp"
#include "cli/commands.hpp"
#include "project/code/loading.hpp"

#include <tenon/text.hpp>

#include <iostream>

namespace tenon::cli {
namespace {

class Script final : public Command {
public:
    Script() : Command("script", "Run a Lua file that edits scenes and prefabs") {}

    void declare(Arguments& arguments) override {
        arguments.required(
            "FILE", file_,
            "The script. It edits the project that contains it, or else the project around this folder");
        arguments.any_number("ARGUMENTS", settings_.arguments, "Passed to the script in the table `arg`");
        arguments.flag("--dry-run", settings_.dry_run, "List the files that would change, and save nothing");
        arguments.optional("--seed", seed_,
                           "A number that makes random numbers and new ids the same in each run");
    }

    ExitCode run(Log& log) override {
        if (!seed_.empty()) {
            settings_.seed = parse_number<std::uint64_t>(seed_);
            if (!settings_.seed) {
                log.error("--seed: give a whole number from 0 up, such as 120");
                return ExitCode::wrong_usage;
            }
        }
        const Result<Project> project = Project::find(find_project_root(file_).value_or(""));
        if (!log.succeeded(project)) {
            return ExitCode::errors;
        }
        settings_.script = file_;
        settings_.print = [](std::string_view line) { std::cout << line << '\n'; };
        std::shared_ptr<const Registry> registry = load_project_code(*project, log);
        if (log.errors() == 0) {
            if (const auto changed = run_batch_edit(*project, std::move(registry), settings_, log);
                log.succeeded(changed)) {
                for (const std::string& path : *changed) {
                    std::cout << (settings_.dry_run ? "Would save " : "Saved ")
                              << display_path(project->root() / path) << '\n';
                }
                return ExitCode::fine;
            }
        }
        log.info("nothing was saved");
        return ExitCode::errors;
    }

private:
    std::string file_;
    std::string seed_;
    BatchSettings settings_;
};

}  // namespace

std::unique_ptr<Command> script_command() {
    return std::make_unique<Script>();
}

}  // namespace tenon::cli
