#include "dungeon/rig.hpp"

#include <tenon/text.hpp>

#include <array>
#include <functional>
#include <ranges>

namespace tenon::art {
namespace {

/// A positive angle about X leans the spine forwards, and swings a limb backwards.
struct Stance {
    std::array<Vec3, joint_count> degrees{};
    float crouch = 0;   ///< How far the hips are lowered.
    float advance = 0;  ///< How far the root has moved forwards.

    [[nodiscard]] Stance with(std::initializer_list<std::pair<int, Vec3>> turns, float lower = 0) const {
        Stance changed = *this;
        for (const auto& [joint, turn] : turns) {
            changed.degrees.at(static_cast<std::size_t>(joint)) = turn;
        }
        changed.crouch += lower;
        return changed;
    }
};

constexpr int right_arm = upper_arm + right_side;
constexpr int right_forearm = forearm + right_side;
constexpr int right_hand = hand + right_side;
constexpr int right_thigh = thigh + right_side;
constexpr int right_shin = shin + right_side;

/// Takes the fraction of the clip that has played.
using Motion = std::function<Stance(float)>;

Clip sampled_clip(std::string name, float seconds, const Motion& motion) {
    constexpr int steps = 24;
    const std::vector<ModelNode> bones = rig_bones();
    Clip clip{.name = std::move(name), .duration = seconds};
    for (const ModelNode& bone : bones) {
        clip.tracks.push_back({.node = bone.name});
    }
    for (int step = 0; step <= steps; ++step) {
        const float share = static_cast<float>(step) / steps;
        const Stance stance = motion(share);
        for (auto [track, degrees] : std::views::zip(clip.tracks, stance.degrees)) {
            track.rotations.push_back({share * seconds, from_euler_angles(degrees)});
        }
        clip.tracks[root].positions.push_back({share * seconds, {0, 0, stance.advance}});
        clip.tracks[hips].positions.push_back(
            {share * seconds, bones[hips].rest.position - Vec3{0, stance.crouch, 0}});
    }
    return clip;
}

/// Eases from each stance to the next.
Motion through(std::vector<std::pair<float, Stance>> keys) {
    return [keys = std::move(keys)](float share) {
        Stance result = keys.front().second;
        for (const auto& [from, to] : keys | std::views::pairwise) {
            const float amount = glm::smoothstep(from.first, to.first, share);
            for (auto [degrees, goal] : std::views::zip(result.degrees, to.second.degrees)) {
                degrees = glm::mix(degrees, goal, amount);
            }
            result.crouch = glm::mix(result.crouch, to.second.crouch, amount);
        }
        return result;
    };
}

Stance at_ease() {
    return Stance{}.with({{upper_arm, {-5, 0, 12}},
                          {forearm, {-35, 0, 0}},
                          {right_arm, {-5, 0, -12}},
                          {right_forearm, {-35, 0, 0}},
                          {thigh, {-12, 0, 5}},
                          {shin, {18, 0, 0}},
                          {foot, {-6, 0, -5}},
                          {right_thigh, {-4, 0, -5}},
                          {right_shin, {16, 0, 0}},
                          {foot + right_side, {-12, 0, 5}}},
                         0.015F);
}

Stance breathing(float share) {
    const float breath = std::sin(share * glm::two_pi<float>());
    return at_ease().with({{chest, {2 * breath, 0, 0}}, {head, {-2 * breath, 0, 0}}}, 0.006F * breath);
}

/// `effort` is 0.5 for a walk and 1 for a run.
Stance stride(float share, float effort) {
    const float angle = share * glm::two_pi<float>();
    Stance stance = at_ease().with({{hips, {0, -8 * effort * std::sin(angle), 0}},
                                    {spine, {12 * effort * effort, 0, 0}},
                                    {chest, {0, 16 * effort * std::sin(angle), 0}},
                                    {head, {-8 * effort, -8 * effort * std::sin(angle), 0}}},
                                   effort * (0.02F - (0.04F * std::cos(2 * angle))));
    for (const int side : {0, int{right_side}}) {
        const float mirror = side == 0 ? 1 : -1;
        const float swing = mirror * effort * std::sin(angle);
        const float lift = std::max(0.0F, mirror * std::cos(angle + 0.5F));
        stance = stance.with({{thigh + side, {(-52 * swing) - (14 * effort), 0, 0}},
                              {shin + side, {effort * (16 + (85 * lift)), 0, 0}},
                              {foot + side, {-10 * swing, 0, 0}},
                              {upper_arm + side, {42 * swing, 0, 13 * mirror}},
                              {forearm + side, {-25 - (45 * effort), 0, 0}}});
    }
    return stance;
}

Stance leaping() {
    return at_ease().with({{upper_arm, {10, 0, 50}},
                           {right_arm, {-20, 0, -50}},
                           {thigh, {-55, 0, 5}},
                           {shin, {70, 0, 0}},
                           {right_thigh, {10, 0, -5}},
                           {right_shin, {45, 0, 0}}});
}

Stance rolling(float share) {
    const Stance tucked = at_ease().with({{spine, {40, 0, 0}},
                                          {chest, {30, 0, 0}},
                                          {head, {30, 0, 0}},
                                          {thigh, {-110, 0, 5}},
                                          {right_thigh, {-110, 0, -5}},
                                          {shin, {120, 0, 0}},
                                          {right_shin, {120, 0, 0}},
                                          {upper_arm, {-50, 0, 15}},
                                          {right_arm, {-50, 0, -15}}},
                                         0.25F);
    Stance stance = through({{0, at_ease()}, {0.2F, tucked}, {0.7F, tucked}, {1, at_ease()}})(share);
    stance.degrees[hips].x = 360 * glm::smoothstep(0.0F, 0.9F, share);
    stance.advance = 4.2F * share * (1.5F - (0.5F * share));
    return stance;
}

/// The blow lands halfway through.
Motion blow(const Stance& raised, const Stance& struck) {
    return through({{0, at_ease()}, {0.36F, raised}, {0.56F, struck}, {0.7F, struck}, {1, at_ease()}});
}

Motion slash() {
    return blow(at_ease().with({{spine, {-5, -25, 0}},
                                {chest, {0, -35, 0}},
                                {head, {0, 45, 0}},
                                {right_arm, {-105, -65, 0}},
                                {right_forearm, {-50, 0, 0}},
                                {right_hand, {30, 60, 0}}}),
                at_ease().with({{spine, {14, 25, 0}},
                                {chest, {5, 30, 0}},
                                {head, {-10, -40, 0}},
                                {right_arm, {-70, 30, 0}},
                                {right_forearm, {-5, 0, 0}},
                                {right_hand, {70, 0, 0}},
                                {upper_arm, {25, 0, 25}}}));
}

Motion overhead_slam() {
    return blow(at_ease().with({{spine, {-14, 0, 0}},
                                {chest, {-12, 0, 0}},
                                {right_arm, {-165, 0, 12}},
                                {upper_arm, {-165, 0, -12}},
                                {right_hand, {30, 0, 0}}}),
                at_ease().with({{spine, {32, 0, 0}},
                                {chest, {18, 0, 0}},
                                {head, {-30, 0, 0}},
                                {right_arm, {-80, 20, 0}},
                                {upper_arm, {-80, -20, 0}},
                                {right_forearm, {-5, 0, 0}},
                                {right_hand, {60, 0, 0}},
                                {thigh, {-45, 0, 8}},
                                {shin, {60, 0, 0}},
                                {right_thigh, {-20, 0, -8}},
                                {right_shin, {60, 0, 0}}},
                               0.11F));
}

Motion casting() {
    return blow(at_ease().with({{chest, {-15, -20, 0}},
                                {right_arm, {-130, -20, 0}},
                                {right_hand, {60, 0, 0}},
                                {upper_arm, {-40, 0, 50}}}),
                at_ease().with({{chest, {15, 20, 0}},
                                {right_arm, {-75, 0, 0}},
                                {right_forearm, {-5, 0, 0}},
                                {right_hand, {50, 0, 0}}}));
}

}  // namespace

std::vector<ModelNode> rig_bones() {
    std::vector<ModelNode> bones{{"root", -1, {}},
                                 {"hips", root, {{0, 0.82F, 0}}},
                                 {"spine", hips, {{0, 0.1F, 0}}},
                                 {"chest", spine, {{0, 0.18F, 0}}},
                                 {"head", chest, {{0, 0.3F, 0}}}};
    for (const int side : {0, int{right_side}}) {
        const float mirror = side == 0 ? 1 : -1;
        const auto limb = [&](std::string_view name, int parent, float x, float y) {
            bones.push_back({concat(name, side == 0 ? ".l" : ".r"), parent, {{mirror * x, y, 0}}});
        };
        limb("upper_arm", chest, 0.33F, 0.2F);
        limb("forearm", upper_arm + side, 0, -0.26F);
        limb("hand", forearm + side, 0, -0.24F);
        limb("thigh", hips, 0.14F, -0.04F);
        limb("shin", thigh + side, 0, -0.34F);
        limb("foot", shin + side, 0, -0.32F);
    }
    return bones;
}

std::vector<Clip> locomotion_clips() {
    return {sampled_clip("idle", 2.4F, breathing),
            sampled_clip("walk", 0.85F, [](float share) { return stride(share, 0.5F); }),
            sampled_clip("run", 0.56F, [](float share) { return stride(share, 1); }),
            sampled_clip("jump", 0.3F, through({{0, at_ease()}, {1, leaping()}}))};
}

std::vector<Clip> combat_clips() {
    const Stance flinching =
        at_ease().with({{spine, {-16, 0, 0}}, {chest, {-14, 10, 0}}, {head, {-18, 0, 0}}});
    return {sampled_clip("slash", 0.55F, slash()), sampled_clip("slam", 1.8F, overhead_slam()),
            sampled_clip("cast", 1.3F, casting()), sampled_clip("roll", 0.65F, rolling),
            sampled_clip("flinch", 0.35F, through({{0, at_ease()}, {0.25F, flinching}, {1, at_ease()}}))};
}

}  // namespace tenon::art
