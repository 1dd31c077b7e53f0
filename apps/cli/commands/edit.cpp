#include "base/file.hpp"
#include "base/os/machine.hpp"
#include "cli/commands.hpp"
#include "cli/hand_over.hpp"

namespace tenon::cli {
namespace {

class Edit final : public Command {
public:
    Edit() : Command("edit", "Open the editor") {}

    void declare(Arguments& arguments) override {
        arguments.optional("PATH", path_,
                           "A project, a scene or a prefab (default: the project around this folder)");
    }

    ExitCode run(Log& log) override {
        if (!os::has_display()) {
            log.error("the editor needs a display, and DISPLAY is not set; start it from a desktop, or play "
                      "without a window with 'tenon run --headless'");
            return ExitCode::errors;
        }
        std::vector<std::string> arguments;
        if (!path_.empty()) {
            arguments.push_back(full_path(path_));  // Which cannot be taken for an option.
        }
        return hand_over("tenon-editor", arguments, log);
    }

private:
    std::string path_;
};

}  // namespace

std::unique_ptr<Command> edit_command() {
    return std::make_unique<Edit>();
}

}  // namespace tenon::cli
