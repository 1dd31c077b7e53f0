#include "cli/commands.hpp"
#include "cli/exec_program.hpp"

namespace tenon::cli {
namespace {

class Run final : public Command {
public:
    Run() : Command("run", "Build if needed, then play a project or a scene") {}

    void declare(Arguments& arguments) override { arguments.player_arguments(words_); }
    ExitCode run(Log& log) override {
        return exec_program("tenon-player", words_, std::ranges::contains(words_, "--debug"), log);
    }

private:
    std::vector<std::string> words_;
};

}  // namespace

std::unique_ptr<Command> run_command() {
    return std::make_unique<Run>();
}

}  // namespace tenon::cli
