// Finds the string literals in Lua and C++ source, leaving out comments.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tenon {

struct SourceLiteral {
    std::string text;  ///< With escapes replaced, and in C++ with adjacent literals joined.
    int line = 1;

    /// Of what stands between the quotes. Adjacent literals have no one place, and so a length of 0.
    std::size_t offset = 0;
    std::size_t length = 0;

    bool is_required = false;  ///< The argument of Lua's `require`.
    bool is_joined = false;    ///< An operator joins it to more text.
};

[[nodiscard]] std::vector<SourceLiteral> lua_literals(std::string_view source);

/// Without the names in #include lines.
[[nodiscard]] std::vector<SourceLiteral> cpp_literals(std::string_view source);

}  // namespace tenon
