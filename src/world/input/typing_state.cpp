#include "world/input/typing_state.hpp"

#include <simdutf.h>

#include <array>
#include <utility>

namespace tenon {

std::string TypingState::text_of(char32_t letter) const {
    const bool is_control = letter < U' ' || (letter >= U'\x7f' && letter < U'\xa0');
    std::array<char, 4> bytes{};
    return {bytes.data(),
            is_on_ && !is_control ? simdutf::convert_utf32_to_utf8(&letter, 1, bytes.data()) : 0};
}

bool TypingState::compose(char32_t letter) {
    const std::size_t before = composition_.size();
    letter != 0 && is_on_ ? composition_.append(text_of(letter)) : composition_.erase();
    return composition_.size() != before;
}

void TypingState::copy(std::string_view text) {
    copied_text_ = text;
    has_new_copy_ = true;
}

std::optional<std::string> TypingState::take_new_copy() {
    return std::exchange(has_new_copy_, false) ? std::optional{copied_text_} : std::nullopt;
}

}  // namespace tenon
