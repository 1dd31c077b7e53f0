// A folder that a test may fill, and a log that it can read back.
#pragma once

#include "base/log.hpp"

#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

namespace tenon::testing {

/// A new, empty folder, removed again at the end. Its name has a space and an accent, as users' folders do.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

    /// Returns the file's full path.
    std::filesystem::path write(std::string_view name, std::string_view content) const;
    [[nodiscard]] std::string read(std::string_view name) const;

private:
    std::filesystem::path path_;
};

class RecordingLog : public Log {
public:
    /// All that was reported, a line each, as the command line prints it.
    [[nodiscard]] std::string text() const;

    std::vector<Diagnostic> diagnostics;

private:
    Connection connection_ =
        reported.connect([this](const Diagnostic& entry) { diagnostics.push_back(entry); });
};

/// The value of a result. An error fails the test, with its message.
template <class T>
T must(Result<T> result) {
    if (!result) {
        throw std::runtime_error{to_string(result.error())};
    }
    return *std::move(result);
}

/// The error of a result as the command line prints it, or "no error".
template <class T>
std::string error_of(const Result<T>& result) {
    return result ? "no error" : to_string(result.error());
}

}  // namespace tenon::testing
