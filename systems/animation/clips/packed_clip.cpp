#include "animation/clips/packed_clip.hpp"

#include "animation/clips/interpolation.hpp"

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

Vec3 mix_keys(const Vec3& from, const Vec3& to, float share) {
    return glm::mix(from, to, share);
}

Quat mix_keys(const Quat& from, const Quat& to, float share) {
    return mix_rotations(from, to, share);
}

}  // namespace

template <class T>
void PackedClip::add_keys(std::size_t bone, const std::vector<ClipKey<T>>& keys,
                          Channels<T> Group::* property) {
    if (keys.empty()) {
        return;
    }
    const bool is_constant =
        std::ranges::all_of(keys, [&](const ClipKey<T>& key) { return key.value == keys.front().value; });
    const std::vector<float> times =
        is_constant ? std::vector{0.0F}
                    : std::vector{std::from_range, std::views::transform(keys, &ClipKey<T>::time)};
    const auto found = std::ranges::find(groups_, times, &Group::times);
    Channels<T>& channels = (found != groups_.end() ? *found : groups_.emplace_back(times)).*property;
    channels.bones.push_back(bone);
    channels.keys.resize(times.size());
    for (const auto& [values, key] : std::views::zip(channels.keys, keys)) {
        values.push_back(key.value);
    }
}

void PackedClip::add(std::size_t bone, const Track& track) {
    fits_ = true;
    if (track.moves_node()) {
        bones_.push_back(bone);
    }
    add_keys(bone, track.positions, &Group::positions);
    add_keys(bone, track.rotations, &Group::rotations);
    add_keys(bone, track.scales, &Group::scales);
}

template <class PoseOf>
void PackedClip::sample(float time, PoseOf pose_of) const {
    for (const Group& group : groups_) {
        const std::vector<float>& times = group.times;
        const auto next = static_cast<std::size_t>(std::ranges::upper_bound(times, time) - times.begin());
        const std::size_t last = next > 0 ? next - 1 : 0;
        const float share =
            next > 0 && next < times.size() ? (time - times[last]) / (times[next] - times[last]) : 0;
        const auto write = [&]<class T>(const Channels<T>& channels, T NodePose::* member) {
            if (channels.bones.empty()) {
                return;
            }
            const T* from = channels.keys[last].data();
            const T* to = channels.keys[share > 0 ? next : last].data();
            for (std::size_t index = 0; index < channels.bones.size(); ++index) {
                if (NodePose* pose = pose_of(channels.bones[index])) {
                    pose->*member = share > 0 ? mix_keys(from[index], to[index], share) : from[index];
                }
            }
        };
        write(group.positions, &NodePose::position);
        write(group.rotations, &NodePose::rotation);
        write(group.scales, &NodePose::scale);
    }
}

void PackedClip::apply(float time, LocalPose& pose) const {
    sample(time, [bones = pose.bones.data()](std::size_t bone) { return bones + bone; });
    for (const auto& [index, track] : morphs_) {
        pose.morph_weights[index] = track->at(time);
    }
}

void PackedClip::apply(float time, std::size_t bone, NodePose& pose) const {
    sample(time, [&](std::size_t each) { return each == bone ? &pose : nullptr; });
}

}  // namespace tenon
