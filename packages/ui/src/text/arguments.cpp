#include "text/arguments.hpp"

#include <tenon/po_file.hpp>
#include <tenon/text.hpp>

#include <algorithm>

namespace tenon::ui {

std::string with_arguments(std::string_view text, const TextArguments& arguments, bool isolates) {
    constexpr std::string_view first_strong_isolate =
        "\xE2\x81\xA8";  // NOLINT(misc-misleading-bidirectional)
    constexpr std::string_view pop_isolate = "\xE2\x81\xA9";
    std::string result;
    for (std::size_t brace = text.find('{'); brace != std::string_view::npos; brace = text.find('{')) {
        const std::size_t length = argument_length(text.substr(brace));
        const auto found =
            length > 0 ? arguments.find(std::string{text.substr(brace + 1, length - 2)}) : arguments.end();
        if (found == arguments.end()) {
            result += text.substr(0, brace + 1);
            text.remove_prefix(brace + 1);
            continue;
        }
        result += text.substr(0, brace);
        result += isolates ? concat(first_strong_isolate, found->second, pop_isolate) : found->second;
        text.remove_prefix(brace + length);
    }
    return result += text;
}

}  // namespace tenon::ui
