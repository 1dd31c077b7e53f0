#include "keyframes/dope_sheet.hpp"

#include "keyframes/keyed_attributes.hpp"
#include "shared/canvas_style.hpp"

#include <algorithm>

namespace tenon::characters {
namespace {

constexpr float names_width = 190;
constexpr float ruler_height = 24;
constexpr float row_height = 30;
constexpr float time_margin = 14;
constexpr float key_radius = 6;

void draw_diamond(PanelCanvas& canvas, const Vec2& center, float radius, const Color& color) {
    canvas.polygon(std::array{center + Vec2{radius, 0}, center + Vec2{0, radius}, center - Vec2{radius, 0},
                              center - Vec2{0, radius}},
                   color);
}

}  // namespace

float DopeSheet::x_of(float time) const {
    return names_width + time_margin + ((time - first_time_) * pixels_per_second_);
}

float DopeSheet::time_at(const Vec2& pixel) const {
    return std::max(first_time_ + ((pixel.x - names_width - time_margin) / pixels_per_second_), 0.0F);
}

bool DopeSheet::is_on_ruler(const Vec2& pixel) {
    return pixel.y < ruler_height;
}

bool DopeSheet::is_on_names(const Vec2& pixel) {
    return pixel.x < names_width;
}

void DopeSheet::pan(const Vec2& pixels) {
    first_time_ = std::max(first_time_ - (pixels.x / pixels_per_second_), 0.0F);
    scroll_ -= pixels.y;
}

void DopeSheet::zoom(const Vec2& pixel, float factor) {
    const float under = time_at(pixel);
    pixels_per_second_ = std::clamp(pixels_per_second_ * factor, 0.1F, 5000.0F);
    first_time_ = std::max(first_time_ + under - time_at(pixel), 0.0F);
}

KeyChoice DopeSheet::choice_at(const AttributeClip& clip, const Vec2& pixel) const {
    const float row = std::floor((pixel.y - ruler_height + scroll_) / row_height);
    if (is_on_ruler(pixel) || row >= static_cast<float>(clip.tracks.size())) {
        return {};
    }
    const auto& [name, track] = *std::next(clip.tracks.begin(), static_cast<int>(row));
    KeyChoice choice{name};
    float least = key_radius + 2;
    for (std::size_t index = 0; index < track.keys.size() && !is_on_names(pixel); ++index) {
        if (const float distance = std::abs(x_of(track.keys[index].time) - pixel.x); distance < least) {
            least = distance;
            choice.key = index;
        }
    }
    return choice;
}

void DopeSheet::draw(PanelCanvas& canvas, const AttributeClip& clip, const Marks& marks) {
    const Vec2 size = canvas.size();
    if (const std::optional<float> seconds = std::exchange(seconds_to_frame_, {})) {
        first_time_ = 0;
        pixels_per_second_ = std::clamp(
            (size.x - names_width - (2 * time_margin)) / std::max(*seconds * 1.2F, 2.0F), 0.1F, 5000.0F);
    }
    scroll_ = std::clamp(
        scroll_, 0.0F,
        std::max((row_height * static_cast<float>(clip.tracks.size())) + ruler_height - size.y, 0.0F));
    float top = ruler_height - scroll_ - row_height;
    for (const auto& [name, track] : clip.tracks) {
        top += row_height;
        if (top + row_height < 0 || top > size.y) {
            continue;
        }
        const bool is_chosen = name == marks.chosen.track;
        canvas.line({0, top + row_height}, {size.x, top + row_height}, ink::grid);
        draw_curves(canvas, track, top);
        for (std::size_t index = 0; index < track.keys.size(); ++index) {
            draw_diamond(canvas, {x_of(track.keys[index].time), top + (row_height / 2)}, key_radius,
                         is_chosen && marks.chosen.key == index ? ink::chosen : ink::text);
        }
        const Color plain = marks.changed.contains(name) ? ink::warning : ink::text;
        canvas.fill({{0, top}, {names_width, row_height - 1}}, is_chosen ? ink::chosen_row : ink::bar);
        canvas.text(concat(track.target, track.target.empty() ? "" : ": ", track.attribute),
                    {{8, top}, {names_width - 12, row_height}},
                    marks.broken.contains(name) ? ink::error : plain);
    }
    draw_ruler(canvas, clip);
    if (const float x = x_of(marks.time); x >= names_width) {
        canvas.line({x, 0}, {x, size.y}, ink::chosen, 1.5F);
    }
    canvas.fill({Vec2{0}, {names_width, ruler_height}}, ink::bar);
    canvas.text(short_number(marks.time) + " s", {{8, 0}, {names_width - 16, ruler_height}}, ink::chosen, 1);
}

/// Draws each number of the track that changes, scaled to the height of its row.
void DopeSheet::draw_curves(PanelCanvas& canvas, const AttributeTrack& track, float top) const {
    constexpr std::array colors{Color{0.94F, 0.42F, 0.4F}, Color{0.55F, 0.81F, 0.35F},
                                Color{0.36F, 0.63F, 0.96F}, ink::dim};
    constexpr int spacing = 4;
    std::array<std::vector<Vec2>, colors.size()> curves;
    float least = HUGE_VALF;
    float most = -HUGE_VALF;
    for (auto x = static_cast<int>(names_width + time_margin);
         track.keys.size() > 1 && x < static_cast<int>(canvas.size().x); x += spacing) {
        const KeyedValue value = value_at(track, time_at(Vec2(x, 0)), true);
        for (const auto& [curve, number] : std::views::zip(curves, value.value)) {
            curve.emplace_back(x, number);
            least = std::min(least, number);
            most = std::max(most, number);
        }
    }
    for (const auto& [curve, color] : std::views::zip(curves, colors)) {
        if (std::ranges::any_of(curve, [&](const Vec2& point) { return point.y != curve.front().y; })) {
            std::ranges::for_each(curve, [&](Vec2& point) {
                point.y = top + 3 + ((row_height - 6) * (most - point.y) / (most - least));
            });
            canvas.polyline(curve, color);
        }
    }
}

void DopeSheet::draw_ruler(PanelCanvas& canvas, const AttributeClip& clip) const {
    const Vec2 size = canvas.size();
    const float end = std::max(x_of(clip.length()), names_width);
    canvas.fill({{end + key_radius, 0}, {size.x, size.y}}, {0, 0, 0, 0.25F});
    canvas.fill({Vec2{0}, {size.x, ruler_height}}, ink::bar);
    float step = std::pow(10.0F, std::ceil(std::log10(60 / pixels_per_second_)));
    step /= step * pixels_per_second_ > 300 ? 5.0F : step * pixels_per_second_ > 120 ? 2.0F : 1.0F;
    for (int tick = 0; tick < static_cast<int>(size.x / 50); ++tick) {
        const float time = (std::ceil(first_time_ / step) + static_cast<float>(tick)) * step;
        canvas.line({x_of(time), ruler_height - 8}, {x_of(time), ruler_height}, ink::dim);
        canvas.text(short_number(time), {{x_of(time) + 4, 2}, {54, ruler_height - 4}}, ink::dim);
    }
    for (const TimedEvent& event : clip.events) {
        draw_diamond(canvas, {x_of(event.time), ruler_height - 5}, 4, ink::warning);
    }
}

}  // namespace tenon::characters
