#include "authoring/files/project_asset_types.hpp"
#include "authoring/files/usages.hpp"
#include "cli/commands.hpp"
#include "cli/json_output.hpp"
#include "cli/locate.hpp"
#include "document/json/json.hpp"

#include <tenon/text.hpp>

#include <iostream>

namespace tenon::cli {
namespace {

class Refs final : public Command {
public:
    Refs() : Command("refs", "List the references to an asset") {}

    void declare(Arguments& arguments) override {
        arguments.required("ASSET", asset_, "A file, even a missing one, or a folder for all its assets");
        arguments.flag("--json", json_, "Print the references as JSON");
    }

    ExitCode run(Log& log) override {
        const Result<Project> project = project_around(asset_);
        if (!log.succeeded(project)) {
            return ExitCode::errors;
        }
        AssetLibrary assets{project->root()};
        assets.use_types(load_file_asset_types(*project, log));
        const std::filesystem::path asset =
            (assets.root() / assets.index().relative(asset_).value_or(asset_)).lexically_normal();
        const std::vector<Diagnostic> usages =
            find_usages(*project, assets, asset.has_filename() ? asset : asset.parent_path(), log);
        if (!stamp_of(asset)) {
            log.report({.severity = usages.empty() ? Severity::error : Severity::warning,
                        .message = "there is no such file",
                        .file = asset});
        }
        if (json_) {
            std::cout << to_json(record({{"references", array_of(usages, to_value)}}));
            return ExitCode::fine;
        }
        for (const Diagnostic& usage : usages) {
            std::cout << display_path(usage.file) << (usage.line > 0 ? concat(':', usage.line) : "") << ": "
                      << usage.message << '\n';
        }
        return ExitCode::fine;
    }

private:
    std::string asset_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> refs_command() {
    return std::make_unique<Refs>();
}

}  // namespace tenon::cli
