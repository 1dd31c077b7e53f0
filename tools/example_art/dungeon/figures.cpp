#include "dungeon/dungeon.hpp"
#include "dungeon/rig.hpp"
#include "dungeon/sculpture.hpp"

namespace tenon::art {
namespace {

struct Limbs {
    Paint upper;
    Paint lower;
    Paint ends;  ///< The hands and the feet.
    float arm_width = 0.16F;
    float leg_width = 0.2F;
};

void add_limbs(Sculpture& body, const Limbs& limbs) {
    for (const int side : {0, int{right_side}}) {
        const float mirror = side == 0 ? 1 : -1;
        const auto part = [&](int joint, const Vec3& center, const Vec3& size, const Paint& paint) {
            body.bind_to(static_cast<std::uint16_t>(joint + side));
            body.box(center * Vec3{mirror, 1, 1}, size, paint);
        };
        const float arm = limbs.arm_width;
        const float leg = limbs.leg_width;
        part(upper_arm, {0.33F, 1.18F, 0}, {arm, 0.34F, arm}, limbs.upper);
        part(forearm, {0.33F, 0.93F, 0}, {1.12F * arm, 0.27F, 1.12F * arm}, limbs.lower);
        part(hand, {0.33F, 0.74F, 0}, Vec3{0.09F + (arm / 2)}, limbs.ends);
        part(thigh, {0.14F, 0.61F, 0}, {leg, 0.4F, leg}, limbs.upper);
        part(shin, {0.14F, 0.29F, 0}, {1.05F * leg, 0.38F, 1.05F * leg}, limbs.lower);
        part(foot, {0.14F, 0.07F, 0.06F}, {0.06F + (0.8F * leg), 0.14F, 0.34F}, limbs.ends);
    }
}

void add_eyes(Sculpture& body, const Vec3& left, float size, const Paint& paint) {
    for (const float mirror : {-1.0F, 1.0F}) {
        body.box(left * Vec3{mirror, 1, 1}, {size, 0.8F * size, 0.04F}, paint, {0, 0, 14 * mirror});
    }
}

void add_shoulders(Sculpture& body, float size, const Paint& paint) {
    for (const int side : {0, int{right_side}}) {
        body.bind_to(static_cast<std::uint16_t>(upper_arm + side));
        body.ball({side == 0 ? 0.35F : -0.35F, 1.32F, 0}, {size, 0.8F * size, size}, paint);
    }
}

Model rigged(const Sculpture& body, std::vector<Clip> clips = {}) {
    Model model = body.model();
    model.nodes = rig_bones();
    model.clips = std::move(clips);
    return model;
}

Model knight() {
    constexpr Paint blue{{0.16F, 0.36F, 0.72F}};
    Sculpture body;
    add_limbs(body, {.upper = paints::iron, .lower = paints::steel, .ends = paints::leather});
    add_shoulders(body, 0.3F, paints::steel);
    body.bind_to(hips);
    body.turn({}, {{0.25F, 0.92F}, {0.34F, 0.62F}, {0, 0.66F}}, 8, blue, Vec3{0}, {1, 1, 0.75F});
    body.box({0, 0.9F, 0}, {0.5F, 0.09F, 0.38F}, paints::leather);
    body.box({0, 0.9F, 0.19F}, {0.12F, 0.12F, 0.04F}, paints::gold);
    body.bind_to(spine);
    body.box({0, 1.02F, 0}, {0.44F, 0.24F, 0.32F}, blue);
    body.bind_to(chest);
    body.box({0, 1.23F, 0}, {0.54F, 0.36F, 0.4F}, paints::steel);
    body.box({0, 1.2F, 0.2F}, {0.14F, 0.14F, 0.04F}, paints::gold, {0, 0, 45});
    body.ball({0, 1.41F, -0.02F}, {0.5F, 0.16F, 0.46F}, paints::crimson);
    body.box({0, 1.03F, -0.3F}, {0.52F, 0.8F, 0.04F}, paints::crimson, {14, 0, 0});
    body.box({0, 0.66F, -0.395F}, {0.53F, 0.06F, 0.05F}, paints::gold, {14, 0, 0});
    body.bind_to(head);
    body.turn({0, 1.44F, 0}, {{0, 0.46F}, {0.15F, 0.42F}, {0.23F, 0.3F}, {0.235F, 0}, {0, 0}}, 10,
              paints::steel);
    body.turn({0, 1.69F, 0}, {{0.22F, 0.05F}, {0.245F, 0.05F}, {0.245F, 0}, {0.22F, 0}}, 10, paints::gold);
    body.box({0, 1.64F, 0.185F}, {0.27F, 0.06F, 0.11F}, paints::black);
    body.box({0, 1.56F, 0.21F}, {0.06F, 0.16F, 0.07F}, paints::black);
    body.ball({0, 1.96F, -0.06F}, {0.11F, 0.22F, 0.36F}, paints::crimson);
    body.ball({0, 1.85F, -0.24F}, {0.1F, 0.3F, 0.2F}, paints::crimson);
    body.bind_to(forearm);
    const Vec3 shield{0.44F, 0.92F, 0};
    body.turn(shield, {{0, 0.07F}, {0.27F, 0.03F}, {0.27F, 0}, {0, 0}}, 12, blue, {0, 0, -90});
    body.turn(shield, {{0.25F, 0.05F}, {0.31F, 0.04F}, {0.31F, 0}, {0.25F, 0}}, 12, paints::gold,
              {0, 0, -90});
    body.ball(shield + Vec3{0.06F, 0, 0}, Vec3{0.13F}, paints::gold);

    std::vector<Clip> clips = locomotion_clips();
    clips.append_range(combat_clips());
    return rigged(body, std::move(clips));
}

Model skeleton() {
    const Paint& bone = paints::bone;
    Sculpture body;
    add_limbs(body, {.upper = bone, .lower = bone, .ends = bone, .arm_width = 0.08F, .leg_width = 0.09F});
    add_shoulders(body, 0.17F, bone);
    body.bind_to(hips);
    body.box({0, 0.82F, 0}, {0.38F, 0.16F, 0.22F}, paints::leather);
    body.box({0, 0.66F, 0.1F}, {0.2F, 0.3F, 0.03F}, {{0.3F, 0.4F, 0.32F}});
    body.bind_to(spine);
    body.box({0, 1, -0.03F}, {0.1F, 0.3F, 0.1F}, bone);
    body.bind_to(chest);
    body.box({0, 1.26F, 0}, {0.3F, 0.32F, 0.2F}, paints::black);
    for (const float y : {1.12F, 1.23F, 1.34F}) {
        body.box({0, y, 0}, {(0.7F * y) - 0.42F, 0.065F, 0.3F}, bone);
    }
    body.bind_to(head);
    body.ball({0, 1.68F, 0}, {0.44F, 0.42F, 0.44F}, bone);
    body.box({0, 1.5F, 0.07F}, {0.25F, 0.15F, 0.24F}, bone);
    body.box({0, 1.49F, 0.18F}, {0.2F, 0.025F, 0.04F}, paints::black);
    add_eyes(body, {0.085F, 1.66F, 0.19F}, 0.13F, paints::black);
    add_eyes(body, {0.085F, 1.66F, 0.2F}, 0.055F, {{0.3F, 0.9F, 1}, Finish::glowing});
    return rigged(body);
}

Model cultist() {
    constexpr Paint robe{{0.38F, 0.17F, 0.5F}};
    Sculpture body;
    add_limbs(body, {.upper = robe, .lower = robe.times(0.8F), .ends = paints::iron, .leg_width = 0.16F});
    body.bind_to(hips);
    body.turn({}, {{0.23F, 0.95F}, {0.4F, 0.35F}, {0, 0.4F}}, 9, robe);
    body.turn({}, {{0.385F, 0.42F}, {0.41F, 0.34F}}, 9, paints::gold);
    body.bind_to(spine);
    body.box({0, 1.02F, 0}, {0.42F, 0.26F, 0.34F}, robe);
    body.bind_to(chest);
    body.turn({}, {{0.15F, 1.48F}, {0.42F, 1.33F}, {0.25F, 1.1F}}, 7, robe.times(0.7F), Vec3{0},
              {1, 1, 0.7F});
    body.bind_to(head);
    body.turn({0, 1.42F, 0}, {{0, 0.72F}, {0.24F, 0.33F}, {0.25F, 0.1F}, {0.16F, 0}}, 9, robe, {-12, 0, 0});
    body.ball({0, 1.63F, 0.09F}, {0.32F, 0.3F, 0.3F}, paints::black);
    add_eyes(body, {0.065F, 1.65F, 0.22F}, 0.06F, {{0.85F, 0.45F, 1}, Finish::glowing});
    return rigged(body);
}

Model brute() {
    constexpr Paint hide{{0.47F, 0.55F, 0.36F}};
    Sculpture body;
    add_limbs(
        body,
        {.upper = hide, .lower = paints::leather, .ends = hide, .arm_width = 0.23F, .leg_width = 0.24F});
    add_shoulders(body, 0.38F, paints::iron);
    body.bind_to(hips);
    body.box({0, 0.78F, 0}, {0.58F, 0.3F, 0.44F}, paints::leather);
    body.bind_to(spine);
    body.ball({0, 1.02F, 0.03F}, {0.6F, 0.5F, 0.56F}, hide.times(1.1F));
    body.bind_to(chest);
    body.box({0, 1.26F, -0.02F}, {0.62F, 0.4F, 0.48F}, hide);
    body.box({0, 1.22F, -0.01F}, {0.1F, 0.66F, 0.53F}, paints::leather, {0, 0, 48});
    body.bind_to(head);
    body.box({0, 1.57F, 0.08F}, Vec3{0.34F}, hide);
    body.box({0, 1.46F, 0.15F}, {0.38F, 0.15F, 0.3F}, hide.times(0.85F));
    add_eyes(body, {0.08F, 1.62F, 0.245F}, 0.06F, paints::ember);
    for (const float mirror : {-1.0F, 1.0F}) {
        body.turn({0.12F * mirror, 1.5F, 0.27F}, {{0, 0.12F}, {0.03F, 0}}, 5, paints::bone);
        body.turn({0.14F * mirror, 1.66F, 0.08F}, {{0, 0.3F}, {0.07F, 0}}, 6, paints::bone,
                  {0, 0, -55 * mirror});
    }
    return rigged(body);
}

}  // namespace

std::map<std::string, Model> dungeon_figures() {
    return {{"knight", knight()}, {"skeleton", skeleton()}, {"cultist", cultist()}, {"brute", brute()}};
}

Model mannequin() {
    constexpr Paint shell{{0.95F, 0.55F, 0.2F}};
    constexpr Paint light{{0.92F, 0.92F, 0.9F}};
    constexpr Paint dark{{0.2F, 0.22F, 0.27F}};
    Sculpture body;
    add_limbs(body, {.upper = light, .lower = shell, .ends = dark, .arm_width = 0.14F, .leg_width = 0.18F});
    add_shoulders(body, 0.22F, dark);
    body.bind_to(hips);
    body.box({0, 0.83F, 0}, {0.44F, 0.2F, 0.28F}, dark);
    body.bind_to(spine);
    body.box({0, 1.01F, 0}, {0.34F, 0.24F, 0.24F}, light);
    body.bind_to(chest);
    body.box({0, 1.24F, 0}, {0.52F, 0.34F, 0.32F}, shell);
    body.bind_to(head);
    body.ball({0, 1.63F, 0}, {0.38F, 0.42F, 0.38F}, light);
    body.box({0, 1.65F, 0.13F}, {0.28F, 0.12F, 0.15F}, dark);
    return rigged(body, locomotion_clips());
}

}  // namespace tenon::art
