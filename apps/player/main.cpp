#include "player/play.hpp"
#include "player/run_options.hpp"

#include <iostream>

int main(int argc, char** argv) {
    tenon::RunOptions options;
    try {
        CLI::App program{tenon::run_summary, "tenon run"};
        tenon::add_run_options(program, options);
        try {
            program.parse(argc, argv);
        } catch (const CLI::Success& help) {
            return program.exit(help);
        }
    } catch (const CLI::Error& mistake) {
        std::cerr << "error: " << mistake.what() << "\nSee 'tenon run --help'.\n";
        return 2;
    }

    tenon::Log log;
    const tenon::Connection printing = log.print_to_stderr();
    tenon::play(options, log);
    return log.errors() > 0 ? 1 : 0;
}
