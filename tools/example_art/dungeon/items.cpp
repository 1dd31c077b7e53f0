#include "dungeon/dungeon.hpp"
#include "dungeon/sculpture.hpp"

namespace tenon::art {
namespace {

Model sword(const Paint& blade, const Paint& hilt, float length) {
    Sculpture shape;
    shape.box({}, {0.06F, 0.26F, 0.06F}, paints::leather);
    shape.ball({0, -0.15F, 0}, Vec3{0.1F}, hilt);
    shape.box({0, 0.14F, 0}, {0.08F, 0.07F, 0.36F}, hilt);
    shape.turn({0, 0.16F, 0}, {{0, length}, {0.095F, length - 0.16F}, {0.075F, 0}}, 4, blade, Vec3{0},
               {0.3F, 1, 1});
    return shape.model();
}

Model axe() {
    Sculpture shape;
    shape.box({0, 0.35F, 0}, {0.07F, 1.2F, 0.07F}, paints::wood);
    shape.box({0, 0.75F, 0}, {0.11F, 0.2F, 0.14F}, paints::iron);
    for (const float side : {-1.0F, 1.0F}) {
        shape.turn({0, 0.75F, 0}, {{0, 0.38F}, {0.28F, 0.3F}, {0.07F, 0}}, 4, paints::steel,
                   {90 * side, 0, 0}, {0.16F, 1, 1});
    }
    return shape.model();
}

Model staff() {
    Sculpture shape;
    shape.box({0, 0.15F, 0}, {0.06F, 1.4F, 0.06F}, paints::leather);
    shape.turn({0, 0.8F, 0}, {{0, 0.05F}, {0.13F, 0.14F}, {0.04F, 0}}, 5, paints::gold);
    shape.turn({0, 0.88F, 0}, {{0, 0.32F}, {0.1F, 0.14F}, {0, 0}}, 5, {{0.75F, 0.35F, 1}, Finish::glowing});
    return shape.model();
}

Model maul() {
    Sculpture shape;
    shape.box({0, 0.3F, 0}, {0.08F, 1.1F, 0.08F}, paints::wood);
    shape.box({0, 0.85F, 0}, {0.32F, 0.32F, 0.55F}, paints::stone);
    shape.box({0, 0.85F, 0}, {0.36F, 0.36F, 0.14F}, paints::iron);
    return shape.model();
}

Model potion() {
    Sculpture shape;
    shape.ball({}, Vec3{0.36F}, {{0.8F, 0.1F, 0.16F}, Finish::glowing});
    shape.turn({}, {{0, 0.28F}, {0.09F, 0.28F}, {0.06F, 0.23F}, {0.08F, 0.13F}}, 8, paints::steel);
    shape.box({0, 0.31F, 0}, Vec3{0.09F}, paints::wood);
    return shape.model();
}

Model key() {
    Sculpture shape;
    shape.turn({0, 0.25F, 0},
               {{0.09F, 0.03F}, {0.17F, 0.03F}, {0.17F, -0.03F}, {0.09F, -0.03F}, {0.09F, 0.03F}}, 6,
               paints::gold, {0, 0, 90});
    shape.box({0, -0.1F, 0}, {0.06F, 0.5F, 0.06F}, paints::gold);
    for (const float y : {-0.3F, -0.17F}) {
        shape.box({0, y, 0.08F}, {0.05F, 0.07F, 0.15F}, paints::gold);
    }
    return shape.model();
}

Model coins() {
    Sculpture shape;
    for (const Vec3& place : {Vec3{0, 0, -0.1F}, Vec3{0.05F, 0.1F, 0.06F}, Vec3{-0.05F, -0.08F, 0.1F}}) {
        shape.turn(
            place,
            {{0, 0.015F}, {0.1F, 0.015F}, {0.14F, 0.03F}, {0.14F, -0.03F}, {0.1F, -0.015F}, {0, -0.015F}}, 10,
            paints::gold, {0, 200 * place.y, 90});
    }
    return shape.model();
}

Model crown() {
    Sculpture shape;
    shape.turn({}, {{0.19F, 0}, {0.21F, 0.1F}, {0.25F, 0.1F}, {0.23F, 0}, {0.19F, 0}}, 12, paints::gold);
    for (int point = 0; point < 6; ++point) {
        const Vec3 out = from_euler_angles({0, 60 * point, 0}) * Vec3{0, 0, 0.23F};
        shape.turn(out + Vec3{0, 0.08F, 0}, {{0, 0.22F}, {0.07F, 0}}, 4, paints::gold, {12, 60 * point, 0});
        shape.ball((out * 1.08F) + Vec3{0, 0.05F, 0}, Vec3{0.06F}, paints::ember);
    }
    return shape.model();
}

}  // namespace

std::map<std::string, Model> dungeon_items() {
    return {{"sword", sword(paints::steel, paints::gold, 0.85F)},
            {"rusty_sword", sword({{0.55F, 0.4F, 0.3F}, Finish::metal}, paints::iron, 0.7F)},
            {"ember_blade", sword(paints::ember, paints::iron, 1.05F)},
            {"axe", axe()},
            {"staff", staff()},
            {"maul", maul()},
            {"potion", potion()},
            {"key", key()},
            {"coins", coins()},
            {"crown", crown()}};
}

}  // namespace tenon::art
