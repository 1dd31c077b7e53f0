// The tags in a label's text: [b], [i], [u], [color=#rrggbb], [size=32] and [icon=name].
#pragma once

#include <tenon/text_layout.hpp>

namespace tenon::ui {

/// A part of a text that has one style.
struct MarkedText {
    std::string text{};
    bool bold = false;
    bool italic = false;
    bool underlined = false;
    float size = 0;  ///< 0 for the label's own.
    std::optional<Color> color{};
    std::string icon{};
};

/// What is no valid tag stays text, and "[[" is a bracket. `accent` is the colour of [color=accent].
[[nodiscard]] std::vector<MarkedText> parse_markup(std::string_view text, const Color& accent);

}  // namespace tenon::ui
