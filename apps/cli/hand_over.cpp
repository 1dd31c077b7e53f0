#include "cli/hand_over.hpp"

#include "base/os/machine.hpp"
#include "base/os/process.hpp"

namespace tenon::cli {

ExitCode hand_over(std::string_view program, std::span<const std::string> arguments, Log& log) {
    Diagnostic failure = os::exec(os::engine_folder() / "bin" / program, arguments);
    failure.message += "; run './dev build' in Tenon's folder to build it";
    log.report(failure);
    return ExitCode::errors;
}

}  // namespace tenon::cli
