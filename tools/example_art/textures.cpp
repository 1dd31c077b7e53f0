#include "art.hpp"

#include <algorithm>

namespace tenon::art {
namespace {

constexpr int size = 256;

Image paint(Vec3 (*color_at)(int x, int y)) {
    Image image{size, size};
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const glm::u8vec3 color{glm::clamp(color_at(x, y), 0.0F, 255.0F)};
            image.at(x, y) = {.r = color.r, .g = color.g, .b = color.b};
        }
    }
    return image;
}

/// In a row of cells that are `cell` pixels wide, returns the distance from `position` to the nearest cell
/// edge.
int inset(int position, int cell) {
    return std::min(position % cell, cell - 1 - (position % cell));
}

/// Returns a brightness that is lowest in a joint, and full at `width` pixels from it.
float joint_shade(int distance, float width, float darkest) {
    return glm::mix(darkest, 1.0F, glm::smoothstep(0.0F, width, static_cast<float>(distance)));
}

/// The brightness of wood whose grain runs along the first coordinate.
float grain(int along, int across, int board) {
    const float wander = 2 * std::sin((static_cast<float>(along) / 37) + (9 * noise(board, 1)));
    const float line = static_cast<float>(across) + wander;
    const int streak = static_cast<int>(std::floor(line / 2));
    const float tone = glm::mix(noise(streak, board), noise(streak + 1, board), glm::fract(line / 2));
    return 0.86F + (0.13F * tone) + (0.08F * noise(board, 2));
}

bool is_nail(int x, int y, int frame) {
    return glm::distance(Vec2(inset(x, size), inset(y, size)), Vec2(static_cast<float>(frame) / 2)) < 4;
}

Vec3 crate_color(int x, int y) {
    constexpr int frame = 32;
    constexpr int brace = 22;
    constexpr int plank = 48;
    constexpr Vec3 pale{214, 163, 102};
    constexpr Vec3 dark{178, 124, 72};
    const int from_side = inset(x, size);
    const int from_end = inset(y, size);
    if (is_nail(x, y, frame)) {
        return {78, 72, 70};
    }
    if (from_end < frame) {
        return pale * grain(x, y, 10 + (y / frame)) * joint_shade(inset(y, frame), 3, 0.7F);
    }
    if (from_side < frame) {
        return pale * grain(y, x, 20 + (x / frame)) * joint_shade(inset(x, frame), 3, 0.7F);
    }
    const int from_frame = std::min(from_side, from_end) - frame;
    const int from_brace = std::abs(x + y - size) - brace;
    if (from_brace < 0) {
        return pale * grain(x - y, x + y, 30) * joint_shade(std::min(-from_brace, from_frame), 4, 0.7F);
    }
    return dark * grain(y, x, (x - frame) / plank) * joint_shade(inset(x - frame, plank), 3, 0.55F) *
           joint_shade(std::min(from_frame, from_brace), 9, 0.62F);
}

Vec3 floor_color(int x, int y) {
    constexpr int slab = size / 2;
    const Vec3 stone = ((x / slab) + (y / slab)) % 2 == 0 ? Vec3{172, 170, 163} : Vec3{155, 155, 151};
    const float mottle = 0.988F + (0.024F * noise(x / 4, y / 4));
    return stone * mottle * joint_shade(std::min(inset(x, slab), inset(y, slab)), 2.5F, 0.74F);
}

Vec3 tower_color(int x, int y) {
    constexpr int course = 8;
    constexpr int brick = 16;
    constexpr int band = 64;
    const int row = y / course;
    const int shifted = (x + (row % 2 * brick / 2)) % size;
    const Vec3 coat = (y / band) % 2 == 0 ? Vec3{240, 235, 224} : Vec3{204, 62, 52};
    const bool is_mortar = y % course == 0 || shifted % brick == 0;
    return coat * (is_mortar ? 0.87F : 0.94F + (0.06F * noise(shifted / brick, row)));
}

}  // namespace

Image crate_texture() {
    return paint(crate_color);
}

Image floor_texture() {
    return paint(floor_color);
}

Image tower_texture() {
    return paint(tower_color);
}

}  // namespace tenon::art
