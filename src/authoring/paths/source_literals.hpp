// Finds the string literals in Lua and C++ source, skipping comments.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tenon {

struct SourceLiteral {
    std::string text;  ///< Escapes are decoded, and adjacent C++ literals are joined.
    int line = 1;

    /// The range of the text between the quotes. Joined adjacent literals have no single range, so their
    /// length is 0.
    std::size_t offset = 0;
    std::size_t length = 0;

    bool is_required = false;      ///< True if it is the argument of Lua's `require`.
    bool is_joined = false;        ///< True if an operator concatenates it with more text.
    std::string callee{};          ///< The function whose first argument it is, if any.
    bool follows_literal = false;  ///< True if only a comma is between it and the previous literal.
};

[[nodiscard]] std::vector<SourceLiteral> lua_literals(std::string_view source);

/// Skips the file names in #include lines.
[[nodiscard]] std::vector<SourceLiteral> cpp_literals(std::string_view source);

}  // namespace tenon
