// A movement of a model's nodes. It names them, so it fits any model whose nodes have those names.
#pragma once

#include <tenon/math.hpp>

#include <string>
#include <vector>

namespace tenon {

/// Relative to the node's parent.
struct NodePose {
    Vec3 position{0};
    Quat rotation{1, 0, 0, 0};
    Vec3 scale{1};

    [[nodiscard]] Mat4 matrix() const;
};

/// `from` for a share of 0, and `to` for 1. The rotation takes the shorter way.
[[nodiscard]] NodePose blend(const NodePose& from, const NodePose& to, float share);

template <class T>
struct ClipKey {
    float time = 0;  ///< Seconds. Two keys at one time make a jump.
    T value{};
};

/// The weight of one morph target over time.
struct MorphTrack {
    std::string target;
    float rest = 0;  ///< The weight while no clip sets it.
    std::vector<ClipKey<float>> weights;

    [[nodiscard]] float at(float time) const;
};

/// Keys are in order of time, and the values between them are interpolated.
struct Track {
    std::string node;
    std::vector<ClipKey<Vec3>> positions;
    std::vector<ClipKey<Quat>> rotations;
    std::vector<ClipKey<Vec3>> scales;
    std::vector<MorphTrack> morphs;

    [[nodiscard]] bool moves_node() const {
        return !positions.empty() || !rotations.empty() || !scales.empty();
    }

    /// Sets those parts of the pose that it has keys for.
    void apply(float time, NodePose& pose) const;
};

struct Clip {
    std::string name;    ///< Unique in its model, and not empty.
    float duration = 0;  ///< Seconds.
    std::vector<Track> tracks;
};

}  // namespace tenon
