// The changes that tweens are making right now, on one clock. They lie side by side, and hold all that a
// frame needs, so that advancing thousands of them reads little memory.
#pragma once

#include <tenon/easing.hpp>
#include <tenon/math.hpp>

#include <cstdint>
#include <vector>

namespace tenon {

struct TweenNode;

struct TweenTrack {
    /// Where the value goes. For `other`, the tween itself must write it.
    enum class Sink : std::uint8_t {
        one_float,
        two_floats,
        three_floats,
        four_floats,
        position,
        angles,
        scale,
        other
    };

    Vec4 from{0};
    Vec4 to{0};
    void* address = nullptr;  ///< The floats, or the EntityRecord of a transform.
    double end = 0;           ///< The time on the clock at which the change ends.
    float rate = 0;           ///< One divided by the length of the change.
    std::uint32_t generation =
        0;  ///< The generation of the EntityRecord, or 0 if the entity outlives the track.
    Ease ease = Ease::linear;
    Sink sink = Sink::other;
    bool is_backwards = false;

    /// Returns the time within the change, from 0 to 1.
    [[nodiscard]] float progress(double now) const {
        const float left = glm::clamp(static_cast<float>(end - now) * rate, 0.0F, 1.0F);
        return is_backwards ? left : 1 - left;
    }
};

class TweenTracks {
public:
    [[nodiscard]] double now() const { return now_; }
    [[nodiscard]] bool empty() const { return tracks_.empty(); }

    /// `slot` is kept equal to the track's index, for remove().
    void add(const TweenTrack& track, TweenNode& node, std::size_t& slot);
    void remove(std::size_t slot);

    /// Advances the clock, and writes each track's value. It runs no plugin code. Instead, it appends to
    /// `others` each track that has ended or that it cannot write.
    void advance(double seconds, std::vector<TweenNode*>& others);

private:
    struct Link {
        TweenNode* node = nullptr;
        std::size_t* slot = nullptr;
    };

    double now_ = 0;
    std::vector<TweenTrack> tracks_;
    std::vector<Link> links_;
};

}  // namespace tenon
