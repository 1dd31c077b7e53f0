#include "authoring/files/move_asset.hpp"
#include "authoring/files/project_asset_types.hpp"
#include "cli/commands.hpp"
#include "cli/locate.hpp"

#include <iostream>

namespace tenon::cli {
namespace {

class Mv final : public Command {
public:
    Mv() : Command("mv", "Move or rename an asset or a folder, and update the references to it") {}

    void declare(Arguments& arguments) override {
        arguments.required("FROM", from_, "A file or folder of a project");
        arguments.required("TO", to_, "Its new path, or a folder to move it into");
    }

    ExitCode run(Log& log) override {
        Result<Project> project = project_around(from_);
        if (!log.succeeded(project)) {
            return ExitCode::errors;
        }
        AssetLibrary assets{project->root()};
        assets.use_types(load_file_asset_types(*project, log));
        const Result<MovedAsset> moved = move_asset(*project, assets, from_, to_, log);
        if (!log.succeeded(moved)) {
            return ExitCode::errors;
        }
        std::cout << "Moved " << from_ << " to " << display_path(moved->destination) << '\n';
        for (const std::filesystem::path& file : moved->rewritten) {
            std::cout << "Updated " << display_path(file) << '\n';
        }
        return ExitCode::fine;
    }

private:
    std::string from_;
    std::string to_;
};

}  // namespace

std::unique_ptr<Command> mv_command() {
    return std::make_unique<Mv>();
}

}  // namespace tenon::cli
