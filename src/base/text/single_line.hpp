// Fits users' text, such as a name, into one line of a message.
#pragma once

#include <tenon/text.hpp>

namespace tenon {

/// Returns the text on one line, and shortened if it is very long.
[[nodiscard]] inline std::string single_line(std::string_view text) {
    const std::string quoted = quote(text);
    return quoted.substr(1, quoted.size() - 2);
}

}  // namespace tenon
