#include "base/log.hpp"

#include <cstdio>

namespace tenon {

void Log::report(const Diagnostic& diagnostic) {
    if (diversion) {
        diversion(diagnostic);
        return;
    }
    errors_ += diagnostic.severity == Severity::error ? 1 : 0;
    warnings_ += diagnostic.severity == Severity::warning ? 1 : 0;
    reported.notify(diagnostic);
}

void Log::info(std::string message) {
    report({.severity = Severity::info, .message = std::move(message)});
}

void Log::warning(std::string message) {
    report({.severity = Severity::warning, .message = std::move(message)});
}

void Log::error(std::string message) {
    report({.severity = Severity::error, .message = std::move(message)});
}

Connection Log::print_to_stderr() {
    return reported.connect([](const Diagnostic& diagnostic) {
        const std::string line = to_string(diagnostic) + '\n';
        std::fwrite(line.data(), 1, line.size(), stderr);
    });
}

}  // namespace tenon
