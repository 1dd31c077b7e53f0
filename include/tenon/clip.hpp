// Animation clips. A clip refers to nodes by name, so it works with any model whose nodes have those names.
#pragma once

#include <tenon/math.hpp>

#include <string>
#include <vector>

namespace tenon {

/// The position, rotation and scale of a node, relative to its parent.
struct NodePose {
    Vec3 position{0};
    Quat rotation{1, 0, 0, 0};
    Vec3 scale{1};

    [[nodiscard]] Mat4 matrix() const;
};

/// Interpolates between two poses. Returns `from` if `share` is 0, and `to` if it is 1. The rotation takes
/// the shortest path.
[[nodiscard]] NodePose blend(const NodePose& from, const NodePose& to, float share);

/// A keyframe: a value at a point in time.
template <class T>
struct ClipKey {
    float time = 0;  ///< Seconds. Two keys with the same time make the value jump.
    T value{};
};

/// The weight of one morph target over time.
struct MorphTrack {
    std::string target;
    float rest = 0;  ///< The weight while no clip sets it.
    std::vector<ClipKey<float>> weights;

    /// Returns the weight at that time, in seconds.
    [[nodiscard]] float at(float time) const;
};

/// The keyframes of one node. The keys are sorted by time, and the values between them are interpolated.
struct Track {
    std::string node;
    std::vector<ClipKey<Vec3>> positions;
    std::vector<ClipKey<Quat>> rotations;
    std::vector<ClipKey<Vec3>> scales;
    std::vector<MorphTrack> morphs;

    [[nodiscard]] bool moves_node() const {
        return !positions.empty() || !rotations.empty() || !scales.empty();
    }

    /// Sets the position, rotation and scale of `pose` to their values at that time. A property that has no
    /// keys is left unchanged.
    void apply(float time, NodePose& pose) const;
};

/// An animation clip of a model, such as a walk cycle.
struct Clip {
    std::string name;    ///< Unique in its model, and not empty.
    float duration = 0;  ///< Seconds.
    std::vector<Track> tracks;
};

}  // namespace tenon
