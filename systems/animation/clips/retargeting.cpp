#include "animation/clips/retargeting.hpp"

#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

constexpr float negligible_length = 1e-4F;

/// A skeleton's rest pose in model space. The last entry is the model itself, which is the parent of the
/// roots.
class RestSkeleton {
public:
    explicit RestSkeleton(std::span<const ModelNode> nodes)
        : matrices(nodes.size() + 1, Mat4{1}), rotations(nodes.size() + 1, Quat{1, 0, 0, 0}), nodes_(nodes) {
        for (std::size_t node = 0; node < nodes.size(); ++node) {
            matrices[node] = matrices[parent(node)] * nodes[node].rest.matrix();
            rotations[node] = rotations[parent(node)] * nodes[node].rest.rotation;
        }
    }

    [[nodiscard]] std::size_t top() const { return nodes_.size(); }
    [[nodiscard]] std::size_t parent(std::size_t node) const {
        return nodes_[node].parent < 0 ? top() : static_cast<std::size_t>(nodes_[node].parent);
    }
    [[nodiscard]] Vec3 position(std::size_t node) const { return matrices[node][3]; }

    std::vector<Mat4> matrices;
    std::vector<Quat> rotations;

private:
    std::span<const ModelNode> nodes_;
};

/// Returns the quarter turns about Y that make the source face the way the target does.
Quat turn_between(const RestSkeleton& source, const RestSkeleton& target, const BoneMatches& matches) {
    Vec2 sum{0};
    for (const auto& [node, bone] : matches) {
        const Vec3 from = source.position(node);
        const Vec3 to = target.position(bone);
        sum += Vec2{(from.x * to.x) + (from.z * to.z), (from.z * to.x) - (from.x * to.z)};
    }
    const float quarters =
        glm::length(sum) > negligible_length ? std::atan2(sum.y, sum.x) / glm::half_pi<float>() : 0;
    return glm::angleAxis(std::round(quarters) * glm::half_pi<float>(), Vec3{0, 1, 0});
}

/// Returns the ratio of the heights of the hips, which are the topmost matched bone that is off the ground.
float stride_ratio(const RestSkeleton& source, const RestSkeleton& target, const BoneMatches& matches) {
    float tallest = 0;
    for (const std::size_t node : std::views::keys(matches)) {
        tallest = std::max(tallest, source.position(node).y);
    }
    for (const auto& [node, bone] : matches) {
        if (source.position(node).y > std::max(tallest / 10, negligible_length) &&
            target.position(bone).y > 0) {
            return target.position(bone).y / source.position(node).y;
        }
    }
    return 1;
}

/// Returns the target's rest rotations after each limb has been turned to point as the source's does, as from
/// an A pose to a T pose.
std::vector<Quat> aligned_rotations(const RestSkeleton& source, const RestSkeleton& target,
                                    const BoneMatches& matches, const Quat& turn) {
    std::map<std::size_t, std::size_t> nodes;  // By bone.
    for (const auto& [node, bone] : matches) {
        nodes.emplace(bone, node);
    }
    std::vector<std::vector<std::size_t>> matched_children(target.top() + 1);
    for (const std::size_t bone : std::views::keys(nodes)) {
        std::size_t above = target.parent(bone);
        while (above != target.top() && !nodes.contains(above)) {
            above = target.parent(above);
        }
        matched_children[above].push_back(bone);
    }
    std::vector<Quat> corrections(target.top() + 1, Quat{1, 0, 0, 0});
    std::vector<Quat> rotations = target.rotations;
    for (std::size_t bone = 0; bone < target.top(); ++bone) {
        Quat& correction = corrections[bone] = corrections[target.parent(bone)];
        if (matched_children[bone].size() == 1) {
            const std::size_t child = matched_children[bone].front();
            const Vec3 own = correction * (target.position(child) - target.position(bone));
            const Vec3 wanted = turn * (source.position(nodes[child]) - source.position(nodes[bone]));
            if (std::min(glm::length(own), glm::length(wanted)) > negligible_length) {
                correction = Quat{glm::normalize(own), glm::normalize(wanted)} * correction;
            }
        }
        rotations[bone] = correction * rotations[bone];
    }
    return rotations;
}

}  // namespace

bool needs_retargeting(const Model& source, const Clip& clip, std::span<const ModelNode> bones,
                       const BoneMatches& matches) {
    return std::ranges::any_of(matches, [&](const auto& match) {
        const ModelNode& node = source.nodes[match.first];
        // A file that has only a clip may store any frame of it as the rest pose of the bones that move.
        const auto track = std::ranges::find(clip.tracks, node.name, &Track::node);
        const auto moves = [&](const ClipKey<Vec3>& key) {
            return glm::distance(key.value, track->positions.front().value) >= negligible_length;
        };
        if (track != clip.tracks.end() && std::ranges::any_of(track->positions, moves)) {
            return false;
        }
        const Vec3 own = bones[match.second].rest.position;
        return glm::distance(own, node.rest.position) > negligible_length + (glm::length(own) / 100);
    });
}

std::map<std::size_t, Track> retarget(const Model& source, const Clip& clip, std::span<const ModelNode> bones,
                                      const BoneMatches& matches) {
    const RestSkeleton from{source.nodes};
    const RestSkeleton to{bones};
    const Quat turn = turn_between(from, to, matches);
    const float stride = stride_ratio(from, to, matches);
    const std::vector<Quat> aligned = aligned_rotations(from, to, matches, turn);

    std::map<std::size_t, Track> tracks;
    for (const auto& [node, bone] : matches) {
        const NodePose& source_rest = source.nodes[node].rest;
        const auto found = std::ranges::find(clip.tracks, source.nodes[node].name, &Track::node);
        Track& track = tracks[bone] = found != clip.tracks.end() ? *found : Track{};
        if (track.rotations.empty()) {
            track.rotations.push_back({.value = source_rest.rotation});
        }
        const Quat before =
            glm::conjugate(aligned[to.parent(bone)]) * turn * from.rotations[from.parent(node)];
        const Quat after = glm::conjugate(turn * from.rotations[node]) * aligned[bone];
        for (ClipKey<Quat>& key : track.rotations) {
            key.value = glm::normalize(before * key.value * after);
        }
        const glm::mat3 movement = glm::inverse(glm::mat3{to.matrices[to.parent(bone)]}) *
                                   glm::mat3_cast(turn) * glm::mat3{from.matrices[from.parent(node)]} *
                                   stride;
        for (ClipKey<Vec3>& key : track.positions) {
            key.value = bones[bone].rest.position + (movement * (key.value - source_rest.position));
        }
        for (ClipKey<Vec3>& key : track.scales) {
            key.value = bones[bone].rest.scale * key.value /
                        glm::mix(source_rest.scale, Vec3{1}, glm::equal(source_rest.scale, Vec3{0}));
        }
    }
    return tracks;
}

}  // namespace tenon
