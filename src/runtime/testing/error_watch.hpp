// Compares the errors that a game logs with those that its test expects.
#pragma once

#include "base/log.hpp"

#include <vector>

namespace tenon {

class ErrorWatch {
public:
    /// `earlier` are the errors that were logged before this object existed.
    ErrorWatch(Log& log, std::vector<Diagnostic> earlier);
    ErrorWatch(const ErrorWatch&) = delete;
    ErrorWatch& operator=(const ErrorWatch&) = delete;

    void expect(std::string text);

    /// Fails if an error was logged that the test did not expect.
    [[nodiscard]] Result<> check() const;

    /// Also fails if an expected error was never logged.
    [[nodiscard]] Result<> check_at_end() const;

private:
    struct Expectation {
        std::string text;
        bool is_met = false;
    };

    /// Returns whether the error was expected.
    bool claim(const Diagnostic& error);

    std::vector<Diagnostic> unexpected_;
    std::vector<Expectation> expectations_;
    Connection connection_;
};

}  // namespace tenon
