// Test-loads a new library in a separate process. Loading runs the constructors of static variables, and a
// crash in one of those is not recoverable, because it would leave the system's loader locked.
#pragma once

#include "base/os/process.hpp"
#include "project/project.hpp"

namespace tenon {

[[nodiscard]] os::ProcessSettings probe_command(const Project& project, const std::filesystem::path& library);

/// Returns the result of a finished probe. A library that is only rejected passes, because the real load
/// reports that error.
[[nodiscard]] Result<> read_probe(const os::Process& probe, const std::filesystem::path& library);

/// The main function of the probe process. It takes the arguments from probe_command(), and never returns.
[[noreturn]] void run_probe(std::span<const std::string> arguments);

}  // namespace tenon
