// Trying a new library in a process of its own. Loading one runs the constructors of its static variables,
// and a crash in those cannot be survived: it would leave the system's loader locked.
#pragma once

#include "base/os/process.hpp"
#include "project/project.hpp"

namespace tenon {

[[nodiscard]] os::ProcessSettings probe_command(const Project& project, const std::filesystem::path& library);

/// What the command, which has ended, found. A library that is only refused passes: loading it says why.
[[nodiscard]] Result<> read_probe(const os::Process& probe, const std::filesystem::path& library);

/// All that the other process does. It gets the arguments of probe_command(), and never returns.
[[noreturn]] void run_probe(std::span<const std::string> arguments);

}  // namespace tenon
