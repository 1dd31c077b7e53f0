#include "base/os/error_window.hpp"
#include "base/os/faults/crash_log.hpp"
#include "base/os/machine.hpp"
#include "player/play.hpp"
#include "player/run_options.hpp"
#include "project/exported.hpp"

#include <iostream>

int main(int argc, char** argv) {
    const std::span arguments{argv, argv + argc};
    if (tenon::os::describe_stack_if_asked(arguments)) {
        return 0;
    }
    tenon::RunOptions options;
    const std::filesystem::path game = tenon::os::engine_folder() / tenon::exported::project_folder;
    options.exported = tenon::stamp_of(game.parent_path() / tenon::exported::file_list).has_value();
    options.path = options.exported ? game.native() : options.path;
    const std::string name = options.exported ? argv[0] : "tenon run";
    try {
        CLI::App program{options.exported ? "" : tenon::run_summary, name};
        tenon::add_run_options(program, options);
        try {
            program.parse(argc, argv);
        } catch (const CLI::Success& help) {
            return program.exit(help);
        }
    } catch (const CLI::Error& mistake) {
        std::cerr << "error: " << mistake.what() << "\nSee '" << name << " --help'.\n";
        return 2;
    }

    tenon::Log log;
    const tenon::Connection printing = log.print_to_stderr();
    std::vector<std::string> errors;
    const tenon::Connection collecting = log.reported.connect([&errors](const tenon::Diagnostic& message) {
        if (message.severity == tenon::Severity::error && errors.size() < 100) {
            errors.push_back(message.file.empty() ? message.message : to_string(message));
        }
    });
    const bool started = tenon::play(options, log);
    if (!started && options.exported && !tenon::exported::is_unattended(arguments)) {
        tenon::os::show_error_window(tenon::os::engine_folder() / "lib",
                                     std::filesystem::path{name}.filename().native() + " cannot start",
                                     tenon::exported::summary_of(errors));
    }
    return log.errors() > 0 ? 1 : 0;
}
