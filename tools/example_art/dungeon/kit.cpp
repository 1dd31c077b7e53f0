#include "art.hpp"
#include "dungeon/dungeon.hpp"
#include "dungeon/sculpture.hpp"

#include <ranges>

namespace tenon::art {
namespace {

/// Returns a value from -1 to 1.
float jitter(int one, int other) {
    return (2 * noise(one, other)) - 1;
}

Paint weathered_stone(int index, int seed) {
    const Vec3 tint = Vec3{0.025F, 0.012F, -0.012F} * jitter(index, seed + 1);
    return {(paints::stone.color + tint) * (1 + (0.15F * jitter(index, seed)))};
}

/// Paving slabs on a bed that is 1.5 m deep, because its sides show beside a pit.
Model paving() {
    constexpr std::array<Vec4, 12> slabs{{{0, 0, 3, 2},
                                          {3, 0, 2, 2},
                                          {5, 0, 3, 2},
                                          {0, 2, 2, 3},
                                          {2, 2, 3, 2},
                                          {5, 2, 3, 3},
                                          {2, 4, 3, 2},
                                          {0, 5, 2, 3},
                                          {2, 6, 2, 2},
                                          {4, 6, 2, 2},
                                          {5, 5, 3, 1},
                                          {6, 6, 2, 2}}};
    Sculpture floor;
    for (int index = 0; const Vec4& slab : slabs) {
        const Vec2 size = Vec2{slab.z, slab.w} / 2.0F;
        const Vec2 center = (Vec2{slab} / 2.0F) + (size / 2.0F) - 2.0F;
        floor.box({center.x, -0.15F + (0.012F * jitter(index, 3)), center.y},
                  {size.x - 0.015F, 0.3F, size.y - 0.015F}, weathered_stone(index, 11).times(0.85F),
                  {0.7F * jitter(index, 5), 0, 0.7F * jitter(index, 6)});
        ++index;
    }
    floor.box({0, -0.8F, 0}, {3.98F, 1.45F, 3.98F}, paints::stone.times(0.35F));
    return floor.model();
}

/// It stands just behind the edge of its cell, and goes on below the floor.
Model brick_wall() {
    Sculpture wall;
    for (int row = -2; row < 6; ++row) {
        const float y = 0.3F + (0.6F * static_cast<float>(row));
        const std::vector joints = row % 2 == 0 ? std::vector{-2.0F, -0.7F, 0.6F, 2.0F}
                                                : std::vector{-2.0F, -1.3F, -0.1F, 1.3F, 2.0F};
        for (int index = 10 * row; const auto [left, right] : joints | std::views::pairwise) {
            wall.box({(left + right) / 2, y, -0.3F + (0.03F * jitter(index, 2))},
                     {right - left - 0.01F, 0.59F, 0.6F}, weathered_stone(index, 20));
            ++index;
        }
    }
    wall.box({0, 1.2F, -0.3F}, {4, 4.8F, 0.42F}, paints::stone.times(0.3F));
    for (const float x : {-1.0F, 1.0F}) {
        wall.box({x, 3.78F, -0.3F}, {1.99F, 0.36F, 0.84F}, paints::stone.times(0.72F));
        wall.box({x, 0.14F, -0.25F}, {1.99F, 0.36F, 0.7F}, paints::stone.times(0.72F));
    }
    return wall.model();
}

Model pillar() {
    Sculpture shape;
    shape.box({0, -0.4F, 0}, {1.15F, 1.9F, 1.15F}, paints::stone.times(0.75F));
    for (int row = 0; row < 4; ++row) {
        shape.box({0, 0.95F + (0.8F * static_cast<float>(row)), 0}, {0.9F, 0.79F, 0.9F},
                  weathered_stone(row, 30).times(1.1F), {0, 3 * jitter(row, 4), 0});
    }
    shape.box({0, 3.95F, 0}, {1.2F, 0.45F, 1.2F}, paints::stone.times(0.75F));
    shape.turn({0, 4.15F, 0}, {{0, 0.35F}, {0.65F, 0}}, 4, paints::stone.times(0.8F), {0, 45, 0});
    return shape.model();
}

Model archway() {
    Sculpture shape;
    for (int index = -4; index <= 4; ++index) {
        const float degrees = 17.0F * static_cast<float>(index);
        const float angle = glm::radians(degrees);
        shape.box({1.95F * std::sin(angle), 2.55F + (1.95F * std::cos(angle)), 0},
                  {0.62F, index == 0 ? 0.85F : 0.6F, index == 0 ? 0.95F : 0.8F},
                  weathered_stone(index, 40).times(1.1F), {0, 0, -degrees});
    }
    for (const float x : {-1.9F, 1.9F}) {
        for (int row = 0; row < 4; ++row) {
            shape.box({x, 0.38F + (0.76F * static_cast<float>(row)), 0}, {0.6F, 0.75F, 0.9F},
                      weathered_stone(row, 44));
        }
    }
    return shape.model();
}

Model portcullis() {
    Sculpture shape;
    for (int bar = -3; bar <= 3; ++bar) {
        const float x = 0.45F * static_cast<float>(bar);
        shape.turn({x, 0, 0},
                   {{0, 4.2F - (0.3F * x * x)}, {0.1F, 3.9F - (0.3F * x * x)}, {0.06F, 3.2F}, {0.06F, 0}}, 4,
                   paints::iron);
    }
    for (const float y : {0.5F, 1.5F, 2.5F}) {
        shape.box({0, y, 0}, {3.3F, 0.14F, 0.16F}, paints::iron);
    }
    return shape.model();
}

/// Its origin is on the wall, and its flame belongs at (0, 0.45, 0.4).
Model wall_torch() {
    Sculpture shape;
    shape.box({0, -0.1F, 0.04F}, {0.24F, 0.45F, 0.1F}, paints::iron);
    shape.turn({0, -0.3F, 0.1F}, {{0.06F, 0.6F}, {0.035F, 0}, {0, 0}}, 6, paints::wood, {24, 0, 0});
    shape.turn({0, 0.2F, 0.35F}, {{0, 0.14F}, {0.15F, 0.18F}, {0.07F, 0}}, 6, paints::iron, {12, 0, 0});
    shape.ball({0, 0.38F, 0.39F}, Vec3{0.17F}, paints::ember);
    return shape.model();
}

Model brazier() {
    Sculpture shape;
    shape.turn({}, {{0.22F, 0.75F}, {0.2F, 0.3F}, {0.45F, 0.15F}, {0.5F, 0}}, 6, paints::stone.times(0.8F));
    shape.turn({}, {{0, 1}, {0.5F, 1.05F}, {0.52F, 1.15F}, {0.6F, 1.15F}, {0.5F, 0.9F}, {0.2F, 0.7F}}, 7,
               paints::iron);
    for (int coal = 0; coal < 7; ++coal) {
        shape.box({0.28F * jitter(coal, 1), 1.08F, 0.28F * jitter(coal, 2)}, Vec3{0.2F},
                  coal % 2 == 0 ? paints::ember : paints::black, Vec3{90 * jitter(coal, 3)});
    }
    return shape.model();
}

Model banner() {
    Sculpture shape;
    shape.box({0, 3.3F, 0.2F}, {1.5F, 0.1F, 0.1F}, paints::gold);
    shape.box({0, 2.45F, 0.16F}, {1.1F, 1.7F, 0.04F}, paints::crimson);
    shape.box({0, 1.6F, 0.155F}, {0.78F, 0.78F, 0.04F}, paints::crimson, {0, 0, 45});
    shape.box({0, 2.3F, 0.19F}, {0.5F, 0.5F, 0.03F}, paints::gold, {0, 0, 45});
    shape.box({0, 2.3F, 0.2F}, {0.3F, 0.3F, 0.03F}, paints::crimson, {0, 0, 45});
    shape.box({0, 3, 0.19F}, {1.1F, 0.07F, 0.03F}, paints::gold);
    return shape.model();
}

Model barrel() {
    Sculpture shape;
    shape.turn(
        {},
        {{0, 1.04F}, {0.36F, 1.04F}, {0.37F, 1.1F}, {0.42F, 1.1F}, {0.5F, 0.75F}, {0.5F, 0.35F}, {0.42F, 0}},
        12, paints::wood);
    for (const float y : {0.22F, 0.8F}) {
        shape.turn({0, y, 0}, {{0.45F, 0.09F}, {0.505F, 0.08F}, {0.505F, 0}, {0.45F, 0}}, 12, paints::iron);
    }
    return shape.model();
}

Model crate() {
    Sculpture shape;
    for (const float y : {0.18F, 0.5F, 0.82F}) {
        shape.box({0, y, 0}, {0.94F, 0.32F, 0.94F}, paints::wood.times(0.9F + (0.2F * y)));
    }
    for (const Vec2 corner : {Vec2{-1, -1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{1, 1}}) {
        shape.box({0.43F * corner.x, 0.51F, 0.43F * corner.y}, {0.16F, 1.02F, 0.16F}, paints::leather);
    }
    return shape.model();
}

Model rubble() {
    Sculpture shape;
    for (int index = 0; index < 9; ++index) {
        const float size = 0.22F + (0.13F * jitter(index, 50));
        shape.box({0.9F * jitter(index, 51), size / 4, 0.9F * jitter(index, 52)}, {1.6F * size, size, size},
                  weathered_stone(index, 53), Vec3{20, 180, 20} * jitter(index, 54));
    }
    shape.ball({0.3F, 0.13F, 0.2F}, {0.26F, 0.26F, 0.3F}, paints::bone);
    shape.box({-0.2F, 0.04F, 0.4F}, {0.55F, 0.06F, 0.06F}, paints::bone, {0, 30, 0});
    return shape.model();
}

/// Returns the box or the lid. The lid's origin is on its hinge, which belongs at (0, 0.55, -0.4).
Model chest_part(bool is_lid) {
    const Vec3 center = is_lid ? Vec3{0, 0.16F, 0.4F} : Vec3{0, 0.28F, 0};
    const float height = is_lid ? 0.32F : 0.56F;
    Sculpture shape;
    shape.box(center, {1.2F, height, 0.8F}, paints::wood);
    for (const float x : {-0.48F, 0.48F}) {
        shape.box(center + Vec3{x, 0, 0}, {0.14F, height + 0.04F, 0.86F}, paints::gold);
    }
    shape.box(center + Vec3{0, is_lid ? -0.1F : 0.18F, 0.41F}, {0.2F, 0.2F, 0.08F}, paints::gold);
    return shape.model();
}

Model spikes() {
    Sculpture shape;
    for (const auto [x, z] :
         std::views::cartesian_product(std::views::iota(-3, 4), std::views::iota(-1, 2))) {
        shape.turn(Vec3{x, 0, z} * 0.5F, {{0, 0.8F}, {0.1F, 0}}, 4, paints::steel);
    }
    return shape.model();
}

/// It hangs from its origin, and swings about Z.
Model pendulum() {
    Sculpture shape;
    shape.box({0, -1.4F, 0}, {0.12F, 2.9F, 0.12F}, paints::iron);
    shape.turn({0, -3, 0}, {{0, 0.08F}, {0.5F, 0.06F}, {0.85F, 0}, {0.5F, -0.06F}, {0, -0.08F}}, 14,
               paints::steel, {90, 0, 0}, {1, 1, 0.6F});
    return shape.model();
}

}  // namespace

std::map<std::string, Model> dungeon_kit() {
    return {{"floor", paving()},
            {"wall", brick_wall()},
            {"pillar", pillar()},
            {"archway", archway()},
            {"portcullis", portcullis()},
            {"torch", wall_torch()},
            {"brazier", brazier()},
            {"banner", banner()},
            {"barrel", barrel()},
            {"crate", crate()},
            {"rubble", rubble()},
            {"chest", chest_part(false)},
            {"chest_lid", chest_part(true)},
            {"spikes", spikes()},
            {"pendulum", pendulum()}};
}

}  // namespace tenon::art
