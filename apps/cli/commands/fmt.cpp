#include "authoring/files/rewrite.hpp"
#include "cli/commands.hpp"

#include <iostream>

namespace tenon::cli {
namespace {

class Fmt final : public Command {
public:
    Fmt() : Command("fmt", "Format scenes, prefabs, materials, .meta files and tenon.json") {}

    void declare(Arguments& arguments) override {
        arguments.one_or_more("PATH", paths_, "Files, or folders to format recursively");
        arguments.flag("--check", check_only_,
                       "Only list the files that would change, and exit with code 1 if there are any");
    }

    ExitCode run(Log& log) override {
        bool any = false;
        for (const std::string& path : paths_) {
            for (const std::filesystem::path& file : tenon_files_in(path)) {
                const std::optional<std::string> formatted = reformat(file, log);
                if (formatted && (check_only_ || log.succeeded(write_file(file, *formatted)))) {
                    std::cout << display_path(full_path(file)) << '\n';
                    any = true;
                }
            }
        }
        return check_only_ && any ? ExitCode::errors : ExitCode::fine;
    }

private:
    std::vector<std::string> paths_;
    bool check_only_ = false;
};

}  // namespace

std::unique_ptr<Command> fmt_command() {
    return std::make_unique<Fmt>();
}

}  // namespace tenon::cli
