#include "player/statistics_card.hpp"

#include "hud/layout.hpp"

namespace tenon {

void draw_statistics(OverlayCanvas& canvas, std::span<const StatisticsLine> lines) {
    constexpr float line_height = 19;
    const PixelSize picture = canvas.view().size;
    const float scale = hud_scale(picture);
    const Vec2 size = Vec2{220, (static_cast<float>(lines.size()) * line_height) + 16} * scale;
    const Vec2 corner{static_cast<float>(picture.width) - size.x - (8 * scale), 8 * scale};
    canvas.fill({.corner = corner, .size = size}, {.r = 0, .g = 0, .b = 0, .a = 0.7F}, 6 * scale);
    PixelRect row{.corner = corner + (8 * scale), .size = {size.x - (16 * scale), line_height * scale}};
    for (const auto& [name, figure] : lines) {
        canvas.draw({.text = name, .size = 14 * scale, .alignment = {0, 0.5F}}, row);
        canvas.draw({.text = figure, .size = 14 * scale, .alignment = {1, 0.5F}}, row);
        row.corner.y += row.size.y;
    }
}

}  // namespace tenon
