#include "support/programs.hpp"

#include "base/os/machine.hpp"
#include "support/scratch.hpp"
#include "support/waiting.hpp"

#include <tenon/text.hpp>

#include <ostream>

namespace tenon::testing {

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome) {
    return stream << "exit code " << outcome.exit_code << "\nstandard output:\n"
                  << outcome.output << "standard error:\n"
                  << outcome.errors;
}

std::filesystem::path built_program(std::string_view name) {
    return os::engine_folder() / "bin" / name;
}

int wait_for_exit(os::Process& process) {
    if (!wait_until([&] { return process.poll(100); })) {
        throw std::runtime_error{
            concat("the program did not end. It printed:\n", process.output(), process.errors())};
    }
    return *process.exit_code();
}

Outcome run_program(const os::ProcessSettings& settings) {
    os::Process process = must(os::Process::start(settings));
    const int exit_code = wait_for_exit(process);
    return {.exit_code = exit_code, .output = process.output(), .errors = process.errors()};
}

Outcome run_tenon(const std::filesystem::path& folder, std::vector<std::string> arguments) {
    return run_program({
        .program = built_program("tenon"),
        .arguments = std::move(arguments),
        .folder = folder,
        .environment = {{"DISPLAY", std::nullopt}, {"WAYLAND_DISPLAY", std::nullopt}},
    });
}

}  // namespace tenon::testing
