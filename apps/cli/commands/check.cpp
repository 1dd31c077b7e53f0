#include "authoring/checks/art_check.hpp"
#include "authoring/checks/project_check.hpp"
#include "authoring/files/rewrite.hpp"
#include "cli/commands.hpp"
#include "cli/json_output.hpp"
#include "project/code/loading.hpp"

#include <tenon/text.hpp>

#include <iostream>

namespace tenon::cli {
namespace {

namespace fs = std::filesystem;

class Check final : public Command {
public:
    Check() : Command("check", "Check a project, a folder or a file for errors") {}

    void declare(Arguments& arguments) override {
        arguments.optional("PATH", path_, "What to check (default: the project around this folder)");
        arguments.flag("--fix", fix_,
                       "First update former names, correct outdated paths and assign missing ids");
        arguments.any_number("--original", originals_,
                             "With --fix: the file that keeps its id when several files share one");
        arguments.flag("--all-art", all_art_,
                       "Also load the models, textures, sounds and other file assets that nothing uses");
        arguments.flag("--strict", strict_, "Exit with code 1 for warnings too");
        arguments.flag("--json", json_, "Print the findings as JSON");
    }

    ExitCode run(Log& log) override {
        std::vector<Diagnostic> findings;
        const Connection collecting = log.reported.connect([&](const Diagnostic& finding) {
            if (finding.severity != Severity::info) {
                findings.push_back(finding);
            }
        });
        if (Result<Project> project = Project::find_or_stand_in(path_); log.succeeded(project)) {
            examine(*project, log);
        }
        if (json_) {
            std::cout << to_json(record({
                {"files", Value::number(checked_)},
                {"errors", Value::number(log.errors())},
                {"warnings", Value::number(log.warnings())},
                {"fixed",
                 array_of(fixed_, [](const fs::path& file) { return Value::string(display_path(file)); })},
                {"diagnostics", array_of(findings, to_value)},
            }));
        } else {
            for (const fs::path& file : fixed_) {
                std::cout << "Fixed " << display_path(file) << '\n';
            }
            std::cout << "Checked " << counted(checked_, "file", "files") << ": "
                      << counted(log.errors(), "error", "errors") << ", "
                      << counted(log.warnings(), "warning", "warnings") << ".\n";
        }
        return strict_ && log.warnings() > 0 ? ExitCode::errors : ExitCode::fine;
    }

private:
    void examine(Project& project, Log& log) {
        const fs::path scope = path_.empty() ? project.root() : full_path(path_);
        const std::shared_ptr<const Registry> registry = load_project_code(project, log);
        AssetLibrary assets{project.root()};
        assets.use_types(registry->asset_types());
        if (std::error_code error; !fs::is_directory(scope, error) && !is_tenon_file(scope) &&
                                   !(ArtCheck::is_art(assets.types(), scope) && stamp_of(scope))) {
            log.report({.message =
                            "only scenes, prefabs, data assets, models, textures, files of a registered "
                            "asset type, .meta files, tenon.json and folders can be checked",
                        .file = scope});
            return;
        }
        if (fix_) {
            fixed_ = fix_files(project, assets, registry->schema(), scope, log,
                               std::vector<fs::path>{std::from_range, originals_});
        }
        checked_ = check_files(project, assets, *registry, scope, log,
                               all_art_ ? UnusedArt::checked : UnusedArt::skipped);
    }

    std::string path_;
    std::vector<std::string> originals_;
    bool fix_ = false;
    bool all_art_ = false;
    bool strict_ = false;
    bool json_ = false;
    std::size_t checked_ = 0;
    std::vector<fs::path> fixed_;
};

}  // namespace

std::unique_ptr<Command> check_command() {
    return std::make_unique<Check>();
}

}  // namespace tenon::cli
