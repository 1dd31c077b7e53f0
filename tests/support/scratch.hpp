// A temporary folder for a test's files, and a log that a test can read back.
#pragma once

#include "base/log.hpp"

#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

namespace tenon::testing {

/// A new, empty folder, which the destructor removes. Its name contains a space and an accent, as users'
/// folders may.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

    /// Writes a file, and returns its full path.
    std::filesystem::path write(std::string_view name, std::string_view content) const;
    [[nodiscard]] std::string read(std::string_view name) const;

private:
    std::filesystem::path path_;
};

class RecordingLog : public Log {
public:
    /// Returns all messages, one per line, as the command line prints them.
    [[nodiscard]] std::string text() const;

    std::vector<Diagnostic> diagnostics;

private:
    Connection connection_ =
        reported.connect([this](const Diagnostic& entry) { diagnostics.push_back(entry); });
};

/// Returns the value of a result. An error fails the test, with its message.
template <class T>
T must(Result<T> result) {
    if (!result) {
        throw std::runtime_error{to_string(result.error())};
    }
    return *std::move(result);
}

/// Returns the error of a result as the command line prints it, or "no error".
template <class T>
std::string error_of(const Result<T>& result) {
    return result ? "no error" : to_string(result.error());
}

}  // namespace tenon::testing
