#include "authoring/inspector/search_words.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {

SearchWords::SearchWords(std::string_view typed) {
    for (const auto word : std::views::split(typed, ' ')) {
        if (!word.empty()) {
            words_.push_back(lower_case(std::string_view{word}));
        }
    }
}

bool SearchWords::all_in(std::string_view text) const {
    const std::string folded = empty() ? "" : lower_case(text);
    return std::ranges::all_of(words_, [&](const std::string& word) { return folded.contains(word); });
}

bool SearchWords::lead(std::string_view text) const {
    return empty() || lower_case(text).starts_with(words_.front());
}

}  // namespace tenon
