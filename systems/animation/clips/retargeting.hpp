// Converts a clip for a skeleton that has other proportions, other bone axes or another rest pose.
#pragma once

#include <tenon/model.hpp>

#include <map>

namespace tenon {

/// For nodes of a clip's model, by index, the bone that each one drives.
using BoneMatches = std::map<std::size_t, std::size_t>;

/// Returns false if the bones that the clip does not move along have the same offsets in both skeletons. The
/// clip is then played as it is, even if its file was exported in another pose.
[[nodiscard]] bool needs_retargeting(const Model& source, const Clip& clip, std::span<const ModelNode> bones,
                                     const BoneMatches& matches);

/// Returns a track for each matched bone, by the bone's index. Each bone turns as the source's does and keeps
/// its own length. Movements are scaled by the ratio of the heights of the hips.
[[nodiscard]] std::map<std::size_t, Track>
retarget(const Model& source, const Clip& clip, std::span<const ModelNode> bones, const BoneMatches& matches);

}  // namespace tenon
