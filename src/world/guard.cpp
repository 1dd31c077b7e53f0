#include "world/guard.hpp"

#include "base/os/stack_trace.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace tenon {
namespace {

namespace fs = std::filesystem;

/// The frames from the crash out to where the engine called the plugin.
std::vector<os::StackFrame> frames_of_call(std::span<const std::uintptr_t> stack) {
    const fs::path engine = os::library_holding(reinterpret_cast<const void*>(&frames_of_call));
    const auto in_engine = [&](std::uintptr_t address) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): it is an address
        return os::library_holding(reinterpret_cast<const void*>(address)) == engine;
    };
    // What the plugin called is left out too: its lines mean nothing to the user, and are slow to look up.
    const auto in_library = [&](std::uintptr_t address) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): it is an address
        const std::string name = os::library_holding(reinterpret_cast<const void*>(address)).filename();
        return name.empty() || name.contains(".so.") || in_engine(address);
    };
    const auto first = std::ranges::find_if_not(stack, in_library);
    return os::resolve_stack({first, std::ranges::find_if(first, stack.end(), in_engine)});
}

bool is_users_own(const os::StackFrame& frame) {
    return frame.line > 0 && !frame.function.starts_with("std::") && !frame.function.starts_with("glm::") &&
           !frame.file.native().contains("/include/tenon/") && !frame.file.native().contains("/include/c++/");
}

}  // namespace

PluginFailure current_failure(std::size_t progress) {
    try {
        throw;
    } catch (const std::exception& exception) {
        return {{.cause = exception.what(), .progress = progress}};
    } catch (...) {
        return {{.cause = "an exception that is not a std::exception", .progress = progress}};
    }
}

Diagnostic explain(const PluginFailure& failure, const FailureContext& context) {
    const std::string where = concat(" in ", context.callback, " and ", context.consequence);
    if (!failure.crashed) {
        return {.message = concat(context.subject, " threw", where, ": ", failure.cause)};
    }
    Diagnostic diagnostic{.message = concat(context.subject, ' ', failure.cause, where)};
    constexpr std::size_t most_lines = 12;
    std::vector<std::string> lines;
    for (const os::StackFrame& frame : frames_of_call(failure.stack)) {
        if (!is_users_own(frame)) {
            continue;
        }
        const fs::path file = (context.project / frame.file).lexically_normal();
        if (diagnostic.file.empty()) {
            diagnostic.file = file;
            diagnostic.line = frame.line;
        }
        std::string line =
            concat("\n    at ", frame.function, " (", display_path(file), ':', frame.line, ')');
        if (lines.size() < most_lines && !std::ranges::contains(lines, line)) {  // Recursion repeats them.
            lines.push_back(std::move(line));
        }
    }
    diagnostic.message += join_text(lines, "");
    return diagnostic;
}

}  // namespace tenon
