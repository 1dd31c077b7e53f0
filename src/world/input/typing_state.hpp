// The state of text input that lasts from one frame to the next.
#pragma once

#include <tenon/math.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace tenon {

class TypingState {
public:
    [[nodiscard]] bool is_on() const { return is_on_; }
    void set_on(bool on) { is_on_ = on; }

    /// Returns the letter as UTF-8. Returns an empty string for a control character, or while text input is
    /// off.
    [[nodiscard]] std::string text_of(char32_t letter) const;

    /// Adds a letter to the input method's unfinished text, or clears that text if the letter is 0. Returns
    /// whether it changed.
    bool compose(char32_t letter);
    [[nodiscard]] std::string composition() const { return is_on_ ? composition_ : ""; }

    [[nodiscard]] Vec2 caret_position() const { return caret_position_; }
    void set_caret_position(const Vec2& pixel) { caret_position_ = pixel; }

    void copy(std::string_view text);
    [[nodiscard]] const std::string& copied_text() const { return copied_text_; }

    /// Returns the text that has been copied since the last call.
    [[nodiscard]] std::optional<std::string> take_new_copy();

private:
    bool is_on_ = false;
    std::string composition_;
    Vec2 caret_position_{0};
    std::string copied_text_;
    bool has_new_copy_ = false;
};

}  // namespace tenon
