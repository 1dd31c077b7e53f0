// The skeleton that all the figures share, and its clips. A figure faces +Z, so its left is +X.
#pragma once

#include <tenon/model.hpp>

namespace tenon::art {

/// The joints, in the order of rig_bones(). Each right limb comes `right_side` after the left one.
enum Joint : std::uint16_t {
    root,
    hips,
    spine,
    chest,
    head,
    upper_arm,
    forearm,
    hand,
    thigh,
    shin,
    foot,
    joint_count = foot + 7,
};

inline constexpr std::uint16_t right_side = 6;

[[nodiscard]] std::vector<ModelNode> rig_bones();

/// Standing, walking, running and jumping. All of them stay in place.
[[nodiscard]] std::vector<Clip> locomotion_clips();

/// Attacks, a flinch, and a roll that moves the root bone.
[[nodiscard]] std::vector<Clip> combat_clips();

}  // namespace tenon::art
