// A clip's keys, arranged so that they are quick to sample.
#pragma once

#include <tenon/skeleton.hpp>

namespace tenon {

/// Tracks that have the same key times share one search for the time, and their values lie side by side.
class PackedClip final : public SkeletonClip {
public:
    PackedClip(float duration, bool has_tracks) : duration_(duration), fits_(!has_tracks) {}

    /// Adds the position, rotation and scale keys of a track.
    void add(std::size_t bone, const Track& track);
    /// `track` must outlive the clip.
    void add_morph(std::size_t index, const MorphTrack& track) { morphs_.emplace_back(index, &track); }

    [[nodiscard]] float duration() const override { return duration_; }
    [[nodiscard]] bool fits() const override { return fits_; }
    [[nodiscard]] std::span<const std::size_t> bones() const override { return bones_; }
    void apply(float time, LocalPose& pose) const override;
    void apply(float time, std::size_t bone, NodePose& pose) const override;

private:
    template <class T>
    struct Channels {
        std::vector<std::size_t> bones;
        std::vector<std::vector<T>> keys;  // For each time, a value for each bone.
    };
    struct Group {
        std::vector<float> times;
        Channels<Vec3> positions{};
        Channels<Quat> rotations{};
        Channels<Vec3> scales{};
    };

    template <class T>
    void add_keys(std::size_t bone, const std::vector<ClipKey<T>>& keys, Channels<T> Group::* property);

    /// `pose_of(bone)` returns the pose to write to, or null to skip that bone.
    template <class PoseOf>
    void sample(float time, PoseOf pose_of) const;

    float duration_;
    bool fits_;
    std::vector<Group> groups_;
    std::vector<std::size_t> bones_;
    std::vector<std::pair<std::size_t, const MorphTrack*>> morphs_;
};

}  // namespace tenon
