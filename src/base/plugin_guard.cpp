#include "base/plugin_guard.hpp"

#include "base/os/faults/stack_trace.hpp"

#include <tenon/scripting.hpp>
#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

namespace fs = std::filesystem;

/// Returns the frames from the crash up to the point where the engine called the plugin.
std::vector<os::StackFrame> frames_of_call(std::span<const std::uintptr_t> stack) {
    const fs::path engine = os::library_holding(reinterpret_cast<std::uintptr_t>(&frames_of_call));
    std::vector<std::uintptr_t> own;
    for (const std::uintptr_t address : stack) {
        const fs::path library = os::library_holding(address);
        if (library == engine && !own.empty()) {
            break;
        }
        // Skip frames in the engine and in system libraries. They do not help the user, and are slow to
        // resolve.
        if (!library.empty() && library != engine && !library.filename().native().contains(".so.")) {
            own.push_back(address);
        }
    }
    std::vector<os::StackFrame> frames = os::resolve_stack(own);
    std::erase_if(frames, [](const os::StackFrame& frame) {
        return frame.line == 0 || frame.function.starts_with("std::") ||
               frame.function.starts_with("glm::") || frame.function.starts_with("_GLOBAL_") ||
               frame.file.native().contains("include/tenon/") || frame.file.native().contains("include/c++/");
    });
    // A function appears several times in a row if it is recursive or the compiler has split it.
    const auto repeats = std::ranges::unique(frames, {}, &os::StackFrame::function);
    frames.erase(repeats.begin(), repeats.end());
    return frames;
}

}  // namespace

PluginFailure current_failure(std::size_t progress) {
    try {
        throw;
    } catch (const ScriptError& error) {
        return {{.cause = error.what(), .progress = progress}, false, error.file, error.line};
    } catch (const std::exception& exception) {
        return {{.cause = exception.what(), .progress = progress}};
    } catch (...) {
        return {{.cause = "an exception that is not a std::exception", .progress = progress}};
    }
}

Diagnostic explain(const PluginFailure& failure, const FailureContext& context) {
    const std::string where = concat(" in ", context.callback, " and ", context.consequence);
    if (!failure.file.empty()) {
        return {.message = concat(context.subject, " failed", where, ": ", failure.cause),
                .file = context.project / failure.file,
                .line = failure.line};
    }
    Diagnostic diagnostic{.message = failure.crashed
                                         ? concat(context.subject, ' ', failure.cause, where)
                                         : concat(context.subject, " threw", where, ": ", failure.cause)};
    constexpr std::size_t most_lines = 12;
    std::vector<std::string> lines;
    for (const os::StackFrame& frame : frames_of_call(failure.stack)) {
        const fs::path file = (context.project / frame.file).lexically_normal();
        if (diagnostic.file.empty()) {
            diagnostic.file = file;
            diagnostic.line = frame.line;
        }
        std::string line =
            concat("\n    at ", frame.function, " (", display_path(file), ':', frame.line, ')');
        if (lines.size() < most_lines && !std::ranges::contains(lines, line)) {
            lines.push_back(std::move(line));
        }
    }
    if (diagnostic.file.empty() && !failure.nearby_file.empty()) {
        diagnostic.file = (context.project / failure.nearby_file).lexically_normal();
        diagnostic.line = failure.nearby_line;
    }
    diagnostic.message += join_text(lines, "");
    return diagnostic;
}

}  // namespace tenon
