// Turns the addresses of a crash into functions and source lines.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace tenon::os {

struct StackFrame {
    std::string function;        ///< Without its parameters.
    std::filesystem::path file;  ///< As the compiler was given it. Empty where there is no debug information.
    int line = 0;
};

/// Innermost first, with a frame of its own for each call that was inlined. Reads the libraries' files.
[[nodiscard]] std::vector<StackFrame> resolve_stack(std::span<const std::uintptr_t> addresses);

/// The file of the library or program that holds an address.
[[nodiscard]] std::filesystem::path library_holding(std::uintptr_t address);

}  // namespace tenon::os
