#include <tenon/clip.hpp>
#include <tenon/pose.hpp>

#include <algorithm>

namespace tenon {
namespace {

float between(float from, float to, float share) {
    return glm::mix(from, to, share);
}

Vec3 between(const Vec3& from, const Vec3& to, float share) {
    return glm::mix(from, to, share);
}

Quat between(const Quat& from, const Quat& to, float share) {
    return glm::normalize(glm::slerp(from, to, share));
}

template <class T>
void sample(const std::vector<ClipKey<T>>& keys, float time, T& value) {
    if (keys.empty()) {
        return;
    }
    const auto next = std::ranges::upper_bound(keys, time, {}, &ClipKey<T>::time);
    if (next == keys.begin() || next == keys.end()) {
        value = (next == keys.begin() ? keys.front() : keys.back()).value;
        return;
    }
    const ClipKey<T>& last = *std::prev(next);
    value = between(last.value, next->value, (time - last.time) / (next->time - last.time));
}

}  // namespace

Mat4 NodePose::matrix() const {
    return to_matrix(position, rotation, scale);
}

NodePose blend(const NodePose& from, const NodePose& to, float share) {
    return {.position = between(from.position, to.position, share),
            .rotation = between(from.rotation, to.rotation, share),
            .scale = between(from.scale, to.scale, share)};
}

float MorphTrack::at(float time) const {
    float weight = rest;
    sample(weights, time, weight);
    return weight;
}

void Track::apply(float time, NodePose& pose) const {
    sample(positions, time, pose.position);
    sample(rotations, time, pose.rotation);
    sample(scales, time, pose.scale);
}

}  // namespace tenon
