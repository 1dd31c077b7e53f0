// Messages for the user, and a result type that holds either a value or such a message.
#pragma once

#include <tenon/id.hpp>

#include <cstdint>
#include <expected>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace tenon {

class Entity;
class World;

enum class Severity : std::uint8_t { info, warning, error };

/// An error, a warning or an informational message, with the place that it refers to.
struct Diagnostic {
    Severity severity = Severity::error;

    /// Says what is wrong and, if possible, how to fix it. It is in lower case, with no full stop.
    std::string message;
    std::filesystem::path file;
    int line = 0;  ///< Counted from 1, or 0 if unknown.
    std::optional<Id> entity;

    bool operator==(const Diagnostic&) const = default;
};

[[nodiscard]] const char* to_string(Severity severity);

/// Formats a diagnostic as `file:line: error: message`. The path is relative to the working directory if the
/// file is inside that directory.
[[nodiscard]] std::string to_string(const Diagnostic& diagnostic);

/// Returns the path relative to the working directory, unless that would need "..".
[[nodiscard]] std::string display_path(const std::filesystem::path& path);

/// Either a `T`, or a Diagnostic that says what went wrong.
template <class T = void>
using Result = std::expected<T, Diagnostic>;

/// Creates an error to return as a Result: `return fail("the file is empty");`
[[nodiscard]] std::unexpected<Diagnostic> fail(std::string message, std::filesystem::path file = {},
                                               int line = 0);

/// Writes to the world's console. An error makes `tenon run` exit with 1.
void log_message(const World& world, const Diagnostic& diagnostic);

/// Writes to the world's console, with the entity's name, and the file and line that it was loaded from.
/// `entity` may be empty.
void log_message(const World& world, Severity severity, Entity entity, std::string_view message);

}  // namespace tenon
