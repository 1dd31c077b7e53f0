// A message for the user, and the result type that carries one in place of a value.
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

struct Diagnostic {
    Severity severity = Severity::error;
    std::string message;  ///< Names the cause and, where there is one, the cure. Lower case, no full stop.
    std::filesystem::path file;
    int line = 0;  ///< From 1; 0 if unknown.
    std::optional<Id> entity;

    bool operator==(const Diagnostic&) const = default;
};

[[nodiscard]] const char* to_string(Severity severity);

/// `file:line: error: message`, with the file relative to the working folder if it lies below it.
[[nodiscard]] std::string to_string(const Diagnostic& diagnostic);

/// A path as short as the user could type it from the working folder without "..".
[[nodiscard]] std::string display_path(const std::filesystem::path& path);

template <class T = void>
using Result = std::expected<T, Diagnostic>;

[[nodiscard]] std::unexpected<Diagnostic> fail(std::string message, std::filesystem::path file = {},
                                               int line = 0);

/// Writes to the world's console. An error makes `tenon run` exit with 1.
void log_message(const World& world, const Diagnostic& diagnostic);

/// Likewise, with the entity's name, and the file and line that it was loaded from. It may be empty.
void log_message(const World& world, Severity severity, Entity entity, std::string_view message);

}  // namespace tenon
