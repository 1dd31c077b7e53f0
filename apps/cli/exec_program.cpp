#include "cli/exec_program.hpp"

#include "base/os/machine.hpp"
#include "base/os/process.hpp"

namespace tenon::cli {

ExitCode exec_program(std::string_view program, std::span<const std::string> arguments, bool under_debugger,
                      Log& log) {
    const std::filesystem::path path = os::engine_folder() / "bin" / program;
    if (!under_debugger) {
        Diagnostic failure = os::exec(path, arguments);
        failure.message += "; run './dev build' in Tenon's folder to build it";
        log.report(failure);
    } else if (const std::optional<std::filesystem::path> gdb = os::find_program("gdb")) {
        // The project's code is loaded later, so gdb must allow pending breakpoints.
        std::vector<std::string> words{
            "--quiet",
            "-ex",
            "set breakpoint pending on",
            "-ex",
            R"(echo Set breakpoints, such as `break FILE.cpp:LINE`, and then type `run`.\n)",
            "--args",
            path};
        words.append_range(arguments);
        log.report(os::exec(*gdb, words));
    } else {
        log.error("--debug needs gdb, which is not on PATH; install it, or use --debug-build with another "
                  "debugger");
    }
    return ExitCode::errors;
}

}  // namespace tenon::cli
