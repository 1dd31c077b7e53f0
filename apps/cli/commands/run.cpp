#include "cli/commands.hpp"
#include "cli/hand_over.hpp"

namespace tenon::cli {
namespace {

class Run final : public Command {
public:
    Run() : Command("run", "Build what is stale, then play a project or a scene") {}

    void declare(Arguments& arguments) override { arguments.as_the_player(words_); }
    ExitCode run(Log& log) override {
        return hand_over("tenon-player", words_, std::ranges::contains(words_, "--debug"), log);
    }

private:
    std::vector<std::string> words_;
};

}  // namespace

std::unique_ptr<Command> run_command() {
    return std::make_unique<Run>();
}

}  // namespace tenon::cli
