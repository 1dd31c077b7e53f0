#include "cli/commands.hpp"

#include <array>

int main(int argc, char** argv) {
    using namespace tenon::cli;

    // The help lists the commands in this order.
    const std::array commands{
        new_command(),    edit_command(),    build_command(),   run_command(),       test_command(),
        export_command(), script_command(),  tree_command(),    fmt_command(),       check_command(),
        types_command(),  strings_command(), refs_command(),    mv_command(),        diff_command(),
        merge_command(),  remerge_command(), resolve_command(), git_setup_command(), ide_setup_command(),
    };

    const auto command = parse(commands, std::vector<std::string>(argv + 1, argv + argc));
    if (!command) {
        return static_cast<int>(command.error());
    }
    tenon::Log log;
    const tenon::Connection printing = log.print_to_stderr();
    const ExitCode code = (*command)->run(log);
    return static_cast<int>(code == ExitCode::fine && log.errors() > 0 ? ExitCode::errors : code);
}
