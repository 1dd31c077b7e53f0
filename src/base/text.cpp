#include <tenon/text.hpp>

#include <algorithm>
#include <vector>

namespace tenon {
namespace {

bool is_upper(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

bool is_lower(char letter) {
    return letter >= 'a' && letter <= 'z';
}

/// Returns the minimum number of insertions, deletions, replacements and swaps of adjacent letters that turn
/// `a` into `b`.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    const std::size_t width = b.size() + 1;
    std::vector<std::size_t> table((a.size() + 1) * width);
    const auto cost = [&](std::size_t i, std::size_t j) -> std::size_t& { return table[(i * width) + j]; };
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost(i, j) = i + j;
                continue;
            }
            const std::size_t replace = cost(i - 1, j - 1) + (a[i - 1] == b[j - 1] ? 0 : 1);
            cost(i, j) = std::min({cost(i - 1, j) + 1, cost(i, j - 1) + 1, replace});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost(i, j) = std::min(cost(i, j), cost(i - 2, j - 2) + 1);
            }
        }
    }
    return table.back();
}

}  // namespace

std::string shell_word(const std::string& path) {
    std::string word = path.starts_with('-') ? concat("./", path) : path;
    if (!std::ranges::any_of(word, [](char letter) {
            return std::string_view{" \t\n!\"#$&'()*;<>?[\\]^`{|}~"}.contains(letter);
        })) {
        return word;
    }
    std::string quoted = "'";
    for (const char letter : word) {
        quoted += letter == '\'' ? R"('\'')" : concat(letter);
    }
    return concat(quoted, '\'');
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 200;
    std::size_t end = std::min(text.size(), longest);
    while (end > 0 && end < text.size() && (static_cast<unsigned char>(text[end]) & 0xc0U) == 0x80U) {
        --end;  // Do not cut inside a UTF-8 sequence.
    }
    std::string quoted = "'";
    for (const char letter : text.substr(0, end)) {
        if (letter == '\n') {
            quoted += "\\n";
        } else {
            quoted += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
        }
    }
    return quoted + (end < text.size() ? "…'" : "'");
}

std::string join_text(std::span<const std::string> pieces, std::string_view separator) {
    std::string text;
    for (const std::string& piece : pieces) {
        if (&piece != pieces.data()) {
            text += separator;
        }
        text += piece;
    }
    return text;
}

std::string counted(std::size_t count, std::string_view one, std::string_view many) {
    return concat(count, ' ', count == 1 ? one : many);
}

bool is_word_letter(char letter) {
    return letter == '_' || (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') ||
           (letter >= 'A' && letter <= 'Z');
}

bool is_identifier(std::string_view text) {
    return !text.empty() && (text.front() < '0' || text.front() > '9') &&
           std::ranges::all_of(text, is_word_letter);
}

std::string lower_case(std::string_view text) {
    std::string lower{text};
    for (char& letter : lower) {
        letter = is_upper(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return lower;
}

std::string spelled_out(std::string_view identifier) {
    std::string words;
    for (std::size_t i = 0; i < identifier.size(); ++i) {
        const char letter = identifier[i];
        if (letter == '_') {
            continue;
        }
        const char before = i > 0 ? identifier[i - 1] : '_';
        const bool ends_acronym =
            is_upper(before) && i + 1 < identifier.size() && is_lower(identifier[i + 1]);
        const bool starts_word = before == '_' || (is_upper(letter) && (is_lower(before) || ends_acronym));
        if (starts_word && !words.empty()) {
            words += ' ';
        }
        words += starts_word && is_lower(letter) ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
    return words;
}

std::string did_you_mean(std::string_view typed, std::span<const std::string_view> names) {
    const std::string wanted = lower_case(typed);
    std::size_t best = std::clamp<std::size_t>(typed.size() / 3, 1, 4) + 1;
    std::string suggestion;
    for (const std::string_view name : names) {
        if (std::max(name.size(), typed.size()) - std::min(name.size(), typed.size()) >= best) {
            continue;
        }
        if (const std::size_t distance = edit_distance(wanted, lower_case(name)); distance < best) {
            best = distance;
            suggestion = concat("; did you mean ", quote(name), '?');
        }
    }
    return suggestion;
}

}  // namespace tenon
