#include "text/markup.hpp"

#include <algorithm>
#include <charconv>

namespace tenon::ui {
namespace {

std::optional<std::uint32_t> whole_number(std::string_view digits, int base) {
    std::uint32_t number = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number, base);
    return error == std::errc{} && end == digits.end() ? std::optional{number} : std::nullopt;
}

std::optional<Color> hex_color(std::string_view text) {
    if (!text.starts_with('#') || (text.size() != 7 && text.size() != 9)) {
        return std::nullopt;
    }
    return whole_number(text.substr(1), 16).transform([&](std::uint32_t bits) {
        bits = text.size() == 7 ? (bits << 8U) | 0xFFU : bits;
        const auto channel = [bits](unsigned shift) {
            return static_cast<float>((bits >> shift) & 0xFFU) / 255;
        };
        return Color{channel(24), channel(16), channel(8), channel(0)};
    });
}

class MarkupParser {
public:
    explicit MarkupParser(const Color& accent) : accent_(accent) {}

    void add(std::string_view text) { pieces.back().text += text; }

    /// Returns false if it is no valid tag.
    bool apply(std::string_view tag) {
        const std::string_view name = tag.substr(0, tag.find('='));
        const std::string_view value = tag.substr(std::min(name.size() + 1, tag.size()));
        if (name == "icon" && !value.empty()) {
            pieces.push_back(open_.back().style);
            pieces.back().icon = value;
        } else if (open_.size() > 1 && tag.starts_with('/') && tag.substr(1) == open_.back().name) {
            open_.pop_back();
        } else if (std::optional<MarkedText> style = opened(name, value)) {
            open_.push_back({name, *std::move(style)});
        } else {
            return false;
        }
        pieces.push_back(open_.back().style);
        return true;
    }

    std::vector<MarkedText> pieces{1};

private:
    struct OpenTag {
        std::string_view name;
        MarkedText style;
    };

    [[nodiscard]] std::optional<MarkedText> opened(std::string_view name, std::string_view value) const {
        MarkedText style = open_.back().style;
        if (name == "color") {
            style.color = value == "accent" ? accent_ : hex_color(value);
            return style.color ? std::optional{style} : std::nullopt;
        }
        if (name == "size") {
            style.size = static_cast<float>(whole_number(value, 10).value_or(0));
            return style.size > 0 ? std::optional{style} : std::nullopt;
        }
        if (name != "b" && name != "i" && name != "u") {
            return std::nullopt;
        }
        (name == "b" ? style.bold : name == "i" ? style.italic : style.underlined) = true;
        return style;
    }

    Color accent_;
    std::vector<OpenTag> open_{1};
};

}  // namespace

std::vector<MarkedText> parse_markup(std::string_view text, const Color& accent) {
    constexpr std::size_t longest_tag = 80;
    MarkupParser parser{accent};
    for (std::size_t start = text.find('['); start != std::string_view::npos; start = text.find('[')) {
        parser.add(text.substr(0, start));
        text.remove_prefix(start + 1);
        const std::size_t end = text.substr(0, longest_tag).find(']');
        if (end != std::string_view::npos && parser.apply(text.substr(0, end))) {
            text.remove_prefix(end + 1);
        } else {
            parser.add("[");
            text.remove_prefix(text.starts_with('[') ? 1 : 0);
        }
    }
    parser.add(text);
    std::erase_if(parser.pieces,
                  [](const MarkedText& each) { return each.text.empty() && each.icon.empty(); });
    return std::move(parser.pieces);
}

}  // namespace tenon::ui
