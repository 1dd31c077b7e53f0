#include "base/file.hpp"
#include "base/os/machine.hpp"
#include "cli/commands.hpp"
#include "cli/exec_program.hpp"

namespace tenon::cli {
namespace {

class Edit final : public Command {
public:
    Edit() : Command("edit", "Open the editor") {}

    void declare(Arguments& arguments) override {
        arguments.optional("PATH", path_,
                           "A project, a scene or a prefab (default: the project around this folder)");
        arguments.optional("--replay", replay_, "Open this recording on the timeline");
        arguments.flag("--no-plugins", no_plugins_, "Start without building or loading the project's code");
        arguments.flag("--debug-build", debug_build_,
                       "Build the project's code without optimising, for a debugger");
        arguments.flag("--debug", debug_, "Run under gdb; implies --debug-build");
    }

    ExitCode run(Log& log) override {
        if (!os::has_display()) {
            log.error("the editor needs a display, and DISPLAY is not set; start it from a desktop, or play "
                      "without a window with 'tenon run --headless'");
            return ExitCode::errors;
        }
        std::vector<std::string> arguments;
        if (no_plugins_) {
            arguments.emplace_back("--no-plugins");
        }
        if (debug_ || debug_build_) {
            arguments.emplace_back("--debug-build");
        }
        if (!replay_.empty()) {
            arguments.insert(arguments.end(), {"--replay", full_path(replay_)});
        }
        if (!path_.empty()) {
            arguments.push_back(full_path(path_));  // An absolute path cannot be mistaken for an option.
        }
        return exec_program("tenon-editor", arguments, debug_, log);
    }

private:
    std::string path_;
    std::string replay_;
    bool no_plugins_ = false;
    bool debug_build_ = false;
    bool debug_ = false;
};

}  // namespace

std::unique_ptr<Command> edit_command() {
    return std::make_unique<Edit>();
}

}  // namespace tenon::cli
