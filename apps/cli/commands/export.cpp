#include "authoring/export/export.hpp"

#include "cli/commands.hpp"

#include <tenon/text.hpp>

#include <iostream>

namespace tenon::cli {
namespace {

class Export final : public Command {
public:
    Export() : Command("export", "Export the game as a folder that runs without Tenon") {}

    void declare(Arguments& arguments) override {
        arguments.optional("PATH", path_, "The project (default: the one around this folder)");
        arguments.optional("-o,--output", output_,
                           "A new or empty folder, or an earlier export (default: export/ in the project)");
        arguments.optional("--archive", archive_, "Also pack the game into this .zip or .tar.gz file");
    }

    ExitCode run(Log& log) override {
        const Result<ExportedGame> game = Project::find(path_).and_then([&](const Project& project) {
            const std::filesystem::path folder =
                output_.empty() ? project.root() / "export" : std::filesystem::path{output_};
            return export_game(project, {.folder = folder, .archive = archive_}, log);
        });
        if (log.succeeded(game)) {
            std::cout << "Exported " << counted(game->assets, "asset", "assets") << ", "
                      << (game->bytes >> 20U) << " MiB in total, as version " << game->version
                      << ". Start the game with " << display_path(game->program) << '\n';
            if (!archive_.empty()) {
                std::cout << "Packed it into " << display_path(archive_) << '\n';
            }
        }
        return ExitCode::fine;
    }

private:
    std::string path_;
    std::string output_;
    std::string archive_;
};

}  // namespace

std::unique_ptr<Command> export_command() {
    return std::make_unique<Export>();
}

}  // namespace tenon::cli
