// Receives diagnostics. A program creates one Log, passes it to the code that it runs, and connects a
// listener. Not thread-safe.
#pragma once

#include "base/signal.hpp"

#include <tenon/diagnostic.hpp>

namespace tenon {

class Log {
public:
    void report(const Diagnostic& diagnostic);
    void info(std::string message);
    void warning(std::string message);
    void error(std::string message);

    /// Reports the error if `result` holds one. Returns true if it holds a value.
    template <class T>
    bool succeeded(const Result<T>& result) {
        if (!result) {
            report(result.error());
        }
        return result.has_value();
    }

    [[nodiscard]] std::size_t errors() const { return errors_; }
    [[nodiscard]] std::size_t warnings() const { return warnings_; }

    /// Prints each diagnostic on standard error for as long as the connection is kept.
    [[nodiscard]] Connection print_to_stderr();

    Signal<const Diagnostic&> reported;

    /// While this is set, it receives all diagnostics, and they are neither counted nor signalled.
    std::function<void(const Diagnostic&)> diversion;

private:
    std::size_t errors_ = 0;
    std::size_t warnings_ = 0;
};

}  // namespace tenon
