#include "world/scheduling/tween_tracks.hpp"

#include "world/scheduling/activities.hpp"

namespace tenon {
namespace {

using Sink = TweenTrack::Sink;

/// Returns false if the value was not written.
[[gnu::always_inline]] inline bool write_track(const TweenTrack& track, float fraction) {
    if (track.sink == Sink::one_float) {
        *static_cast<float*>(track.address) = track.from.x + ((track.to.x - track.from.x) * fraction);
        return true;
    }
    const Vec4 value = track.from + ((track.to - track.from) * fraction);
    if (track.sink <= Sink::four_floats) {
        auto* const floats = static_cast<float*>(track.address);
        floats[0] = value.x;
        floats[1] = value.y;
        if (track.sink >= Sink::three_floats) {
            floats[2] = value.z;
        }
        if (track.sink == Sink::four_floats) {
            floats[3] = value.w;
        }
        return true;
    }
    auto* const record = static_cast<EntityRecord*>(track.address);
    if (track.sink == Sink::other || (track.generation != 0 && record->generation != track.generation)) {
        return false;
    }
    if (track.sink == Sink::position) {
        record->set_position(Vec3{value});
    } else if (track.sink == Sink::angles) {
        record->set_euler_angles(Vec3{value});
    } else {
        record->set_scale(Vec3{value});
    }
    return true;
}

}  // namespace

void TweenTracks::add(const TweenTrack& track, TweenNode& node, std::size_t& slot) {
    slot = tracks_.size();
    tracks_.push_back(track);
    links_.emplace_back(&node, &slot);
}

void TweenTracks::remove(std::size_t slot) {
    tracks_[slot] = tracks_.back();
    links_[slot] = links_.back();
    *links_[slot].slot = slot;
    tracks_.pop_back();
    links_.pop_back();
}

void TweenTracks::advance(double seconds, std::vector<TweenNode*>& others) {
    const double now = now_ += seconds;
    const double ended = now + time_tolerance;
    for (const TweenTrack& track : tracks_) {
        if (track.end <= ended || !write_track(track, eased(track.ease, track.progress(now)))) [[unlikely]] {
            others.push_back(links_[static_cast<std::size_t>(&track - tracks_.data())].node);
        }
    }
}

}  // namespace tenon
