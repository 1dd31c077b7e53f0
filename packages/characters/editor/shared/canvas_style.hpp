// The colours and small helpers that the graph editor and the keyframe editor share.
#pragma once

#include <tenon/editor_panel.hpp>
#include <tenon/text.hpp>

#include <charconv>
#include <ranges>

namespace tenon::characters {

namespace ink {
inline constexpr Color bar{0.153F, 0.161F, 0.18F};
inline constexpr Color grid{0.17F, 0.175F, 0.2F};
inline constexpr Color node{0.231F, 0.243F, 0.271F};
inline constexpr Color text{0.863F, 0.871F, 0.89F};
inline constexpr Color dim{0.627F, 0.643F, 0.678F};
inline constexpr Color chosen{0.498F, 0.706F, 1};
inline constexpr Color chosen_row{0.173F, 0.314F, 0.529F};
inline constexpr Color live{0.3F, 0.85F, 0.55F};
inline constexpr Color warning{0.941F, 0.737F, 0.29F};
inline constexpr Color error{0.957F, 0.439F, 0.404F};
}  // namespace ink

/// Returns a number with up to two decimals, whatever the locale.
[[nodiscard]] inline std::string short_number(float number) {
    std::array<char, 32> letters{};
    return {letters.data(),
            std::to_chars(letters.begin(), letters.end(), (std::round(number * 100) / 100) + 0.0F).ptr};
}

[[nodiscard]] inline std::string percentage(float share) {
    return concat(std::lround(share * 100), '%');
}

/// Returns `wanted`, with a number after it if the map already has that key.
[[nodiscard]] std::string unused_key(const auto& map, const std::string& wanted) {
    std::string key = wanted;
    for (int number = 2; map.contains(key); ++number) {
        key = concat(wanted, ' ', number);
    }
    return key;
}

[[nodiscard]] std::vector<std::string> keys_of(const auto& map) {
    return {std::from_range, std::views::keys(map)};
}

/// Returns a path for a new data asset that is named after an entity.
[[nodiscard]] inline std::string new_asset_path(Entity entity, std::string_view fallback) {
    std::string name = lower_case(entity.name());
    std::ranges::replace_if(name, [](char letter) { return letter >= 0 && std::isalnum(letter) == 0; }, '_');
    return concat("animation/", name.empty() ? fallback : name, ".data");
}

inline void draw_hint(PanelCanvas& canvas, std::string_view text) {
    canvas.text(text, {.corner = {8, (canvas.size().y / 2) - 10}, .size = {canvas.size().x - 16, 20}},
                ink::dim, 0.5F);
}

}  // namespace tenon::characters
