// The arithmetic of poses and playback, from skeleton.hpp.
#include "animation/clips/interpolation.hpp"

#include <tenon/pose.hpp>
#include <tenon/skeleton.hpp>

#include <algorithm>

namespace tenon {
namespace {

float masked(float weight, std::span<const float> mask, std::size_t index) {
    return mask.empty() ? weight : weight * mask[index];
}

}  // namespace

void LocalPose::blend(const LocalPose& other, float share, std::span<const float> mask) {
    for (std::size_t index = 0; index < bones.size(); ++index) {
        NodePose& own = bones[index];
        const NodePose& wanted = other.bones[index];
        if (const float part = masked(share, mask, index); part >= 1) {
            own = wanted;
        } else if (part > 0) {
            own.position += (wanted.position - own.position) * part;
            own.scale += (wanted.scale - own.scale) * part;
            if (own.rotation != wanted.rotation) {
                own.rotation = mix_rotations(own.rotation, wanted.rotation, part);
            }
        }
    }
    for (std::size_t index = 0; index < morph_weights.size(); ++index) {
        morph_weights[index] = glm::mix(morph_weights[index], other.morph_weights[index],
                                        masked(share, mask, bones.size() + index));
    }
}

void LocalPose::add(const LocalPose& other, const LocalPose& reference, float weight,
                    std::span<const float> mask) {
    for (std::size_t index = 0; index < bones.size(); ++index) {
        const NodePose& from = reference.bones[index];
        const NodePose& to = other.bones[index];
        if (const float part = masked(weight, mask, index); part > 0) {
            bones[index].position += (to.position - from.position) * part;
            bones[index].scale += (to.scale - from.scale) * part;
            bones[index].rotation *=
                mix_rotations({1, 0, 0, 0}, glm::conjugate(from.rotation) * to.rotation, part);
        }
    }
    for (std::size_t index = 0; index < morph_weights.size(); ++index) {
        morph_weights[index] += (other.morph_weights[index] - reference.morph_weights[index]) *
                                masked(weight, mask, bones.size() + index);
    }
}

float Playback::to() const {
    const float time = from + step;
    if (!std::isfinite(time) || duration <= 0) {
        return 0;
    }
    return loops ? time - (duration * std::floor(time / duration)) : std::clamp(time, 0.0F, duration);
}

std::vector<float> Playback::passings(float moment) const {
    constexpr std::size_t most = 8;  // A clip may be far shorter than a frame.
    const bool repeats = loops && duration > 0;
    float distance = (std::clamp(moment, 0.0F, duration) - from) * (step < 0 ? -1.0F : 1.0F);
    if (distance < 0 || (distance == 0 && !at_start)) {
        distance = repeats ? distance + duration : std::numeric_limits<float>::infinity();
    }
    std::vector<float> distances;
    while (step != 0 && distance <= std::abs(step) && distances.size() < (repeats ? most : 1)) {
        distances.push_back(std::exchange(distance, distance + duration));
    }
    return distances;
}

Mat4 SkeletonPose::matrix(std::size_t bone) const {
    const std::span<const ModelNode> nodes = skeleton->bones();
    Mat4 result = local.bones.at(bone).matrix();
    for (int above = nodes[bone].parent; above >= 0; above = nodes[static_cast<std::size_t>(above)].parent) {
        result = local.bones[static_cast<std::size_t>(above)].matrix() * result;
    }
    return result;
}

Quat SkeletonPose::rotation(std::size_t bone) const {
    const std::span<const ModelNode> nodes = skeleton->bones();
    Quat result = local.bones.at(bone).rotation;
    for (int above = nodes[bone].parent; above >= 0; above = nodes[static_cast<std::size_t>(above)].parent) {
        result = local.bones[static_cast<std::size_t>(above)].rotation * result;
    }
    return result;
}

void SkeletonPose::set_position(std::size_t bone, const Vec3& position) {
    NodePose& own = local.bones.at(bone);
    const int parent = skeleton->bones()[bone].parent;
    if (const std::optional<Mat4> into_parent =
            parent < 0 ? Mat4{1} : invert(matrix(static_cast<std::size_t>(parent)))) {
        own.position = *into_parent * Vec4{position, 1};
    }
}

void SkeletonPose::set_rotation(std::size_t bone, const Quat& rotation) {
    NodePose& own = local.bones.at(bone);
    const int parent = skeleton->bones()[bone].parent;
    own.rotation = glm::normalize(
        parent < 0 ? rotation : glm::conjugate(this->rotation(static_cast<std::size_t>(parent))) * rotation);
}

}  // namespace tenon
