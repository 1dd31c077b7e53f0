// The functions of InputState that handle typing.
#include "world/input/input_state.hpp"

#include <simdutf.h>

namespace tenon {
namespace {

/// Returns an empty string for a control character.
std::string printable(char32_t letter) {
    const bool is_control = letter < U' ' || (letter >= U'\x7f' && letter < U'\xa0');
    std::array<char, 4> bytes{};
    return {bytes.data(), is_control ? 0 : simdutf::convert_utf32_to_utf8(&letter, 1, bytes.data())};
}

}  // namespace

void InputState::apply_text(InputEvent::Kind kind, std::string_view utf8) {
    constexpr std::size_t most_letters = 16384;  // Each is an event of the recording.
    std::u32string letters(utf8.size(), U'\0');
    letters.resize(
        std::min(simdutf::convert_utf8_to_utf32(utf8.data(), utf8.size(), letters.data()), most_letters));
    for (const char32_t letter : letters) {
        apply({.kind = kind, .code = static_cast<int>(letter)});
    }
}

void InputState::type_text(std::string_view utf8) {
    set_composition("");
    apply_text(InputEvent::Kind::text, utf8);
}

void InputState::set_composition(std::string_view utf8) {
    apply({.kind = InputEvent::Kind::composition});
    apply_text(InputEvent::Kind::composition, utf8);
}

void InputState::press_shortcut(char letter, const std::function<std::string()>& clipboard) {
    if (text_input_ && letter == 'v') {
        type_text(clipboard());
    } else if (text_input_ && letter >= 'a' && letter <= 'z') {
        apply({.kind = InputEvent::Kind::shortcut, .code = letter});
    }
}

bool InputState::type(char32_t letter) {
    const std::string text = text_input_ ? printable(letter) : "";
    unseen_by_frame_.typed_text += text;
    unseen_by_step_.typed_text += text;
    return !text.empty();
}

bool InputState::compose(char32_t letter) {
    const std::size_t before = composition_.size();
    letter != 0 && text_input_ ? composition_.append(printable(letter)) : composition_.erase();
    return composition_.size() != before;
}

void InputState::copy_text(std::string_view text) {
    copied_text_ = text;
    has_new_copy_ = true;
}

std::optional<std::string> InputState::take_copied_text() {
    return std::exchange(has_new_copy_, false) ? std::optional{copied_text_} : std::nullopt;
}

}  // namespace tenon
