// Resolves the addresses of a stack trace to functions and source lines.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace tenon::os {

struct StackFrame {
    std::string function;  ///< The name without the parameter list.
    /// The path that was passed to the compiler. Empty if there is no debug information.
    std::filesystem::path file;
    int line = 0;
};

/// Returns the frames innermost first, with a separate frame for each inlined call. Reads the libraries'
/// files from disk.
[[nodiscard]] std::vector<StackFrame> resolve_stack(std::span<const std::uintptr_t> addresses);

/// Like resolve_stack(), for one address that is given as an offset into a library, which need not be loaded.
[[nodiscard]] std::vector<StackFrame> resolve_in_file(const std::filesystem::path& library,
                                                      std::uintptr_t offset);

/// Returns the path of the library or program that contains the address.
[[nodiscard]] std::filesystem::path library_holding(std::uintptr_t address);

}  // namespace tenon::os
